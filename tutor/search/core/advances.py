"""The advances that can be made from a position, and the rules that leave some out without losing a win.

`Stock` finds the cards that drawing can reach, and `Shuttles` the foundations that shuttles can reach.
`AdvanceFinder` combines them.
"""

import threading
from array import array

from tutor.search.core import arrays, bits
from tutor.search.core.position import Deal, Position

Shift = tuple[int, bool, bool]  # a card that moves, whether it goes home, and else whether it lies crossed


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
    Without take-backs the states are those that sending cards home leads to.

    `explore` fills the arrays with an *entry* for each state. Entry 0 is the position itself.
    """

    def __init__(self) -> None:
        self.count = 0
        self.due = 0  # with whole runs: cards due home in some entry, with a rider on just them or their twin
        self._rounds = array("Q", [0]) * bits.HEIGHTS
        self._seen_in = arrays.words(self._rounds)  # by heights: the last round that reached them
        self._round = 0
        self._arrays = [array(kind, [0]) * 32 for kind in "QQQQQii"]
        self._grow()

    def _grow(self) -> None:
        """Doubles the room for entries."""
        self._arrays = [items * 2 for items in self._arrays]
        self._capacity = len(self._arrays[0])
        self.home = arrays.words(self._arrays[0])
        self.crossed = arrays.words(self._arrays[1])
        self.ready = arrays.words(self._arrays[2])  # the cards that can go home
        self.fitting = arrays.words(self._arrays[3])  # the cards that have a place, not crossed
        self.crossing = arrays.words(self._arrays[4])  # and those that have a crossed one
        self.heights = arrays.ints(self._arrays[5])
        self.came_from = arrays.ints(self._arrays[6])

    def explore(self, position: Position, safe: int, kept_down: int) -> None:
        """Finds the entries, breadth first.

        The `safe` cards never come back from home, and those in `kept_down` do not go there.
        """
        fetchable = ~safe if position.take_back else 0
        # With whole runs, a card that goes home and comes back may change its parent.
        self._heights_repeat = position.whole_runs and position.take_back
        self._round += 1
        self.count = self.due = 0
        self._add(position.home, position.heights, position.crossed, 0)
        entry = 0
        while entry < self.count:
            home, heights, crossed = self.home[entry], self.heights[entry], self.crossed[entry]
            self._look_at(position, entry)
            up = self.ready[entry] & position.freed & ~kept_down
            while up:
                card = bits.lowest(up)
                up &= up - 1
                bit = bits.only(card)
                self._add(home | bit, heights + bits.suit_unit(card), crossed & ~bit, entry)
            if self._heights_repeat:  # so what has become safe on the way stays home too
                fetchable = ~position.safe(home)
            down = bits.tops(home) & (self.fitting[entry] | self.crossing[entry]) & fetchable
            while down:
                card = bits.lowest(down)
                down &= down - 1
                bit = bits.only(card)
                if self.fitting[entry] & bit:
                    self._add(home ^ bit, heights - bits.suit_unit(card), crossed, entry)
                if self.crossing[entry] & bit:
                    self._add(home ^ bit, heights - bits.suit_unit(card), crossed | bit, entry)
            entry += 1

    def _look_at(self, position: Position, entry: int) -> None:
        """Notes which cards could go home from the entry, and which have a place."""
        home = self.home[entry]
        places = position.open_places(home, self.crossed[entry])
        face_up = position.freed & ~home | position.locked
        due = bits.with_next(home) & face_up
        self.ready[entry] = due & places
        self.fitting[entry], self.crossing[entry] = position.fitting(home, places), 0
        if position.whole_runs:
            self.due |= due & bits.twins(face_up) & (places ^ bits.twins(places))
            straight = bits.other_colour(places) >> 4
            self.fitting[entry] &= straight | bits.KINGS
            self.crossing[entry] = bits.twins(straight)

    def _add(self, home: int, heights: int, crossed: int, came_from: int) -> None:
        if self._seen_in[heights] != self._round or (self._heights_repeat and not self._has(home, crossed)):
            if self.count == self._capacity:
                self._grow()
            self._seen_in[heights] = self._round
            self.home[self.count], self.heights[self.count] = home, heights
            self.crossed[self.count], self.came_from[self.count] = crossed, came_from
            self.count += 1

    def _has(self, home: int, crossed: int) -> bool:
        entry = self.count - 1
        while entry >= 0 and (self.home[entry] != home or self.crossed[entry] != crossed):
            entry -= 1
        return entry >= 0

    def at(self, position: Position, entry: int) -> Position:
        """A copy of the position with the entry's foundations."""
        new = position.copy()
        new.home, new.heights, new.crossed = self.home[entry], self.heights[entry], self.crossed[entry]
        new.fetched = position.home & ~new.home
        new.given_up = 0 if position.take_back else new.home & ~position.home
        return new

    def way_to(self, entry: int) -> list[Shift]:
        """The shuttles that lead to the entry."""
        way = []
        while entry:
            before = self.came_from[entry]
            bit = self.home[entry] ^ self.home[before]
            way.append((bits.lowest(bit), self.home[entry] & bit != 0, self.crossed[entry] & bit != 0))
            entry = before
        way.reverse()
        return way

    def highest(self, position: Position) -> Position:
        """The position with the most cards home, of those that shuttles of unsafe cards lead to and back."""
        return self.at(position, self._highest_entry(position)) if position.take_back else position.copy()

    def most_home(self, position: Position) -> int:
        """The most cards that shuttles of unsafe cards can bring home."""
        entry = self._highest_entry(position)
        return bits.count(self.home[entry])

    def way_up(self, position: Position) -> list[Shift]:
        """The shuttles of unsafe cards that bring the most cards home, if any bring more."""
        entry = self._highest_entry(position)
        return self.way_to(entry) if bits.count(self.home[entry]) > bits.count(position.home) else []

    def _highest_entry(self, position: Position) -> int:
        safe = position.safe(position.home)
        self.explore(position, safe, safe)
        best = 0
        for entry in range(self.count):
            gain = bits.count(self.home[entry]) - bits.count(self.home[best])
            if gain > 0 or (gain == 0 and self.home[entry] > self.home[best]):
                best = entry
        return best


