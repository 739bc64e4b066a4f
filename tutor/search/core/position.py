# A Solution holds positions, and can be pickled.
# cython: auto_pickle=True
"""A table as the search sees it: which cards have moved, and not where they lie.

A face-up card is *locked* while it lies where it was dealt, and *loose* once it has moved to a column. A king
with nothing under it counts as loose. Which of its two parents a loose card lies on is left out, because it
can slide to the other whenever that one is free. So each pair of twins just offers as many places as it has
cards face up, less the loose cards one rank down.

An *advance* is a move that cannot be undone: a card leaves the stock, or a locked card leaves its place.
Sending a loose card home, or fetching it back, is a *shuttle*. Drawing is part of the advance that plays the
drawn card.

Each house rule takes one of these freedoms away. With whole runs nothing slides, so a position does note the
parent of each loose card. Without take-backs a shuttle cannot be undone, so it is made only as part of an
advance that needs it.
"""

from collections.abc import Sequence

from tutor.search.core import bits

COMPILED = not __file__.endswith(".py")  # which build of the search is in use
_NOWHERE = [0] * 53  # copying these is several times as quick, compiled, as making them anew
_NO_CARDS = [bits.UNKNOWN] * 56


class Deal:
    """What advances do not change: the cards of each column, the stock in drawing order, and the rules.

    Compiled, it holds no Python object, since rollouts copy one for each card that shows.
    """

    def __init__(
        self,
        columns: Sequence[Sequence[int]],
        stock: Sequence[int],
        draw: int,
        take_back: bool,
        whole_runs: bool,
    ) -> None:
        self.draw, self.take_back, self.whole_runs = draw, take_back, whole_runs
        self.bottom_cards = self.stock_cards = 0
        self.column_of, self.slot_of = _NOWHERE[:], _NOWHERE[:]
        self.dealt, self.in_slot = _NO_CARDS[:], _NO_CARDS[:]
        self.depths, self.size = 0, len(stock)
        self.stock_unknown = self.size  # a count
        for column in range(7):
            self.depths += len(columns[column]) << 4 * column
            for depth, card in enumerate(columns[column]):
                self.name_in_column(column, depth, card)
        for slot, card in enumerate(stock):
            self.name_in_stock(slot, card)

    def copy(self) -> "Deal":
        new = Deal.__new__(Deal)
        new.draw, new.depths, new.size = self.draw, self.depths, self.size
        new.take_back, new.whole_runs = self.take_back, self.whole_runs
        new.bottom_cards, new.stock_cards = self.bottom_cards, self.stock_cards
        new.stock_unknown = self.stock_unknown
        new.column_of = self.column_of[:]
        new.slot_of = self.slot_of[:]
        new.dealt = self.dealt[:]
        new.in_slot = self.in_slot[:]
        return new

    def has_house_rule(self) -> bool:
        return self.whole_runs or not self.take_back

    def equals(self, other: "Deal") -> bool:
        """For two copies of one deal: whether they have been given the same names."""
        differences = 0
        for place in range(56):
            differences |= self.dealt[place] ^ other.dealt[place] | self.in_slot[place] ^ other.in_slot[place]
        return not differences

    def name_in_column(self, column: int, depth: int, card: int) -> None:
        """Says which card lies at this place. Call it only on a deal that is being made or a fresh copy."""
        self.dealt[8 * column + depth], self.column_of[card] = card, column
        if not depth:
            self.bottom_cards |= bits.only(card) & bits.DECK

    def name_in_stock(self, slot: int, card: int) -> None:
        """As `name_in_column`. A slot that has a name keeps it."""
        if self.in_slot[slot] == bits.UNKNOWN and card != bits.UNKNOWN:
            self.in_slot[slot], self.slot_of[card] = card, slot
            self.stock_cards |= bits.only(card)
            self.stock_unknown -= 1

    def columns(self, depths: int) -> tuple[tuple[int, ...], ...]:
        """The cards that are still in place at a position's `depths`."""
        columns = []
        for column in range(7):
            cards = [self.dealt[8 * column + depth] for depth in range(depths >> 4 * column & 15)]
            columns.append(tuple(cards))
        return tuple(columns)

    def stock(self, slots: int = -1) -> tuple[int, ...]:
        """The cards in a position's `slots`, or all."""
        return tuple([self.in_slot[slot] for slot in range(self.size) if slots >> slot & 1])


