"""What happens when an unknown card shows."""

from collections.abc import Iterator

from tutor.search import bits
from tutor.search.position import Deal, Position
from tutor.search.steps import stepper


def unknown_cards(deal: Deal, position: Position) -> list[int]:
    known = position.freed | position.locked | deal.stock_cards
    return [card for card in range(52) if not known >> card & 1]


def show(deal: Deal, position: Position, cards: Iterator[int]) -> tuple[Deal, Position]:
    """The settled position once the cards that are showing have been taken from `cards`."""
    shown = position.copy()
    if position.turning:
        column = position.turning - 1
        columns = list(deal.columns)
        columns[column] = (*columns[column][: position.depth(column) - 1], next(cards))
        deal = Deal(columns, deal.stock, deal.draw)
        shown.turn_up(deal, column)
    elif position.looking:
        slots = [slot for slot in range(24) if position.slots >> slot & 1]
        if position.redeals == bits.UNLIMITED:
            shown.waste = 0  # the look goes on to the end of the stock
        else:
            slots = slots[max(position.waste - deal.draw, 0) : position.waste]
        stock = list(deal.stock)
        for slot in slots:
            if stock[slot] == bits.UNKNOWN:
                stock[slot] = next(cards)
        deal = Deal(deal.columns, stock, deal.draw)
        shown.looking = False
    shown.settle()
    return deal, shown


def nothing_can_show(deal: Deal, position: Position, limit: int = 20_000) -> bool:
    """Whether it is proved, within so many positions, that no unknown card can ever come into play."""
    seen, waiting = set(), [position]
    while waiting and len(seen) < limit:
        position = waiting.pop()
        if position.turning or position.looking:
            return False
        if position.key() not in seen:
            seen.add(position.key())
            waiting += stepper().steps(deal, position, True)
    return not waiting
