"""The network's input: a position as the rows of the first layer that it switches on.

Each row stands for a small combination of facts from the `Obstacles` and the `Timetable`. None names a suit,
so what is learned about one suit holds for all. A change here needs a new `VERSION`, and new weights.

The loops multiply by a condition instead of branching on it, since row 0 adds nothing. So the C compiler can
work on several cards at once, and the processor has no branch to guess wrong.
"""

import math

from tutor.search.core import bits, constants
from tutor.search.core.position import Deal, Position

VERSION = 2  # each file of weights says for which one it was trained


def _place_via(where: int, place: int) -> int:
    """The `place` grade of a card that could lie on one with these grades."""
    if where == constants.UNSEEN:
        return constants.UNSEEN_PARENT
    if where < constants.STOCK:
        return constants.NO_PLACE
    if place == constants.UNSEEN_PARENT:
        return constants.UNSEEN_ANCESTOR
    if where == constants.HOME or where < constants.STOCK + constants.ONE_CARD_AWAY:
        return max(place, constants.KNOWN_CARDS)
    return max(
        place,
        constants.SHIFTED_STOCK
        if where == constants.STOCK + constants.ONE_CARD_AWAY
        else constants.FAR_STOCK,
    )


def _lift_above(where: int, lift: int) -> int:
    """The `lift` grade of a card, if the one below it in its suit has these grades."""
    if where == constants.HOME:
        return constants.DUE
    if where == constants.UNSEEN:
        return min(max(lift + 1, constants.UNSEEN_BELOW), constants.UNSEEN_BELOW + 3)
    hard = (
        where >= constants.STOCK + constants.ONE_CARD_AWAY
        or constants.LOCKED < where < constants.STOCK
        or where == constants.COVERED
    )
    return max(lift, constants.FAR_BELOW if hard else constants.KNOWN_BELOW)


# Looked up, since the processor cannot foresee these branches.
_PLACE_VIA = [[_place_via(where, place) for place in range(8)] for where in range(16)]
_LIFT_ABOVE = [[_lift_above(where, lift) for lift in range(8)] for where in range(16)]


class Obstacles:
    """For each card of a position, three grades from `constants`. `read` fills them in.

    They say `where` it is, how hard it is to find it a `place` in a column, and how hard to `lift` it home.
    """

    def __init__(self) -> None:
        self.where = [0] * 53
        self.place = [0] * 53  # the same for twins
        self.lift = [0] * 53
        self.order = [0] * 24
        self.stock = 0
        self.unseen_in_stock = 0
        self.places = 0
        self.fitting = 0

    def read(self, deal: Deal, position: Position) -> None:
        self.places = position.open_places(position.home, position.crossed)
        self.fitting = position.fitting(position.home, self.places)
        for card in range(52):
            self.where[card] = constants.UNSEEN
        home, loose = position.home, position.freed & ~position.home
        while home:
            self.where[bits.lowest(home)] = constants.HOME
            home &= home - 1
        while loose:
            card = bits.lowest(loose)
            loose &= loose - 1
            self.where[card] = constants.OPEN if self.places & bits.only(card) else constants.COVERED
        locked = position.locked
        while locked:
            card = bits.lowest(locked)
            locked &= locked - 1
            self.where[card] = constants.LOCKED + position.depth(deal.column_of[card]) - 1
        self._read_stock(deal, position)
        self._read_places()
        self._read_lifts()

    def _read_stock(self, deal: Deal, position: Position) -> None:
        tops = bits.tops(position.home) & self.fitting if position.take_back else 0
        playable = bits.with_next(position.home) | self.fitting | bits.riders(tops)
        self.stock, self.unseen_in_stock = 0, 0
        slots, shifted, last = position.slots, False, bits.UNKNOWN
        for index in range(position.size):
            card = deal.in_slot[bits.lowest(slots)]
            slots &= slots - 1
            access = self._access(position, deal.draw, index + 1)
            if access == constants.OUT_OF_REACH and shifted and index % 3 == 0:
                access = constants.ONE_CARD_AWAY
            if access < constants.ONE_CARD_AWAY and playable & bits.only(card) & bits.DECK:
                shifted = position.redeals > 0
                self.where[last] = min(self.where[last], constants.STOCK + constants.ONE_CARD_AWAY)
            self.where[card] = constants.STOCK + access
            self.order[index] = last = card
            self.stock |= bits.only(card) & bits.DECK
            self.unseen_in_stock += card == bits.UNKNOWN

    def _access(self, position: Position, draw: int, waste: int) -> int:
        """In which passes drawing reaches the card that tops a waste of this size."""
        last, ahead = waste == position.size, waste - position.waste
        now = (ahead >= 0) & (last | (draw == 1) | (ahead % 3 == 0))
        later = (position.redeals > 0) & (last | (draw == 1) | (waste % 3 == 0))
        if later:
            return constants.EVERY_PASS if now or position.redeals == bits.UNLIMITED else constants.NEXT_PASS
        return constants.THIS_PASS if now else constants.OUT_OF_REACH

    def _read_places(self) -> None:
        black = red = constants.EMPTY_COLUMN
        for rank in range(12, -1, -1):
            black, red = self._offer(4 * rank + 2, red), self._offer(4 * rank, black)

    def _offer(self, twin: int, place: int) -> int:
        """Notes the place of two twins, and gives that of the cards that could lie on them."""
        place &= (self.fitting >> twin & 1) - 1  # FITS is 0
        self.place[twin] = self.place[twin + 1] = place
        return min(_PLACE_VIA[self.where[twin]][place], _PLACE_VIA[self.where[twin + 1]][place])

    def _read_lifts(self) -> None:
        for card in range(48):  # an ace is always due
            self.lift[card + 4] = _LIFT_ABOVE[self.where[card]][self.lift[card]]


