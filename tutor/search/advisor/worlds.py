"""Worlds: the ways in which the unknown cards may lie, and what the player learns when one of them shows."""

import random
from collections.abc import Iterable, Iterator

from tutor.search.core import bits
from tutor.search.core.position import Deal, Position


def worlds(deal: Deal, position: Position, seed: int) -> list[Deal]:
    """Rotations of one shuffle. They put each unknown card in each place once, which takes out much luck."""
    known = position.freed | position.locked | deal.stock_cards
    cards = [card for card in range(52) if not known & bits.only(card)]
    random.Random(seed).shuffle(cards)
    return [filled(deal, cards[turn:] + cards[:turn]) for turn in range(max(len(cards), 1))]


def filled(deal: Deal, cards: Iterable[int]) -> Deal:
    """A *world*: the deal with these cards in its unknown places."""
    supply = iter(cards)
    return Deal([_filled(pile, supply) for pile in deal.columns], _filled(deal.stock, supply), deal.draw)


def _filled(pile: Iterable[int], supply: Iterator[int]) -> list[int]:
    return [next(supply) if card == bits.UNKNOWN else card for card in pile]


def showing(deal: Deal, position: Position, world: Deal) -> Deal:
    """The deal as the player knows it once the position's new cards have shown as they lie in the world."""
    if position.turning:
        column = position.turning - 1
        depth = position.depth(column)
        columns = list(deal.columns)
        columns[column] = (*columns[column][: depth - 1], world.dealt[8 * column + depth - 1])
        return Deal(columns, deal.stock, deal.draw)
    if not position.looking:
        return deal
    if position.redeals == bits.UNLIMITED:  # the look goes on to the end of the stock
        return Deal(deal.columns, world.stock, deal.draw)
    stock, slots = list(deal.stock), position.slots
    for index in range(position.waste):
        if index >= position.waste - deal.draw:
            stock[bits.lowest(slots)] = world.in_slot[bits.lowest(slots)]
        slots &= slots - 1
    return Deal(deal.columns, stock, deal.draw)


def shown(deal: Deal, position: Position) -> Position:
    """The settled position in a deal from `showing`."""
    new = position.copy()
    if new.turning:
        new.turn_up(deal, new.turning - 1)
        new.turning = 0
    if new.looking and new.redeals == bits.UNLIMITED:
        new.waste = 0
    new.looking = False
    new.settle()
    return new
