"""The advances that can be made from a position, and the rules that leave some out without losing a win.

`Stock` finds the cards that drawing can reach, and `Shuttles` the foundations that shuttles can reach.
`AdvanceFinder` combines them.
"""

import threading
from array import array

from tutor.search.core import arrays, bits
from tutor.search.core.position import Deal, Position


class Stock:
    """The stock cards that drawing alone can bring to the top of the waste. `walk` fills it in."""

    def __init__(self) -> None:
        self.playable = 0
        self.order = [0] * 24
        self._slot = [0] * 24
        # For each playable card, and for the first unknown one, at which the walk ends:
        self._index = [0] * 53
        self._draws = [0] * 53
        self._draws_left = 0  # before the redeal
        self.looks = False

    def walk(self, deal: Deal, position: Position) -> None:
        """Draws through the stock, and once more after a redeal. It stops at an unknown card."""
        self.playable, self.looks = 0, False
        slots = position.slots
        for index in range(position.size):
            self._slot[index] = bits.lowest(slots)
            self.order[index] = deal.in_slot[self._slot[index]]
            slots &= slots - 1
        self._draws_left = self._pass(position.waste, position.size, deal.draw, 0)
        if position.redeals and position.waste and not self.looks:
            self._pass(0, position.size, deal.draw, self._draws_left + 1)

    def _pass(self, waste: int, size: int, draw: int, draws: int) -> int:
        """Notes each card that comes to the top in one pass, and returns the draws made by then."""
        while True:
            card = self.order[waste - 1] if waste else -1
            # A card met twice is taken the first time, which keeps the redeal in hand.
            if waste and not self.playable & bits.only(card):
                self._index[card], self._draws[card] = waste - 1, draws
                if card == bits.UNKNOWN:
                    self.looks = True
                    return draws
                self.playable |= bits.only(card)
            if waste == size:
                return draws
            waste = min(waste + draw, size)
            draws += 1

    def draw_to(self, position: Position, card: int) -> None:
        """Changes the position so that the card is on top of the waste."""
        position.waste, position.draws = self._index[card] + 1, self._draws[card]
        if self._draws[card] > self._draws_left and position.redeals != bits.UNLIMITED:
            position.redeals -= 1

    def take(self, position: Position, card: int) -> None:
        """Changes the position so that the card is drawn and taken from the waste."""
        self.draw_to(position, card)
        position.waste -= 1
        position.size -= 1
        position.slots &= ~(1 << self._slot[position.waste])


