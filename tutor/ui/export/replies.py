"""The referee's reply to every move that can be clicked at a question, so that the page needs no rules."""

from collections.abc import Iterable

from tutor.rules import COLUMNS, DRAW, Card, Move, Table, to_column, to_foundation
from tutor.rules.referee import refusal
from tutor.text import Message
from tutor.ui.as_json import Json
from tutor.ui.export.encoding import text_json, worded
from tutor.ui.web.encoding import card_code

_FIRST = ord("0")
_LEFT_TO_THE_PAGE = ("card", "column")


class Replies:
    """Each reply is one character, which numbers its reason; the first stands for a legal move.

    The page fills in the card and the column. That leaves some two hundred reasons, however long the game.
    """

    def __init__(self) -> None:
        self._numbers: dict[Message | None, int] = {None: 0}

    def at(self, table: Table) -> Json:
        """For each card in sight its replies, the foundation's and then the columns'; and the stock's."""
        piles = (
            table.waste[-table.rules.draw :],
            table.foundation_tops,
            *(column.up for column in table.columns),
        )
        return {"cards": self._by_card(table, piles), "stock": self._reply(table, table.stock_move or DRAW)}

    def for_covered(self, table: Table) -> Json | None:
        """Only those of the waste's fan, whose cards look playable. All at every move would be too many."""
        return self._by_card(table, [table.waste[-table.rules.draw : -1]]) or None

    def json(self) -> list[Json | None]:
        return [text_json(worded(reason)) if reason else None for reason in self._numbers]

    def _by_card(self, table: Table, piles: Iterable[Iterable[Card]]) -> Json:
        return {
            card_code(card): self._reply(table, to_foundation(card))
            + "".join(self._reply(table, to_column(card, column)) for column in COLUMNS)
            for pile in piles
            for card in pile
            if card.known
        }

    def _reply(self, table: Table, move: Move) -> str:
        reason = refusal(table, move)
        if reason:
            facts = {name: f"{{{name}}}" if name in _LEFT_TO_THE_PAGE else f for name, f in reason.facts}
            reason = Message(reason.code, **facts)
        return chr(_FIRST + self._numbers.setdefault(reason, len(self._numbers)))
