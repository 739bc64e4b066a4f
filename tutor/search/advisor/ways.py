"""Ways: the orders in which a plan's advances can be made, and how much trouble each is for the player.

*Trouble* is counted in moves. Going round the stock is trouble only where redeals are free: under a pass
limit it costs chance instead, which the network knows.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tutor.search.advisor.planner import PlanNode
from tutor.search.core import bits
from tutor.search.core.advances import advance_finder
from tutor.search.core.position import Deal, Position

_MOST_ORDERS = 24
_PER_FETCH = 2  # a card that comes back from home must also return there
_PER_RETURN = 8  # and it looks foolish if the same plan has just put it up
_PER_STOCK_CARD = 3  # what it takes, on average, to come back for a card that is left in the stock


class Way(NamedTuple):
    advances: tuple[Position, ...]
    first_drawn: int | None  # the first card that it takes from the stock
    later_trouble: int  # all that does not depend on the draws and shuttles made so far

    @classmethod
    def of(cls, deal: Deal, root: Position, advances: tuple[Position, ...]) -> "Way":
        stock, free = list(deal.stock()), root.redeals == bits.UNLIMITED
        trouble = sent_home = waste = 0
        first_drawn = None
        for advance in advances:
            card, fetched = advance.card, advance.fetched
            if fetched and advance is not advances[0]:
                trouble += _PER_FETCH * bits.count(fetched) + _PER_RETURN * bits.count(fetched & sent_home)
            if advance.to_home:
                sent_home |= 1 << card
            if free and deal.stock_cards >> card & 1:
                place = stock.index(card)
                if first_drawn is None:
                    first_drawn = card
                else:
                    trouble += _draws(waste, place, len(stock), deal.draw)
                trouble -= _PER_STOCK_CARD
                waste = place
                del stock[place]
        return cls(advances, first_drawn, trouble)

    def usual_trouble(self, deal: Deal) -> float:
        """Wherever in the stock the player is: the first card is half a pass away, on average."""
        half_pass = 0 if self.first_drawn is None else deal.size / deal.draw / 2
        return half_pass + _PER_FETCH * bits.count(self.advances[0].fetched) + self.later_trouble

    def trouble(self, deal: Deal, position: Position) -> int:
        """From this very position. A move along the way takes one off, and no more off any other way."""
        trouble, first = self.later_trouble, self.advances[0]
        if self.first_drawn is not None:
            trouble += _draws(position.waste, deal.stock().index(self.first_drawn), position.size, deal.draw)
        if not first.looking:
            trouble += len(advance_finder().route(deal, position, first)) - 1
        return trouble


def ways_to(end: PlanNode, deal: Deal, root: Position) -> tuple[Way, ...]:
    """Of those that begin alike, only the easiest."""
    easiest: dict[object, Way] = {}
    ways = (Way.of(deal, root, order) for order in islice(_orders(end), _MOST_ORDERS))
    for way in sorted(ways, key=lambda way: (way.later_trouble, len(way.advances))):
        easiest.setdefault((way.advances[0].key(), way.first_drawn), way)
    return tuple(easiest.values())


def _orders(node: PlanNode) -> Iterator[tuple[Position, ...]]:
    if node.parent is None:
        yield ()
        return
    for parent, advance in [(node.parent, node.position), *node.other_parents]:
        for order in _orders(parent):
            yield *order, advance


def _draws(waste: int, place: int, size: int, draw: int) -> int:
    """Until the card at this place of the stock is on top, a redeal included."""
    ahead = place + 1 - waste
    if ahead >= 0 and (ahead % draw == 0 or place + 1 == size):
        return -(-ahead // draw)
    return -(-(size - waste) // draw) + 1 + -(-(place + 1) // draw)
