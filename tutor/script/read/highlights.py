"""Reading `highlight`: cards, piles and moves."""

import re

from tutor.rules import Card, Move, UnreadableMove, parse_move
from tutor.rules.layout import Pile
from tutor.rules.notation import card_words, excerpt, parse_card
from tutor.script.game import Pointer
from tutor.script.read.fields import Fields
from tutor.script.syntax.nodes import YamlList, YamlNode
from tutor.text import Message, meaning, spellings

_COLUMN = re.compile(rf"(?:(?:{'|'.join(spellings('notation.column'))}) ?)?([1-7])")
_PILES: dict[str | None, Pile] = {"stock": "stock", "waste": "waste", "foundations": "foundation"}


def read_highlight(fields: Fields, node: YamlNode) -> tuple[Pointer, ...]:
    pointers: list[Pointer] = []
    for item in node.children if isinstance(node, YamlList) else [node]:
        try:
            pointers += parse_pointers(fields.scalar(item) or "")
        except UnreadableMove as error:
            fields.report.add(item.span, error.message)
    return tuple(dict.fromkeys(pointers))


def parse_pointers(text: str) -> list[Pointer]:
    """Read a `highlight`: entries parted by commas, or cards in a row. Raises `UnreadableMove`."""
    return [pointer for part in text.split(",") if part.strip() for pointer in _pointers(part)]


def _pointers(text: str) -> list[Pointer]:
    word = " ".join(text.lower().split())
    if column := _COLUMN.fullmatch(word):
        return [Pointer(pile=int(column[1]))]
    if pile := "foundation" if word in spellings("notation.up") else _PILES.get(meaning(word, "piles")):
        return [Pointer(pile=pile)]
    try:
        return _cards_or_move(text)
    except UnreadableMove:
        raise UnreadableMove(Message("file.bad-highlight", text=excerpt(text))) from None


def _cards_or_move(text: str) -> list[Pointer]:
    try:
        cards: list[Card] = [parse_card(word[0]) for word in card_words(text)]
    except UnreadableMove:
        written = parse_move(text)
        return [_arrow(written.move) if written.move else Pointer(written.card, onto=written.onto)]
    return [Pointer(card) for card in cards]


def _arrow(move: Move) -> Pointer:
    return Pointer(pile="stock") if move.turns_stock else Pointer(move.card, move.column or "foundation")
