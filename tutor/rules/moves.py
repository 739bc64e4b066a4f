"""Moves, and the ways in which they fail. A move names a card and its destination, never its source."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args

from tutor.rules.cards import UNKNOWN, Card, card_named
from tutor.text import Message, MessageError

MoveKind = Literal["column", "foundation", "draw", "redeal"]

_STANDARD_FORM = re.compile(r"(?P<stock>draw|redeal)|(?P<card>\S+) to (?:f|(?P<column>[1-7]))")


class IllegalMove(MessageError):
    """The move cannot be played. The message says why, and names no card that is still unseen."""


class UnreadableMove(IllegalMove):
    """The text is not a move."""


class AmbiguousMove(IllegalMove):
    """The text fits more than one move."""


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Move:
    kind: MoveKind
    card: Card  # a run is named by the card that leads it
    column: int  # the destination, 1 to 7, if the kind is "column"

    def __init__(self, kind: str, card: Card = UNKNOWN, column: int = 0) -> None:
        """From its parts, or from its standard form alone, such as `8D to 3`."""
        if kind not in get_args(MoveKind):
            kind, card, column = _parts_of(kind)
        object.__setattr__(self, "kind", kind)
        object.__setattr__(self, "card", card)
        object.__setattr__(self, "column", column)

    @property
    def turns_stock(self) -> bool:
        return self.kind in ("draw", "redeal")

    def message(self, spoken: bool = False) -> Message:
        suffix = "-spoken" if spoken and not self.turns_stock else ""
        return Message(f"cards.{self.kind}{suffix}", card=self.card, column=self.column)

    def __repr__(self) -> str:
        return self.kind if self.turns_stock else f"{self.card} to {self.column or 'F'}"


def _parts_of(text: str) -> tuple[str, Card, int]:
    if found := _STANDARD_FORM.fullmatch(" ".join(text.lower().split())):
        if found["stock"]:
            return found["stock"], UNKNOWN, 0
        if card := card_named(found["card"]):
            return ("column", card, int(found["column"])) if found["column"] else ("foundation", card, 0)
    raise UnreadableMove(Message("rules.not-standard", text=text))


DRAW = Move("draw")
REDEAL = Move("redeal")


@cache
def to_column(card: Card, column: int) -> Move:
    return Move("column", card, column)


@cache
def to_foundation(card: Card) -> Move:
    return Move("foundation", card)
