"""A set of positions that knows when one waste is at least as good as another."""

from array import array

from tutor.search.core import arrays, bits
from tutor.search.core.position import Position


class Memo:
    """An open-addressing table of exact keys. Positions with the same cards share a probe sequence."""

    def __init__(self, draw: int) -> None:
        self._draw = draw
        self.count = 0
        self._allocate(256)

    def _allocate(self, capacity: int) -> None:
        self.capacity = capacity
        self._array = array("Q", [0]) * capacity
        self._keys = arrays.words(self._array)

    def holds(self, position: Position, better: bool) -> bool:
        """Whether it holds a position that is at least as good as this one; or, if not `better`, as bad."""
        cards = position.cards_key()
        first = cards * bits.TIMINGS
        at = bits.scramble(cards) & (self.capacity - 1)
        while self._keys[at]:
            if first <= self._keys[at] < first + bits.TIMINGS:
                timing = self._keys[at] - first
                redeals, waste = timing // bits.WASTES, timing % bits.WASTES
                if better and self._draws_to(redeals, waste, position.redeals, position.waste, position.size):
                    return True
                if not better and self._draws_to(
                    position.redeals, position.waste, redeals, waste, position.size
                ):
                    return True
            at = (at + 1) & (self.capacity - 1)
        return False

    def _draws_to(self, redeals: int, waste: int, redeals_after: int, waste_after: int, size: int) -> bool:
        """Whether drawing alone leads from one waste to the other, with as many redeals left or more."""
        if redeals < redeals_after:
            return False
        if waste_after == size or (waste_after >= waste and (waste_after - waste) % self._draw == 0):
            return True
        return waste_after % self._draw == 0 and (redeals > redeals_after or redeals == bits.UNLIMITED)

    def bytes_needed(self) -> int:
        """Growing holds the old table beside one of twice its size."""
        return self.capacity * (24 if self.count * 16 >= self.capacity * 9 else 8)

    def add(self, position: Position) -> None:
        if self.count * 8 >= self.capacity * 5:
            self._grow()
        self._insert(position.key())
        self.count += 1

    def _insert(self, key: int) -> None:
        at = bits.scramble(key // bits.TIMINGS) & (self.capacity - 1)
        while self._keys[at]:
            at = (at + 1) & (self.capacity - 1)
        self._keys[at] = key

    def _grow(self) -> None:
        old_array = self._array
        self._allocate(2 * self.capacity)
        old = arrays.words(old_array)
        for at in range(self.capacity // 2):
            if old[at]:
                self._insert(old[at])
