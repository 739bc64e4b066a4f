"""Naming a card that lies open but that the deal leaves unknown, as at a real table."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from operator import attrgetter

from tutor.rules import UNKNOWN, UNSEEN, Card, Cards, Column, Table
from tutor.study.stops import Stop
from tutor.text import Message, MessageError


def name_open_cards(table: Table, cards: Cards) -> Table:
    """The table with unknown open cards named: one for the first such place, or several for the waste."""
    place = (table.unnamed_places() or [0])[0]
    pile = table.column(place).up if place else table.waste
    pairs = list(zip(pile[-len(cards) :], cards, strict=False))
    if not table.unnamed_places() and all(there.known for there, _ in pairs):
        raise MessageError(Message("naming.nothing"))
    if not 1 <= len(cards) <= len(pile):
        raise MessageError(Message("player.name-one"))
    for there, card in pairs:
        if there.known and card.known and there != card:
            raise MessageError(Message("naming.other", card=there))
    refuse_taken(table, tuple(card for there, card in pairs if not there.known))
    pile = pile[: -len(cards)] + tuple(there if there.known else card for there, card in pairs)
    if not place:
        return replace(table, waste=pile)
    columns = list(table.columns)
    columns[place - 1] = Column(table.column(place).down, pile)
    return replace(table, columns=tuple(columns))


def refuse_taken(table: Table, cards: Cards) -> None:
    for card in filter(attrgetter("known"), cards):
        if cards.count(card) > 1:
            raise MessageError(Message("naming.twice", card=card))
        if card in table.cards():
            raise MessageError(
                Message("naming.taken", card=card, where=table.where(card), typed=str(card).lower())
            )


def swapping(one: Card, other: Card) -> Callable[[Card], Card]:
    return lambda card: {one: other, other: one}.get(card, card)


def swapped(table: Table, one: Card, other: Card) -> Table:
    """The table with two cards exchanged, or with one renamed if the other is not on it."""
    for card in filter(table.on_foundation, (one, other)):
        raise MessageError(Message("naming.on-foundation", card=card))
    return table.with_cards(tuple(map(swapping(one, other), table.cards())))


def name_in_deal(start: Table, path: list[Stop]) -> Table:
    """The deal with every card that the stops name. A stand-in for each is followed through the game."""
    if UNKNOWN not in start.cards():
        return start
    table = marked = start.filled_with(map(Card, count(UNSEEN + 1)))
    names: dict[Card, Card] = {}
    for stop in path:
        if stop.played and stop.played.move:
            table = table.after(stop.played.move)
        pairs = list(zip(table.cards(), stop.table.cards(), strict=True))
        names |= {card: named for card, named in pairs if named.known and not card.known}
        table = table.with_cards(tuple(names.get(card, card) for card, _ in pairs))
    return start.with_cards(
        tuple(card if card.known else names.get(card, UNKNOWN) for card in marked.cards())
    )