class Position:
    """The state of play within a `Deal`. `start` gives the first one, and advances give changed copies."""

    take_back: bool  # the deal's house rules
    whole_runs: bool
    freed: int  # the cards that are loose or home
    crossed: int  # with whole runs, which parent each loose card lies on: see `bits.carriers`
    home: int
    heights: int  # `home` as a number below HEIGHTS
    locked: int
    depths: int  # four bits for each column: how many of its dealt cards are still in place
    depth_code: int  # `depths` as a number below 8!
    piles: int  # the columns that still have a locked card
    slots: int  # a bit for each place in the deal's stock whose card is still there
    size: int  # the cards in stock and waste
    waste: int
    redeals: int
    turning: int  # 1 to 7 while an unknown card is turning up in that column
    looking: bool  # whether an unknown card is coming to the top of the waste
    # The advance that led here:
    card: int
    to_home: bool
    draws: int  # redeals included
    fetched: int  # the cards that it needed fetched from home
    given_up: int  # and those that it needed sent home, where they cannot come back
    rank: int  # the solver's order of trying

    def copy(self) -> "Position":
        new = Position.__new__(Position)
        new.take_back, new.whole_runs = self.take_back, self.whole_runs
        new.freed, new.crossed, new.home, new.heights = self.freed, self.crossed, self.home, self.heights
        new.locked, new.depths, new.depth_code = self.locked, self.depths, self.depth_code
        new.piles, new.slots, new.size = self.piles, self.slots, self.size
        new.waste, new.redeals = self.waste, self.redeals
        new.turning, new.looking = self.turning, self.looking
        new.card, new.to_home, new.draws, new.fetched = self.card, self.to_home, self.draws, self.fetched
        new.given_up = self.given_up
        return new

    def cards_key(self) -> int:
        """A number that tells apart the positions of one deal, except by waste, redeals and `crossed`."""
        key = self.depth_code
        return (key * bits.HEIGHTS + self.heights) << 24 | self.slots

    def key(self) -> int:
        """A 64-bit number that tells apart the positions of one deal, except by `crossed`."""
        return self.cards_key() * bits.TIMINGS + self.redeals * bits.WASTES + self.waste

    def identity(self) -> tuple[int, int]:
        """What tells apart all positions of one deal."""
        return self.key(), self.crossed

    def depth(self, column: int) -> int:
        """How many of the column's dealt cards are still in place."""
        return self.depths >> 4 * column & 15

    def hidden(self) -> int:
        """The number of face-down cards."""
        total = 0
        for column in range(7):
            total += max(self.depth(column) - 1, 0)
        return total

    def open_places(self, home: int, crossed: int) -> int:
        """The cards that lie uncovered, or could after a slide, if these cards are home and crossed."""
        loose = self.freed & ~home
        if self.whole_runs:
            return (loose | self.locked) & ~bits.carriers(loose, crossed)
        return bits.pairs(bits.pair_counts(loose | self.locked) - bits.pair_counts(bits.carriers(loose, 0)))

    def fitting(self, home: int, places: int) -> int:
        """The cards for which the columns have a place."""
        cards = bits.riders(places)
        if self.piles + bits.count(self.freed & ~home & bits.KINGS) < 7:
            cards |= bits.KINGS
        return cards

    def safe(self, home: int) -> int:
        """The cards that no win needs in a column once they can go home, if these cards are home.

        With the other colour home to two ranks below, a card that might lie on it can go home instead. With
        its twin's suit home to three below, the same holds for the cards that might lie on those. That takes
        neither a slide nor a take-back. Without take-backs it is also enough that no card can lie on it.
        """
        twins = bits.twins(home)
        above = bits.other_colour(home & twins)
        cards = (above << 8 | 0xFF) & (twins << 12 | 0xFFF)
        return (cards if self.take_back else cards | above << 4) & bits.DECK

    def send_home(self, card: int) -> None:
        self.freed |= bits.only(card)
        self.crossed &= ~bits.only(card)
        self.home |= bits.only(card)
        self.heights += bits.suit_unit(card)

    def settle(self) -> None:
        """Sends home each loose card that can go, so that most positions a shuttle apart become the same.

        Without take-backs it sends only the safe ones.
        """
        while True:
            ready = bits.with_next(self.home) & self.freed & ~self.home
            if not self.take_back:
                ready &= self.safe(self.home)
            if ready:
                ready &= self.open_places(self.home, self.crossed)
            if not ready:
                return
            self.send_home(bits.lowest(ready))

    def stock_is_open(self, deal: Deal) -> bool:
        """Whether any stock card can be had at any time, as with draw 1 and free redeals."""
        return deal.draw == 1 and self.redeals == bits.UNLIMITED

    def with_safe_stock_home(self, deal: Deal) -> "Position":
        """A copy with the stock's safe cards sent home. If the stock is open, that changes no chance."""
        new = self.copy()
        while True:
            due = bits.with_next(new.home) & ~new.freed & new.safe(new.home) & deal.stock_cards
            if not due:
                return new
            new.slots &= ~(1 << deal.slot_of[bits.lowest(due)])
            new.size -= 1
            new.send_home(bits.lowest(due))
            new.settle()

    def unlock(self, deal: Deal, card: int) -> None:
        """Takes a locked card from its place, and turns up the one under it."""
        self.locked &= ~bits.only(card)
        column = deal.column_of[card]
        self._lower(column)
        self.turn_up(deal, column)

    def turn_up(self, deal: Deal, column: int) -> None:
        """Turns up the column's last dealt card, or notes that it is unknown or that none is left."""
        depth = self.depth(column)
        card = deal.dealt[8 * column + depth - 1] if depth else bits.UNKNOWN
        if depth and card == bits.UNKNOWN:
            self.turning = column + 1
        if not depth:
            self.piles -= 1
        elif depth == 1 and bits.only(card) & bits.KINGS:
            self._lower(column)
            self.piles -= 1
            self.freed |= bits.only(card)
        else:
            self.locked |= bits.only(card) & bits.DECK

    def _lower(self, column: int) -> None:
        self.depths -= 1 << 4 * column
        self.depth_code -= bits.column_unit(column)

    def rewind(self, draw: int) -> None:
        """Turns the waste back over, if free redeals make that the same position."""
        if self.redeals == bits.UNLIMITED and (self.waste % draw == 0 or self.waste == self.size):
            self.waste = 0


def start(deal: Deal, home: int, loose: int, crossed: int, waste: int, redeals: int) -> Position:
    """The position in which all of the deal's cards are in place."""
    new = Position.__new__(Position)
    new.take_back, new.whole_runs = deal.take_back, deal.whole_runs
    new.freed, new.crossed, new.home, new.heights, new.locked = loose, crossed, 0, 0, 0
    new.depths, new.depth_code, new.piles = deal.depths, 0, 7
    new.size = deal.size
    new.slots = (1 << new.size) - 1
    new.waste, new.redeals = waste, min(redeals, bits.UNLIMITED)
    new.card, new.to_home, new.draws, new.fetched, new.looking = bits.UNKNOWN, False, 0, 0, False
    new.turning = new.given_up = 0
    while home:
        new.send_home(bits.lowest(home))
        home &= home - 1
    for column in range(7):
        new.depth_code += new.depth(column) * bits.column_unit(column)
        new.turn_up(deal, column)
    return new