class Shuttles:
    """All the states of the foundations that shuttles lead to from one position, nearest first.

    Every shuttle can be undone, so the search treats these positions as one. That leaves it only advances,
    which never lead in a circle: a position that was searched to the end is lost, whatever led to it.

    `explore` fills the arrays with an *entry* for each state. Entry 0 is the position itself.
    """

    def __init__(self) -> None:
        self.count = 0
        self._arrays = [array(kind, [0]) * bits.HEIGHTS for kind in "QQQQii"]
        self.home = arrays.words(self._arrays[0])
        self.ready = arrays.words(self._arrays[1])  # the cards that can go home
        self.fitting = arrays.words(self._arrays[2])  # the cards that have a place in a column
        self._seen_in = arrays.words(self._arrays[3])  # by heights: the last round that reached them
        self.heights = arrays.ints(self._arrays[4])
        self.came_from = arrays.ints(self._arrays[5])
        self._round = 0

    def explore(self, position: Position, kept_down: int) -> None:
        """Finds the entries, breadth first.

        Safe cards never come back from home, and those in `kept_down` do not go there.
        """
        unsafe = ~position.safe()
        self._round += 1
        self.count = 0
        self._add(position.home, position.heights, 0)
        entry = 0
        while entry < self.count:
            home, heights = self.home[entry], self.heights[entry]
            places = position.open_places(home)
            self.fitting[entry] = position.fitting(home, places)
            self.ready[entry] = bits.with_next(home) & ~home & (position.freed | position.locked) & places
            up = self.ready[entry] & position.freed & ~kept_down
            while up:
                card = bits.lowest(up)
                up &= up - 1
                self._add(home | bits.only(card), heights + bits.suit_unit(card), entry)
            down = bits.tops(home) & self.fitting[entry] & unsafe
            while down:
                card = bits.lowest(down)
                down &= down - 1
                self._add(home ^ bits.only(card), heights - bits.suit_unit(card), entry)
            entry += 1

    def _add(self, home: int, heights: int, came_from: int) -> None:
        if self._seen_in[heights] != self._round:
            self._seen_in[heights] = self._round
            self.home[self.count] = home
            self.heights[self.count] = heights
            self.came_from[self.count] = came_from
            self.count += 1

    def at(self, position: Position, entry: int) -> Position:
        """A copy of the position with the entry's foundations."""
        new = position.copy()
        new.home, new.heights = self.home[entry], self.heights[entry]
        new.fetched = position.home & ~new.home
        return new

    def way_to(self, entry: int) -> list[tuple[int, bool]]:
        """The shuttles that lead to the entry: each card, and whether it goes home."""
        way = []
        while entry:
            before = self.came_from[entry]
            way.append(
                (bits.lowest(self.home[entry] ^ self.home[before]), self.home[entry] > self.home[before])
            )
            entry = before
        way.reverse()
        return way

    def highest(self, position: Position) -> Position:
        """The position with the most cards home that shuttles of unsafe cards lead to."""
        return self.at(position, self._highest_entry(position))

    def way_up(self, position: Position) -> list[tuple[int, bool]]:
        """The shuttles that lead to `highest`, if that has more cards home."""
        entry = self._highest_entry(position)
        return self.way_to(entry) if bits.count(self.home[entry]) > bits.count(position.home) else []

    def _highest_entry(self, position: Position) -> int:
        self.explore(position, position.safe())
        best = 0
        for entry in range(self.count):
            gain = bits.count(self.home[entry]) - bits.count(self.home[best])
            if gain > 0 or (gain == 0 and self.home[entry] > self.home[best]):
                best = entry
        return best


_threads = threading.local()


