"""Reading `expect`. Whether a claim is true is for `tutor.coach.claims` to say."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from tutor.rules import WrittenMove
from tutor.rules.layout import DEALT_FACE_DOWN
from tutor.script.game import Claim
from tutor.script.read.fields import Fields
from tutor.script.syntax.nodes import YamlNode, is_null


def _all_moves(fields: Fields, node: YamlNode) -> tuple[WrittenMove, ...] | None:
    faults = len(fields.report)
    moves = tuple(move for move, _ in fields.moves(node) if move)
    return moves if len(fields.report) == faults else None


_READERS: dict[str, Callable[[Fields, YamlNode], Any]] = {
    "columns": Fields.cards,
    "hidden": lambda fields, node: fields.number(node, 0, DEALT_FACE_DOWN),
    "foundations": Fields.cards,
    "waste": Fields.cards,
    "turned_up": lambda fields, node: fields.number(node, 0, 52),
    "only_moves": _all_moves,
    "won": Fields.truth,
    "winnable": Fields.truth,
}
CLAIM_KEYS = (*_READERS, "illegal")


def read_claims(fields: Fields, node: YamlNode) -> tuple[Claim, ...]:
    """Read `expect`. Whether the claims are true is for the coach to say."""
    return tuple(claim for claim in _claims(fields, node) if claim.value is not None)


def _claims(fields: Fields, node: YamlNode) -> Iterator[Claim]:
    for key, value in fields.keyed(node, CLAIM_KEYS).items():
        if key == "illegal":
            # A wrong `shows` is refused too, but does not make its move an illegal one.
            yield from (Claim(key, replace(m, shows=None), span) for m, span in fields.moves(value) if m)
        elif key in ("columns", "hidden"):
            for _, number, stated in fields.entries(value):
                if (column := fields.number(number, 1, 7)) and not is_null(stated):
                    yield Claim(key, _READERS[key](fields, stated), stated.span, column)
        else:
            yield Claim(key, _READERS[key](fields, value), value.span)
