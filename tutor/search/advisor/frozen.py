"""A position with its deal as one hashable value, so that what is worked out about it can be remembered."""

from typing import NamedTuple

from tutor.search.core import bits
from tutor.search.core.position import Deal, Position, start


class FrozenPosition(NamedTuple):
    columns: tuple[tuple[int, ...], ...]
    stock: tuple[int, ...]
    draw: int
    home: int
    freed: int
    waste: int
    redeals: int
    looking: bool

    @classmethod
    def of(cls, deal: Deal, position: Position) -> "FrozenPosition":
        return cls(
            deal.columns(position.depths),
            deal.stock(position.slots),
            deal.draw,
            position.home,
            position.freed,
            position.waste,
            position.redeals,
            position.looking,
        )

    @property
    def unknown(self) -> int:
        return sum(cards.count(bits.UNKNOWN) for cards in (*self.columns, self.stock))

    def thaw(self) -> tuple[Deal, Position]:
        deal = Deal(self.columns, self.stock, self.draw)
        position = start(deal, self.home, self.freed, self.waste, self.redeals)
        position.looking = self.looking
        return deal, position
