"""Naming a card that lies open but that the deal leaves unknown, as at a real table."""

from dataclasses import replace
from itertools import count

from tutor.rules import UNKNOWN, UNSEEN, Card, Cards, Column, Table
from tutor.study.stops import Stop
from tutor.text import Message, MessageError


def name_open_cards(table: Table, cards: Cards) -> Table:
    """One card for the first place that needs one, or several for the waste, the playable one last."""
    places = table.unnamed_places()
    if not places:
        raise MessageError(Message("player.nothing-to-name"))
    place = places[0]
    pile = table.column(place).up if place else table.waste
    if not 1 <= len(cards) <= len(pile) or any(card.known for card in pile[-len(cards) :]):
        raise MessageError(Message("player.name-one"))
    for card in cards:
        if card.known and (card in table.cards() or cards.count(card) > 1):
            raise MessageError(Message("player.name-taken", card=card))
    pile = pile[: -len(cards)] + cards
    if not place:
        return replace(table, waste=pile)
    columns = list(table.columns)
    columns[place - 1] = Column(table.column(place).down, pile)
    return replace(table, columns=tuple(columns))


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
