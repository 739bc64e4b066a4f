"""A small network that tells the chance of winning from what can be seen. It learned by playing itself.

All sums are whole numbers, so every machine and both builds give the same value. The first layer's sums are
kept between calls, since the next position mostly switches on the same rows. So are recent values, since
rival plans often run into the same positions.
"""

import math
from array import array

from tutor.search.core import arrays, bits, constants
from tutor.search.core.features import ROWS, Features
from tutor.search.core.position import Deal, Position

SCALE = 1 << constants.SCALE_BITS  # a weight of 1.0, and a value of one logit
_CACHE_LINE = 64  # bytes
_RECENT_BITS = 16  # so many values are kept
_NO_ROWS = array("H", [0]) * constants.SLOTS
_UNITS = constants.HEADS * constants.NARROW
SIZES = (ROWS * constants.WIDTH, _UNITS * constants.WIDTH, _UNITS, _UNITS)


def chance_of(value: int) -> float:
    return 1 / (1 + math.exp(-value / SCALE))


def value_of(chance: float) -> int:
    return round(SCALE * math.log((chance + 1e-9) / (1 - chance + 1e-9)))


def _aligned(weights: "array[int]") -> "tuple[array[int], int]":
    """A padded copy, and the index of its first weight.

    That weight starts a cache line, so that a row takes two lines and not three.
    """
    padded = array("h", [0]) * (len(weights) + _CACHE_LINE)
    first = -padded.buffer_info()[0] % _CACHE_LINE // padded.itemsize
    padded[first : first + len(weights)] = weights
    return padded, first


def _fingerprint(deal: Deal, position: Position) -> int:
    """A hash of all that the features read. Unlike a position's key, it means the same in every deal."""
    word = bits.stir(position.freed) ^ position.home
    word = bits.stir(word) ^ (position.redeals * bits.WASTES + position.waste) * 2 + position.looking
    if deal.has_house_rule():
        word = bits.stir(word) ^ (position.crossed * 2 + deal.take_back) * 2 + deal.whole_runs
    for column in range(7):
        depth = position.depth(column)
        word = bits.stir(word) ^ (deal.dealt[8 * column + depth - 1] << 3 | depth if depth else 0)
    slots = position.slots
    while slots:
        word = bits.stir(word) ^ deal.in_slot[bits.lowest(slots)]
        slots &= slots - 1
    return bits.stir(word)


class Network:
    def __init__(self, weights: "array[int]") -> None:
        """`weights` holds, in SIZES, the rows, the second layer, its biases and the output layer."""
        if len(weights) != sum(SIZES):
            raise ValueError("the weights do not fit the features")
        padded, self._first = _aligned(weights)
        self._second = self._first + SIZES[0]
        self._biases = self._second + SIZES[1]
        self._output = self._biases + SIZES[2]
        self._arrays = [padded, array("Q", [0]) * (1 << _RECENT_BITS), array("i", [0]) * (1 << _RECENT_BITS)]
        self._weights = arrays.shorts(self._arrays[0])
        self._recent = arrays.words(self._arrays[1])  # fingerprints
        self._recent_values = arrays.ints(self._arrays[2])
        self._features = Features()
        self._rows = [0 for _ in range(16 * constants.LANES)]
        self._sums = [0 for _ in range(constants.WIDTH)]
        self._changed = [0 for _ in range(constants.LANES)]
        self._active = [0 for _ in range(constants.WIDTH)]
        self.remembered = 0  # how often a recent value was asked for again

    def rows(self, deal: Deal, position: Position) -> "array[int]":
        """The network's input, for training."""
        self._read(deal, position)
        rows = _NO_ROWS[:]
        slots = arrays.shorts(rows)
        for slot in range(constants.SLOTS):
            slots[slot] = self._features.rows[slot]
        return rows

    def _read(self, deal: Deal, position: Position) -> None:
        if position.stock_is_open(deal):
            position = position.with_safe_stock_home(deal)
        self._features.read(deal, position)

    def value(self, deal: Deal, position: Position) -> int:
        """The logit of the chance of winning, times SCALE, for a settled position."""
        fingerprint = _fingerprint(deal, position)
        entry = fingerprint >> 64 - _RECENT_BITS
        if self._recent[entry] == fingerprint:
            self.remembered += 1
        else:
            self._recent[entry], self._recent_values[entry] = fingerprint, self._judge(deal, position)
        return self._recent_values[entry]

    def _judge(self, deal: Deal, position: Position) -> int:
        """`value`, computed anew."""
        self._read(deal, position)
        self._find_changes()
        self._update_sums()
        total = 0
        head = min(position.redeals, constants.HEADS - 1) * constants.NARROW
        for unit in range(head, head + constants.NARROW):
            inner = self._dot(self._second + unit * constants.WIDTH) >> constants.SCALE_BITS
            total += max(inner + self._weights[self._biases + unit], 0) * self._weights[self._output + unit]
        return total >> constants.SCALE_BITS

    def _find_changes(self) -> None:
        """Sets, for each lane, a bit for each of its slots whose row differs from the last position's."""
        changed = self._changed
        for lane in range(constants.LANES):
            slots = 0
            for bit in range(16):
                slot = bit * constants.LANES + lane
                slots |= (self._rows[slot] != self._features.rows[slot]) << bit
            changed[lane] = slots
        self._changed = changed

    def _update_sums(self) -> None:
        """Takes the changed slots' old rows out of the first layer's sums, and adds their new ones."""
        sums = self._sums  # compiled, a copy that stays in the vector registers
        for word in range(
            constants.LANES // 4
        ):  # four lanes at a time, since the end of a loop is hard to guess
            slots = 0
            for lane in range(4):
                slots = slots << 16 | self._changed[4 * word + 3 - lane]
            while slots:
                bit = bits.lowest(slots)
                slots &= slots - 1
                slot = (bit & 15) * constants.LANES + 4 * word + (bit >> 4)
                old = self._first + self._rows[slot] * constants.WIDTH
                new = self._first + self._features.rows[slot] * constants.WIDTH
                self._rows[slot] = self._features.rows[slot]
                for unit in range(constants.WIDTH):
                    sums[unit] += self._weights[new + unit] - self._weights[old + unit]
        self._sums = sums
        for unit in range(constants.WIDTH):
            self._active[unit] = max(self._sums[unit], 0)

    def _dot(self, first: int) -> int:
        total = 0
        for unit in range(constants.WIDTH):
            total += self._active[unit] * self._weights[first + unit]
        return total