_threads = threading.local()


class AdvanceFinder:
    """Lists advances. It holds much scratch space, so each thread keeps one."""

    def __init__(self) -> None:
        self.shuttles = Shuttles()
        self.stock = Stock()

    def advances(self, deal: Deal, position: Position, prune: bool) -> list[Position]:
        """The positions one advance on, not yet settled. If any advance wins, one of these does.

        `prune` leaves out the advances that can wait.
        """
        shuttles, stock = self.shuttles, self.stock
        safe = position.safe(position.home)
        shuttles.explore(position, safe, safe)
        for entry in range(shuttles.count):
            if shuttles.ready[entry] & safe:
                return [self._advance(deal, position, entry, bits.lowest(shuttles.ready[entry] & safe), True)]
        stock.walk(deal, position)
        lazy = prune and position.stock_is_open(deal)
        found: list[Position] = []
        for entry in range(shuttles.count):
            home = shuttles.home[entry]
            up = shuttles.ready[entry] & position.locked | bits.with_next(home) & stock.playable
            down = position.locked | stock.playable
            if prune and not self._king_waits(position, entry):
                down &= ~deal.bottom_cards
            if lazy:
                up &= self._wanted_home(position, home) | safe
                down &= self._wanted_in_columns(position, entry, safe)
            # From here on these three hold the entry's advances, for later entries to compare with.
            shuttles.ready[entry] = up
            shuttles.fitting[entry] &= down
            shuttles.crossing[entry] &= down
            if up | shuttles.fitting[entry] | shuttles.crossing[entry]:
                self._list_new(deal, position, entry, found)
        if stock.looks:
            found.append(self._look(position))
        return found

    def _list_new(self, deal: Deal, position: Position, entry: int, found: list[Position]) -> None:
        """Adds the entry's advances, but for those that were also there one shuttle earlier.

        That shuttle can still be made after the advance, and leads to the same position. With take-backs,
        settling makes most others equal too, so only the entry that this one came from is looked at.
        """
        shuttles = self.shuttles
        up, down, across = shuttles.ready[entry], shuttles.fitting[entry], shuttles.crossing[entry]
        first = shuttles.came_from[entry]
        for earlier in range(first, first + 1 if entry and position.take_back else entry):
            if earlier == first or bits.count(shuttles.home[earlier] ^ shuttles.home[entry]) == 1:
                up &= ~shuttles.ready[earlier]
                down &= ~shuttles.fitting[earlier]
                across &= ~shuttles.crossing[earlier]
        while up:
            found.append(self._advance(deal, position, entry, bits.lowest(up), True))
            up &= up - 1
        while down:
            found.append(self._advance(deal, position, entry, bits.lowest(down), False))
            down &= down - 1
        while across:
            found.append(self._across(deal, position, entry, bits.lowest(across)))
            across &= across - 1

    def safe_from_stock(self, deal: Deal, position: Position) -> Position | None:
        """A safe stock card sent home, if there is one whose going costs nothing.

        That takes free redeals, and a card that moves no other out of reach: any card with draw 1, and with
        draw 3 the last one, provided that a redeal loses none of the present triples.
        """
        if position.redeals != bits.UNLIMITED or position.waste:
            return None
        home = position.home
        cards = bits.with_next(home) & ~position.freed & deal.stock_cards
        if cards:
            cards &= position.safe(home)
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
        The parent that it would have covered stays open for it, under any house rule.
        """
        fetchable = self.shuttles.home[entry] if position.take_back else 0
        kings = (position.locked | self.stock.playable | fetchable) & bits.KINGS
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
        return wanted

    def _wanted_in_columns(self, position: Position, entry: int, safe: int) -> int:
        """The locked cards, and those that make a place for a card that has none.

        The place may be for a locked card, a card coming back from home, the run on a twin that is due to go
        home, or a stock card that is wanted in its turn. With whole runs no run slides to a twin, but a card
        that has one parent may need the other.
        """
        home = self.shuttles.home[entry]
        if position.whole_runs:
            wanted = fitting = 0
        else:
            due = bits.with_next(home) & ~home & (position.freed | position.locked)
            wanted, fitting = bits.twins(due & ~self.shuttles.ready[entry]), self.shuttles.fitting[entry]
        fetchable = bits.tops(home) & ~safe if position.take_back else 0
        homeless = (position.locked | fetchable | wanted & self.stock.playable) & ~fitting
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

    def _across(self, deal: Deal, position: Position, entry: int, card: int) -> Position:
        """As `_advance` onto a column, but onto the card's other parent."""
        new = self._advance(deal, position, entry, card, False)
        new.crossed |= bits.only(card)
        return new

    def _look(self, position: Position) -> Position:
        """The position after drawing to the first unknown card."""
        new = self.shuttles.at(position, 0)
        new.card, new.to_home, new.looking = bits.UNKNOWN, False, True
        self.stock.draw_to(new, bits.UNKNOWN)
        return new

    def route(self, deal: Deal, position: Position, goal: Position) -> list[Shift]:
        """The fewest shuttles after which the goal's advance leads to its equal, and then that advance."""
        shuttles, card = self.shuttles, goal.card
        shuttles.explore(position, position.safe(position.home), 0)
        self.stock.walk(deal, position)
        settled = goal.copy()
        settled.settle()
        for entry in range(shuttles.count):
            for crossed in (False, True):
                if self._allows(entry, card, goal.to_home, crossed):
                    reached = self._advance(deal, position, entry, card, goal.to_home)
                    reached.crossed |= bits.only(card) if crossed else 0
                    reached.settle()
                    if reached.home == settled.home and reached.crossed == settled.crossed:
                        return [*shuttles.way_to(entry), (card, goal.to_home, crossed)]
        raise ValueError("no shuttles lead to this advance")

    def _allows(self, entry: int, card: int, to_home: bool, crossed: bool) -> bool:
        """Whether the card can make this move from the entry."""
        if to_home:
            cards = (
                self.shuttles.ready[entry] | bits.with_next(self.shuttles.home[entry]) & self.stock.playable
            )
            return not crossed and cards & bits.only(card) != 0
        cards = self.shuttles.crossing[entry] if crossed else self.shuttles.fitting[entry]
        return cards & bits.only(card) != 0


def advance_finder() -> AdvanceFinder:
    """This thread's finder."""
    if not hasattr(_threads, "finder"):
        _threads.finder = AdvanceFinder()
    found: AdvanceFinder = _threads.finder
    return found
