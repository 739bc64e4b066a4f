"""Moves, and the ways in which they fail. A move names a card and its destination, never its source."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from tutor.rules.cards import UNKNOWN, Card
from tutor.text import Message, MessageError


class IllegalMove(MessageError):
    """The move cannot be played. The message says why, and names no card that is still unseen."""


class UnreadableMove(IllegalMove):
    """The text is not a move."""


class AmbiguousMove(IllegalMove):
    """The text fits more than one move."""


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    kind: Literal["column", "foundation", "draw", "redeal"]
    card: Card = UNKNOWN  # a run is named by the card that leads it
    column: int = 0  # the destination, 1 to 7, if the kind is "column"

    @property
    def turns_stock(self) -> bool:
        return self.kind in ("draw", "redeal")

    def message(self, spoken: bool = False) -> Message:
        suffix = "-spoken" if spoken and not self.turns_stock else ""
        return Message(f"cards.{self.kind}{suffix}", card=self.card, column=self.column)

    def __repr__(self) -> str:
        return self.kind if self.turns_stock else f"{self.card} to {self.column or 'F'}"


DRAW = Move("draw")
REDEAL = Move("redeal")


@cache
def to_column(card: Card, column: int) -> Move:
    return Move("column", card, column)


@cache
def to_foundation(card: Card) -> Move:
    return Move("foundation", card)
