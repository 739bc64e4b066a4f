"""The stock cards that drawing alone can bring to the top of the waste."""

from tutor.search.core import bits
from tutor.search.core.position import Deal, Position


class Stock:
    """Scratch space, which `walk` fills for one position."""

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
        position.waste, position.draws = self._index[card] + 1, self._draws[card]
        if self._draws[card] > self._draws_left and position.redeals != bits.UNLIMITED:
            position.redeals -= 1

    def take(self, position: Position, card: int) -> None:
        self.draw_to(position, card)
        position.waste -= 1
        position.size -= 1
        position.slots &= ~(1 << self._slot[position.waste])