class AdvanceFinder:
    """Lists advances. It holds a megabyte of scratch space, so each thread keeps one."""

    def __init__(self) -> None:
        self.shuttles = Shuttles()
        self.stock = Stock()

    def advances(self, deal: Deal, position: Position, prune: bool) -> list[Position]:
        """The positions one advance on, not yet settled. If any advance wins, one of these does.

        `prune` leaves out the advances that can wait.
        """
        shuttles, stock = self.shuttles, self.stock
        safe = position.safe()
        shuttles.explore(position, safe)
        stock.walk(deal, position)
        for entry in range(shuttles.count):
            if shuttles.ready[entry] & safe:
                return [self._advance(deal, position, entry, bits.lowest(shuttles.ready[entry] & safe), True)]
        lazy = prune and position.stock_is_open(deal)
        found: list[Position] = []
        for entry in range(shuttles.count):
            home = shuttles.home[entry]
            up = shuttles.ready[entry] & position.locked | bits.with_next(home) & stock.playable
            down = shuttles.fitting[entry] & (position.locked | stock.playable)
            if prune and not self._king_waits(position, entry):
                down &= ~deal.bottom_cards
            if lazy:
                up &= self._wanted_home(position, home)
                down &= self._wanted_in_columns(position, entry, safe)
            # From here on these two hold the entry's advances, for its successors to compare with.
            shuttles.ready[entry], shuttles.fitting[entry] = up, down
            if entry:
                # An advance that was also there one shuttle earlier leads to a position one shuttle away.
                up &= ~shuttles.ready[shuttles.came_from[entry]]
                down &= ~shuttles.fitting[shuttles.came_from[entry]]
            while up:
                found.append(self._advance(deal, position, entry, bits.lowest(up), True))
                up &= up - 1
            while down:
                found.append(self._advance(deal, position, entry, bits.lowest(down), False))
                down &= down - 1
        if stock.looks:
            found.append(self._look(position))
        return found

    def safe_from_stock(self, deal: Deal, position: Position) -> Position | None:
        """A safe stock card sent home, if there is one whose going costs nothing.

        That takes free redeals, and a card that moves no other out of reach: any card with draw 1, and with
        draw 3 the last one, provided that a redeal loses none of the present triples.
        """
        if position.redeals != bits.UNLIMITED or position.waste:
            return None
        cards = bits.with_next(position.home) & position.safe() & ~position.freed & ~position.locked
        slots = position.slots if cards else 0
        while slots:
            card = deal.in_slot[bits.lowest(slots)]
            slots &= slots - 1
            if cards & bits.only(card) and (deal.draw == 1 or not slots):
                self.stock.walk(deal, position)
                if self.stock.playable & bits.only(card):
                    return self._advance(deal, position, -1, card, True)
        return None

    def _king_waits(self, position: Position, entry: int) -> bool:
        """Whether a king could use one more empty column.

        Until one can, a column's last card may as well stay: it takes cards and goes home from there too.
        """
        kings = (position.locked | self.stock.playable | self.shuttles.home[entry]) & bits.KINGS
        return kings & ~self.shuttles.fitting[entry] != 0

    # With draw 1 and free redeals a stock card can be had at any time, so a win can put off playing it until
    # the very next move depends on it. The next two methods say which cards such a move could depend on.

    def _wanted_home(self, position: Position, home: int) -> int:
        """The face-up cards, and the stock cards that lead up to one in its suit."""
        wanted = position.freed & ~home | position.locked
        more = wanted
        while more:
            more = more >> 4 & self.stock.playable
            wanted |= more
        return wanted | position.safe()

    def _wanted_in_columns(self, position: Position, entry: int, safe: int) -> int:
        """The locked cards, and those that make a place for a card that has none.

        The place may be for a locked card, a card coming back from home, the run on a twin that is due to go
        home, or a stock card that is wanted in its turn.
        """
        home, fitting = self.shuttles.home[entry], self.shuttles.fitting[entry]
        due = bits.with_next(home) & ~home & (position.freed | position.locked)
        wanted = bits.twins(due & ~self.shuttles.ready[entry])
        homeless = (position.locked | bits.tops(home) & ~safe | wanted & self.stock.playable) & ~fitting
        while homeless:
            parents = bits.pairs(bits.other_colour(homeless) << 4 & bits.DECK)
            homeless = parents & ~wanted & self.stock.playable & ~fitting
            wanted |= parents
        return wanted | position.locked

    def _advance(self, deal: Deal, position: Position, entry: int, card: int, to_home: bool) -> Position:
        """The position after the entry's shuttles, or none for -1, and then the card's move."""
        new = self.shuttles.at(position, entry) if entry >= 0 else position.copy()
        new.card, new.to_home, new.draws = card, to_home, 0
        if position.locked & bits.only(card):
            new.unlock(deal, card)
        elif not position.freed & bits.only(card):
            self.stock.take(new, card)
        new.freed |= bits.only(card)
        if to_home:
            new.send_home(card)
        return new

    def _look(self, position: Position) -> Position:
        """The position after drawing to the first unknown card."""
        new = self.shuttles.at(position, 0)
        new.card, new.to_home, new.looking = bits.UNKNOWN, False, True
        self.stock.draw_to(new, bits.UNKNOWN)
        return new

    def route(self, deal: Deal, position: Position, goal: Position) -> list[tuple[int, bool]]:
        """The fewest shuttles after which the goal's advance leads to its equal, and then that advance.

        Each is a card and whether it goes home.
        """
        shuttles, card = self.shuttles, goal.card
        shuttles.explore(position, 0)
        self.stock.walk(deal, position)
        settled = goal.copy()
        settled.settle()
        for entry in range(shuttles.count):
            home = shuttles.home[entry]
            due = shuttles.ready[entry] | bits.with_next(home) & self.stock.playable
            if (due if goal.to_home else shuttles.fitting[entry]) & bits.only(card):
                reached = self._advance(deal, position, entry, card, goal.to_home)
                reached.settle()
                if reached.home == settled.home:
                    return [*shuttles.way_to(entry), (card, goal.to_home)]
        raise ValueError("no shuttles lead to this advance")


def advance_finder() -> AdvanceFinder:
    """This thread's finder."""
    if not hasattr(_threads, "finder"):
        _threads.finder = AdvanceFinder()
    found: AdvanceFinder = _threads.finder
    return found
