"""Facts of a table, as the claims that stand under `expect`."""

import re
from collections.abc import Callable
from typing import Any

from tutor.rules import COLUMNS, IllegalMove, Table, parse_move
from tutor.rules.notation import excerpt
from tutor.script import Step
from tutor.script.edit.write import row
from tutor.script.syntax.spelling import Verbatim, inline
from tutor.study.stops import Stop
from tutor.text import Message, MessageError, meaning

_COLUMN_NUMBERS = {str(number): number for number in COLUMNS}


def claims_for(here: Stop, step: Step | None, facts: str) -> dict[str, Any]:
    """Claims about the table for words such as `3 4 hidden 6 waste`. No words mean what the move changed."""
    words = re.findall(r"[^\s,]+", facts.lower()) or _changed(here)
    claims: dict[str, Any] = {}
    table, key = here.table, "columns"
    for index, word in enumerate(words):
        if word in _COLUMN_NUMBERS:
            key = key if key in _OF_A_COLUMN else "columns"
            claims.setdefault(key, {})[int(word)] = _OF_A_COLUMN[key](table, int(word))
            continue
        if (meant := meaning(word, "typed-claim")) is None:
            raise MessageError(Message("editor.pin-what", text=excerpt(word)))
        key, rest = meant, words[index + 1 :]
        if key == "illegal":
            return claims | {key: _illegal(table, step, " ".join(rest))}
        if key in _OF_THE_TABLE:
            claims[key] = _OF_THE_TABLE[key](table)
        elif not rest or rest[0] not in _COLUMN_NUMBERS:
            claims[key] = {number: _OF_A_COLUMN[key](table, number) for number in COLUMNS}
    return claims


def _changed(here: Stop) -> list[str]:
    if not here.played:
        return ["columns"]
    before, after = here.played.before, here.table
    words = [str(number) for number in COLUMNS if before.column(number) != after.column(number)]
    return words + [
        pile for pile in ("foundations", "waste") if getattr(before, pile) != getattr(after, pile)
    ]


def _illegal(table: Table, step: Step | None, text: str) -> Verbatim:
    written = parse_move(text)
    if not (written.move or written.onto):
        raise MessageError(Message("rules.needs-target", card=written.card))
    try:
        table.play(written)
    except IllegalMove:
        earlier = [claim.value for claim in step.claims if claim.key == "illegal"] if step else []
        return _listed([*earlier, written])
    raise MessageError(Message("editor.pin-legal", move=written))


def _winnable(table: Table) -> bool:
    from tutor.search import proof

    verdict = proof(table).verdict
    if verdict == "unknown":
        raise MessageError(Message("editor.pin-undecided"))
    return verdict == "winnable"


def _listed(moves: list[Any]) -> Verbatim:
    return Verbatim(inline(list(dict.fromkeys(map(str, moves)))))


_OF_A_COLUMN: dict[str, Callable[[Table, int], Any]] = {
    "columns": lambda table, number: row(table.column(number).up),
    "hidden": lambda table, number: table.column(number).hidden,
}
_OF_THE_TABLE: dict[str, Callable[[Table], Any]] = {
    "foundations": lambda table: row(table.foundation_tops),
    "waste": lambda table: row(table.waste[-1:]),
    "turned_up": lambda table: table.turned_up,
    "only_moves": lambda table: _listed(table.choices()),
    "won": lambda table: table.won,
    "winnable": _winnable,
}
