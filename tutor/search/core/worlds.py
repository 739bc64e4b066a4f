"""Worlds: the ways in which the unknown cards may lie, and what the player learns when one of them shows."""

import random
from functools import lru_cache

from tutor.search.core import bits
from tutor.search.core.position import Deal, Position


def worlds(deal: Deal, position: Position, seed: int) -> list[Deal]:
    """A batch of worlds: one shuffle of the unknown cards, in all its rotations.

    So each unknown card lies in each place once, which takes out much luck.
    """
    known = position.freed | position.locked | deal.stock_cards
    unknown = [card for card in range(52) if not known & bits.only(card)]
    cards = [unknown[place] for place in _shuffled(len(unknown), seed)]
    return [filled(deal, cards, turn) for turn in range(max(len(cards), 1))]


@lru_cache(maxsize=1024)
def _shuffled(count: int, seed: int) -> tuple[int, ...]:
    places = list(range(count))
    random.Random(seed).shuffle(places)
    return tuple(places)


def filled(deal: Deal, cards: list[int], first: int) -> Deal:
    """A *world*: the deal with these cards in its unknown places, from the `first` one on and round."""
    world, at = deal.copy(), first
    for column in range(7):
        for depth in range(deal.depths >> 4 * column & 15):
            if deal.dealt[8 * column + depth] == bits.UNKNOWN:
                world.name_in_column(column, depth, cards[at % len(cards)])
                at += 1
    for slot in range(deal.size):
        if deal.in_slot[slot] == bits.UNKNOWN:
            world.name_in_stock(slot, cards[at % len(cards)])
            at += 1
    return world


def turnings(deal: Deal, position: Position) -> list[Deal]:
    """The deal as the player may know it once a card has turned up: one for each unknown card."""
    unknown, column = bits.DECK & ~(position.freed | position.locked | deal.stock_cards), position.turning - 1
    deals = []
    while unknown:
        seen = deal.copy()
        seen.name_in_column(column, position.depth(column) - 1, bits.lowest(unknown))
        deals.append(seen)
        unknown &= unknown - 1
    return deals


def with_stock_of(deal: Deal, world: Deal) -> Deal:
    """The deal with its stock named as in the world."""
    seen = deal.copy()
    for slot in range(deal.size):
        seen.name_in_stock(slot, world.in_slot[slot])
    return seen


def showing(deal: Deal, position: Position, world: Deal) -> Deal:
    """The deal as the player knows it once the position's new cards have shown as they lie in the world."""
    if position.turning:
        seen, column = deal.copy(), position.turning - 1
        depth = position.depth(column) - 1
        seen.name_in_column(column, depth, world.dealt[8 * column + depth])
        return seen
    if not position.looking:
        return deal
    if position.redeals == bits.UNLIMITED:  # the look goes on to the end of the stock
        return with_stock_of(deal, world)
    seen, slots = deal.copy(), position.slots
    for index in range(position.waste):
        if index >= position.waste - deal.draw:
            seen.name_in_stock(bits.lowest(slots), world.in_slot[bits.lowest(slots)])
        slots &= slots - 1
    return seen


def shown(deal: Deal, position: Position) -> Position:
    """The position once its new cards have shown. `deal` comes from `showing`, and names them."""
    new = position.copy()
    if new.turning:
        new.turn_up(deal, new.turning - 1)
        new.turning = 0
    if new.looking and new.redeals == bits.UNLIMITED:
        new.waste = 0
    new.looking = False
    new.settle()
    return new