NOW, NEVER = 0, 5  # between them: in this pass, the next, the third, and later
_MOST_PASSES = 7


class Timetable:
    """How soon each card could be played with the known cards alone. `read` fills it in.

    It plays a game that is kinder than the real one: a place can be used any number of times, and a stock
    card that could have been played in an earlier pass may count as gone or as still there, whichever brings
    a later card to the top.
    """

    def __init__(self) -> None:
        # When a card could find a place in a column, go home, and come to the top of the waste.
        self.fits, self.rises, self.shows = [0] * 53, [0] * 53, [0] * 53
        self.playable = 0  # at any time
        self.played = 0  # of the stock
        self._places = self._fitting = self._home = self.shown = 0

    def read(self, deal: Deal, position: Position, obstacles: Obstacles) -> None:
        for card in range(53):
            self.fits[card] = self.rises[card] = self.shows[card] = NEVER
        self._places, self._fitting, self._home = obstacles.places, obstacles.fitting, position.home
        self.played = self.shown = 0
        self._spread(deal, position)
        self._note(NOW, 0, 0, 0)
        free = position.stock_is_open(deal)
        for number in range(min(position.redeals + 1, _MOST_PASSES)):
            fitting, due, shown, played = self._fitting, self._due(), self.shown, self.played
            if deal.draw == 1:
                self._pass_by_ones(deal, position, obstacles, 0 if number else position.waste)
            else:
                self._pass_by_threes(deal, position, obstacles, 0 if number else position.waste)
            self._note(1 if free else min(number + 1, 4), fitting, due, shown)
            if self.played == played and (number or not position.waste):
                break
        self.playable = self._fitting | self._due()

    def _due(self) -> int:
        """The cards that are home or could go there next."""
        return bits.with_next(self._home) & bits.DECK

    def _opening(self) -> int:
        """The cards whose being played would change what others can do."""
        return self._fitting & ~self._places | self._due() & ~self._home

    def _pass_by_ones(self, deal: Deal, position: Position, obstacles: Obstacles, waste: int) -> None:
        """One pass with draw 1. It digs into the waste again only after something has changed."""
        if not waste and not self._opening() & obstacles.stock:
            self._pass_over(obstacles.stock)
            return
        changed = waste > 0
        for index in range(max(waste - 1, 0), position.size):
            bit, places, home = bits.only(obstacles.order[index]) & bits.DECK, self._places, self._home
            if changed or bit & self._opening():
                self._dig(deal, position, obstacles, index)
                changed = places != self._places or home != self._home
            else:
                self._pass_over(bit)

    def _pass_over(self, cards: int) -> None:
        self.shown |= cards
        self.played |= cards & (self._fitting | self._due())

    def _pass_by_threes(self, deal: Deal, position: Position, obstacles: Obstacles, waste: int) -> None:
        """One pass with draw 3. Each card that may be `gone` lets one more of each three come to the top."""
        earlier, gone, phase = self.played, 0, 0 if waste else 1
        for index in range(max(waste - 1, 0), position.size):
            if (index + 1 == position.size) | (phase <= gone):
                self._dig(deal, position, obstacles, index)
            gone += earlier & bits.only(obstacles.order[index]) != 0
            phase = 0 if phase == 2 else phase + 1

    def _dig(self, deal: Deal, position: Position, obstacles: Obstacles, top: int) -> None:
        """Plays cards off the waste, from `top` down, while they can leave it."""
        while top >= 0 and self._play(deal, position, obstacles.order[top]):
            top -= 1

    def _play(self, deal: Deal, position: Position, card: int) -> bool:
        """Plays the waste's top card if it can leave, and returns whether it could."""
        bit = bits.only(card) & bits.DECK
        self.shown |= bit
        fits, rises = bit & self._fitting, bit & self._due()
        if fits & ~self._places | rises & ~self._home:
            self._places |= fits if position.whole_runs else bits.pairs(fits)
            self._home |= rises
            self._spread(deal, position)
        self.played |= fits | rises
        return fits | rises != 0

    def _spread(self, deal: Deal, position: Position) -> None:
        """Follow up what the columns' own cards can do."""
        loose = position.freed & ~position.home
        fetchable = position.home & ~position.safe(position.home) if position.take_back else 0
        while True:
            rising = self._due() & ~self._home & (loose | position.locked) & self._places
            self._home |= rising
            self._fitting |= bits.riders(self._places)
            leaving = position.locked & deal.bottom_cards & (self._fitting | self._home)
            if leaving or rising & bits.KINGS:
                self._fitting |= bits.KINGS
            opened = bits.carriers(rising & loose, position.crossed) | fetchable & self._fitting
            places = (opened if position.whole_runs else bits.pairs(opened)) & ~self._places
            self._places |= places
            if not rising and not places:
                return

    def _note(self, when: int, fitted: int, was_due: int, was_shown: int) -> None:
        """Gives the time `when` to each card that newly fits, is due or has shown."""
        cards = self._fitting & ~fitted
        while cards:
            self.fits[bits.lowest(cards)] = when
            cards &= cards - 1
        cards = self._due() & ~was_due
        while cards:
            self.rises[bits.lowest(cards)] = when
            cards &= cards - 1
        cards = self.shown & ~was_shown
        while cards:
            self.shows[bits.lowest(cards)] = when
            cards &= cards - 1


