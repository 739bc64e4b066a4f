"""All the foundations that shuttles lead to from one position, nearest first.

Every shuttle can be undone, so these positions are one to the search. That leaves it only advances, which
never lead in a circle: a position that was searched to the end is lost, whatever led to it.
"""

from array import array

from tutor.search.core import arrays, bits
from tutor.search.core.position import Position


class Shuttles:
    """Scratch space. After `explore`, entry 0 is the position itself and each other one is a shuttle on."""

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
        """Safe cards never come back from home, and those in `kept_down` do not go there."""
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
        new = position.copy()
        new.home, new.heights = self.home[entry], self.heights[entry]
        new.fetched = position.home & ~new.home
        return new

    def way_to(self, entry: int) -> list[tuple[int, bool]]:
        """The shuttles that lead there: each card, and whether it goes home."""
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
        """One position for all that differ from this one by shuttles of cards that are not safe."""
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
