"""Putting one typed pile on a table that is being entered. Each function raises `MessageError`."""

import re
from dataclasses import replace
from itertools import pairwise

from tutor.rules import DECK, UNKNOWN, Cards, Column, Table, card_of
from tutor.rules.shorthand import parse_unspaced_cards
from tutor.study.unknown_cards import refuse_taken
from tutor.text import Message, MessageError, spellings

_FACE_DOWN = re.compile(r"([0-9]{1,2})(?:\s*/|\s|$)|/")


def with_column(table: Table, number: int, text: str) -> Table:
    counted = _FACE_DOWN.match(text)
    hidden = int(counted[1] or 0) if counted else 0
    up = _open_cards(text[counted.end() :] if counted else text)
    if hidden >= number:
        raise MessageError(Message("deal.too-hidden", column=number, n=hidden, most=number - 1))
    if hidden and not up:
        raise MessageError(Message("entry.none-open"))

    def holding(column: Column) -> Table:
        return replace(table, columns=(*table.columns[: number - 1], column, *table.columns[number:]))

    refuse_taken(holding(Column()), up)
    return checked(holding(Column((UNKNOWN,) * hidden, up)))


def with_foundations(table: Table, text: str) -> Table:
    tops = _open_cards(text)
    ranks = {card.suit: card.rank for card in tops}
    if len(ranks) < len(tops):
        raise MessageError(Message("deal.foundation-tops"))
    cards = tuple(card_of(rank, top.suit) for top in tops for rank in range(1, top.rank + 1))
    refuse_taken(replace(table, foundations=(0, 0, 0, 0)), cards)
    return checked(replace(table, foundations=tuple(ranks.get(suit, 0) for suit in range(4))))


def with_waste(table: Table, text: str) -> Table:
    cards = _open_cards(text)
    refuse_taken(replace(table, waste=()), cards)
    return checked(replace(table, waste=cards))


def checked(table: Table) -> Table:
    for number, column in enumerate(table.columns, 1):
        for under, card in pairwise(column.up):
            if not card.fits_on(under):
                raise MessageError(Message("deal.bad-run", card=card, under=under, column=number))
    if left_over(table) < 0:
        raise MessageError(Message("entry.too-many", n=len(DECK) - left_over(table)))
    return table


def left_over(table: Table) -> int:
    return len(DECK) - len(list(table.cards()))


def says_nothing(text: str) -> bool:
    return text.strip().lower() in ("-", *spellings("typed.nothing"))


def _open_cards(text: str) -> Cards:
    cards = () if says_nothing(text) else parse_unspaced_cards(text)
    if UNKNOWN in cards:
        raise MessageError(Message("entry.name-all"))
    return cards