class RowBlock:
    """A row for each combination of up to five facts. `sizes` says how many values each fact has."""

    def __init__(self, after: "RowBlock | None", *sizes: int) -> None:
        self._first: int = 1 if after is None else after.end  # row 0 is all zeros
        self.end: int = self._first + math.prod(sizes)
        self._units = [math.prod(sizes[fact + 1 :]) for fact in range(4)]

    def row(self, a: int, b: int, c: int = 0, d: int = 0, e: int = 0) -> int:
        return (
            self._first
            + a * self._units[0]
            + b * self._units[1]
            + c * self._units[2]
            + d * self._units[3]
            + e
        )


_CARD = RowBlock(None, 15, 8, 7)  # where, place, lift
_RANK = RowBlock(_CARD, 13, 15, 7)  # rank, where, lift
_PAIR = RowBlock(_RANK, 13, 21, 4)  # rank, the twins' kinds, place
_PARENTS = RowBlock(_PAIR, 21, 21, 2)  # the twins' kinds, their parents', whether they fit
_TRIPLE = RowBlock(_PARENTS, 3, 5, 5, 6, 3)  # place in its triple, access, ease, its cover's ease, use
_INDEX = RowBlock(_TRIPLE, 24, 6, 4)  # place in the stock, ease, place from the waste's top
_COVER = RowBlock(_INDEX, 3, 5, 6, 3, 2)  # place in its triple, band, its cover's band, their tie, use
_SUIT = RowBlock(_COVER, 2, 14, 14)  # a height with the other colour's (0), or with its twin's (1)
_COLUMN = RowBlock(_SUIT, 2, 8, 22)  # turning, depth, all hidden cards
_SIZE = RowBlock(_COLUMN, 25, 25)  # stock, waste
_PASS = RowBlock(_SIZE, 2, 5, 25)  # looking, redeals, unseen stock cards
_SPACE = RowBlock(_PASS, 5, 8, 5)  # empty columns, columns that hide nothing, kings not yet free
_SOON = RowBlock(_SPACE, 15, 6, 6)  # where or when it shows, when it fits, when it rises
_RANK_SOON = RowBlock(_SOON, 13, 5, 6)  # rank, kind, when it can be played
_TURNS = RowBlock(_RANK_SOON, 8, 8, 4)  # cards that cover others, those that could move, redeals
_LUCK = RowBlock(_TURNS, 23, 23)  # unseen cards, those that could be played
_STUCK = RowBlock(_LUCK, 25, 13)  # stock cards that cannot be played, and that can
_DARK = RowBlock(_STUCK, 25, 4)  # stock cards that never show, redeals
_HOUSE = RowBlock(_DARK, 2, 2, 22)  # take-backs, whole runs, all hidden cards
ROWS = _HOUSE.end

