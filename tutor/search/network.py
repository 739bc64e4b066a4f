"""A small network that tells the chance of winning from what can be seen. It learned by playing itself.

All sums are whole numbers, so every machine and both builds give the same value. The first layer's sums are
kept between calls, since the next position mostly switches on the same rows.
"""

from array import array

from tutor.search import bits
from tutor.search.features import ROWS, SLOTS, Features
from tutor.search.position import Deal, Position

WIDTH, NARROW, HEADS = 64, 32, 4  # the two layers; the second comes once for 0, 1, 2 and more redeals left
SCALE = 512  # a weight of 1.0, and a value of one logit
SIZES = (ROWS * WIDTH, HEADS * NARROW * WIDTH, HEADS * NARROW, HEADS * NARROW)
_NO_ROWS = array("H", [0]) * SLOTS


class Network:
    def __init__(self, weights: "array[int]") -> None:
        """`weights` holds, in SIZES, the rows, the second layer, its biases and the output layer."""
        if len(weights) != sum(SIZES):
            raise ValueError("the weights do not fit the features")
        self._weights = weights
        self._second, self._biases, self._output = SIZES[0], sum(SIZES[:2]), sum(SIZES[:3])
        self._features = Features()
        self._rows = [0] * 350
        self._sums = [0] * 64
        self._active = [0] * 64

    def rows(self, deal: Deal, position: Position) -> "array[int]":
        """The network's input, for training."""
        self._read(deal, position)
        rows = _NO_ROWS[:]
        self._copy_rows(rows)
        return rows

    def _copy_rows(self, rows: "array[int]") -> None:
        for slot in range(350):
            rows[slot] = self._features.rows[slot]

    def _read(self, deal: Deal, position: Position) -> None:
        if deal.draw == 1 and position.redeals == bits.UNLIMITED:
            position = position.with_safe_stock_home(deal)
        self._features.read(deal, position)

    def value(self, deal: Deal, position: Position) -> int:
        """The logit of the chance of winning, times SCALE, for a settled position."""
        self._read(deal, position)
        for slot in range(350):
            if self._rows[slot] != self._features.rows[slot]:
                self._swap(self._rows[slot] * 64, self._features.rows[slot] * 64)
                self._rows[slot] = self._features.rows[slot]
        for unit in range(64):
            self._active[unit] = max(self._sums[unit], 0)
        total = 0
        head = min(position.redeals, 3) * 32
        for unit in range(head, head + 32):
            inner = (self._dot(self._second + unit * 64) >> 9) + self._weights[self._biases + unit]
            total += max(inner, 0) * self._weights[self._output + unit]
        return total >> 9

    def _swap(self, old: int, new: int) -> None:
        for unit in range(64):
            self._sums[unit] += self._weights[new + unit] - self._weights[old + unit]

    def _dot(self, first: int) -> int:
        total = 0
        for unit in range(64):
            total += self._active[unit] * self._weights[first + unit]
        return total
