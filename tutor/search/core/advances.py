"""The advances that can be made from a position, and the rules that leave some out without losing a win."""

import threading

from tutor.search.core import bits
from tutor.search.core.position import Deal, Position
from tutor.search.core.shuttles import Shuttles
from tutor.search.core.stock import Stock

_threads = threading.local()


class AdvanceFinder:
    """Holds a megabyte of scratch space, so each thread keeps one: see `advance_finder`."""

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
    if not hasattr(_threads, "finder"):
        _threads.finder = AdvanceFinder()
    found: AdvanceFinder = _threads.finder
    return found