_NO_EASE = 5  # for a card that is unknown, or not there
_NO_BAND = 5  # after the five bands of eleven cards each, from the aces up


def _ease(place: int, lift: int) -> int:
    """How soon a stock card can be played: home, in a column, through known cards, by luck, hardly."""
    if lift == constants.DUE:
        return 0
    if place == constants.FITS:
        return 1
    if lift < constants.UNSEEN_BELOW or place < constants.EMPTY_COLUMN:
        return 2
    return 3 if lift == constants.UNSEEN_BELOW or place < constants.UNSEEN_ANCESTOR else 4


_EASE = [[_ease(place, lift) for lift in range(8)] for place in range(8)]


def _kind(where: int) -> int:
    """`where`, more coarsely: 0 to 5 for unseen, loose, locked, in reach, out of reach and home."""
    in_columns = (where >= constants.OPEN) + (where >= constants.LOCKED)
    in_stock = (where >= constants.STOCK) + (where >= constants.STOCK + constants.ONE_CARD_AWAY)
    return in_columns + in_stock + (where == constants.HOME)


def _place_kind(place: int) -> int:
    """`place`, more coarsely: 0 to 3 for now, with known cards, with an empty column or luck, and hardly."""
    return (place > constants.FITS) + (place >= constants.EMPTY_COLUMN) + (place >= constants.UNSEEN_ANCESTOR)


