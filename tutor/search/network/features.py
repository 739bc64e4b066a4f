"""A position as the rows of the network's first layer that it switches on.

Each row stands for a small combination of facts from the `Obstacles` and the `Timetable`. None names a suit,
so what is learned about one suit holds for all. A change here needs a new `VERSION`, and new weights.

The loops multiply by a condition instead of branching on it, since row 0 adds nothing. So the C compiler can
work on several cards at once, and the processor has no branch to guess wrong.
"""

import math

from tutor.search.core import bits
from tutor.search.core.position import Deal, Position
from tutor.search.network import grades, shape
from tutor.search.network.obstacles import Obstacles
from tutor.search.network.timetable import Timetable

VERSION = 1  # each file of weights says for which one it was trained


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
ROWS = _DARK.end

_NO_EASE = 5  # for a card that is unknown, or not there
_NO_BAND = 5  # after the five bands of eleven cards each, from the aces up


def _ease(place: int, lift: int) -> int:
    """How soon a stock card can be played: home, in a column, through known cards, by luck, hardly."""
    if lift == grades.DUE:
        return 0
    if place == grades.FITS:
        return 1
    if lift < grades.UNSEEN_BELOW or place < grades.EMPTY_COLUMN:
        return 2
    return 3 if lift == grades.UNSEEN_BELOW or place < grades.UNSEEN_ANCESTOR else 4


_EASE = [[_ease(place, lift) for lift in range(8)] for place in range(8)]


def _kind(where: int) -> int:
    """Unseen, loose, locked, in reach, out of reach, home."""
    in_columns = (where >= grades.OPEN) + (where >= grades.LOCKED)
    in_stock = (where >= grades.STOCK) + (where >= grades.STOCK + grades.ONE_CARD_AWAY)
    return in_columns + in_stock + (where == grades.HOME)


def _place_kind(place: int) -> int:
    """Fits, with known cards, with an empty column or luck, hardly."""
    return (place > grades.FITS) + (place >= grades.EMPTY_COLUMN) + (place >= grades.UNSEEN_ANCESTOR)


class Features:
    """Scratch space, which `read` fills for one position. A slot always speaks of the same thing."""

    def __init__(self) -> None:
        self.rows = [0 for _ in range(16 * shape.LANES)]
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

    def _put(self, row: int) -> None:
        self.rows[self._slot] = row
        self._slot += 1

    def _read_cards(self) -> None:
        # Compiled, these are copies, which the C compiler knows not to overlap with the rows.
        wheres, places, lifts = self._now.where, self._now.place, self._now.lift
        fits, rises, shows = self._later.fits, self._later.rises, self._later.shows
        for card in range(52):
            where, lift, rank = wheres[card], lifts[card], card >> 2
            away, in_stock = where != grades.HOME, where >= grades.STOCK
            self._kinds[card] = kind = _kind(where)
            self.rows[card] = _CARD.row(where, places[card], lift) * away
            self.rows[52 + card] = _RANK.row(rank, where, lift) * away
            where += (grades.STOCK + shows[card] - 1 - where) * in_stock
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
                kinds[black], kinds[red + 2], places[2 * black] == grades.FITS
            )
            self.rows[234 + red] = _PARENTS.row(kinds[red], kinds[black + 2], places[2 * red] == grades.FITS)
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
            access, tie = self._now.where[card] - grades.STOCK, self._tie(card, cover)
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