class Features:
    """The `rows` for a position, which `read` fills in. Each slot of them always describes the same thing."""

    def __init__(self) -> None:
        self.rows = [0 for _ in range(16 * constants.LANES)]
        self._slot = 0
        self._now, self._later = Obstacles(), Timetable()
        self._kinds = [0] * 52
        self._pair_kinds = [0] * 26

    def read(self, deal: Deal, position: Position) -> None:
        self._now.read(deal, position)
        self._later.read(deal, position, self._now)
        self._read_cards()
        self._read_pairs()
        # Where any stock card can be had at any time, their order says nothing.
        self._read_stock(position, 0 if position.stock_is_open(deal) else position.size)
        self._read_foundations(position.heights)
        self._read_table(position)
        self._read_prospects(deal, position)
        self._put(
            _HOUSE.row(deal.take_back, deal.whole_runs, position.hidden()) if deal.has_house_rule() else 0
        )

    def _put(self, row: int) -> None:
        self.rows[self._slot] = row
        self._slot += 1

    def _read_cards(self) -> None:
        # Compiled, these are copies, which the C compiler knows not to overlap with the rows.
        wheres, places, lifts = self._now.where, self._now.place, self._now.lift
        fits, rises, shows = self._later.fits, self._later.rises, self._later.shows
        for card in range(52):
            where, lift, rank = wheres[card], lifts[card], card >> 2
            away, in_stock = where != constants.HOME, where >= constants.STOCK
            self._kinds[card] = kind = _kind(where)
            self.rows[card] = _CARD.row(where, places[card], lift) * away
            self.rows[52 + card] = _RANK.row(rank, where, lift) * away
            where += (constants.STOCK + shows[card] - 1 - where) * in_stock
            kind += (3 + (shows[card] == 5) - kind) * in_stock
            self.rows[104 + card] = _SOON.row(where, fits[card], rises[card]) * away
            self.rows[156 + card] = _RANK_SOON.row(rank, kind, min(fits[card], rises[card])) * away

    def _read_pairs(self) -> None:
        kinds, places = self._pair_kinds, self._now.place
        for pair in range(26):
            high = max(self._kinds[2 * pair], self._kinds[2 * pair + 1])
            kinds[pair] = (high * (high + 1) >> 1) + min(self._kinds[2 * pair], self._kinds[2 * pair + 1])
            self.rows[208 + pair] = _PAIR.row(pair >> 1, kinds[pair], _place_kind(places[2 * pair]))
        for rank in range(12):
            black, red = 2 * rank, 2 * rank + 1
            self.rows[234 + black] = _PARENTS.row(
                kinds[black], kinds[red + 2], places[2 * black] == constants.FITS
            )
            self.rows[234 + red] = _PARENTS.row(
                kinds[red], kinds[black + 2], places[2 * red] == constants.FITS
            )
        self._slot = 258

    def _read_stock(self, position: Position, size: int) -> None:
        needed = self._wanted_by(position.locked)
        helps = self._wanted_by(needed & self._now.stock) & ~needed
        cover, cover_ease, cover_band = bits.UNKNOWN, _NO_EASE, _NO_BAND
        for _ in range(3 * (24 - size)):
            self._put(0)
        for index in range(size - 1, -1, -1):
            card, ahead = self._now.order[index], index + 1 - position.waste
            known = card != bits.UNKNOWN
            ease = _EASE[self._now.place[card]][self._now.lift[card]] if known else _NO_EASE
            band = card // 11 if known else _NO_BAND
            use = 2 * (needed >> card & 1) + (helps >> card & 1)
            access, tie = self._now.where[card] - constants.STOCK, self._tie(card, cover)
            self._put(_INDEX.row(index, ease, 3 if ahead < 0 else ahead % 3))
            self._put(_TRIPLE.row(index % 3, access, ease, cover_ease, use) * known)
            self._put(_COVER.row(index % 3, band, cover_band, tie, use > 0) * known)
            cover, cover_ease, cover_band = card, ease, band

    def _wanted_by(self, cards: int) -> int:
        """The cards that would give one of these a place, or let it go home."""
        return bits.pairs(bits.other_colour(cards & ~self._now.fitting) << 4) | cards >> 4

    def _tie(self, card: int, cover: int) -> int:
        """Whether the card's cover in the waste needs it: to go home (1), or to lie on (2)."""
        above, rides = (cover > card) & ((cover ^ card) & 3 == 0), card >> 1 == (cover >> 1 ^ 1) + 2
        return (above + 2 * rides) * (cover != bits.UNKNOWN)

    def _read_foundations(self, heights: int) -> None:
        clubs, spades = heights % 14, heights // bits.suit_unit(1) % 14
        diamonds, hearts = heights // bits.suit_unit(2) % 14, heights // bits.suit_unit(3)
        self._read_colour(clubs, spades, min(diamonds, hearts))
        self._read_colour(diamonds, hearts, min(clubs, spades))

    def _read_colour(self, one: int, other: int, opposite: int) -> None:
        self._put(_SUIT.row(0, one, opposite))
        self._put(_SUIT.row(0, other, opposite))
        self._put(_SUIT.row(1, max(one, other), min(one, other)))

    def _read_table(self, position: Position) -> None:
        hidden, bare = position.hidden(), 0
        for column in range(7):
            depth = position.depth(column)
            bare += depth == 1
            self._put(_COLUMN.row(position.turning == column + 1, depth, hidden))
        self._put(_SIZE.row(position.size, position.waste))
        self._put(_PASS.row(position.looking, min(position.redeals, 4), self._now.unseen_in_stock))
        empty = 7 - position.piles - bits.count(position.freed & ~position.home & bits.KINGS)
        self._put(_SPACE.row(min(empty, 4), bare, bits.count(~position.freed & bits.KINGS)))

    def _read_prospects(self, deal: Deal, position: Position) -> None:
        playable, redeals = self._later.playable, min(position.redeals, 3)
        covering = position.locked & ~deal.bottom_cards
        self._put(_TURNS.row(bits.count(covering), bits.count(covering & playable), redeals))
        unseen = bits.DECK & ~(position.freed | position.locked | self._now.stock)
        self._put(_LUCK.row(min(bits.count(unseen), 22), min(bits.count(unseen & playable), 22)))
        played = bits.count(self._later.played)
        self._put(_STUCK.row(position.size - played, min(played, 12)))
        self._put(_DARK.row(bits.count(self._now.stock & ~self._later.shown), redeals))
