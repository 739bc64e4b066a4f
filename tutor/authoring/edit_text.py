"""The editor's actions on commentary, marks and claims. Each raises `MessageError` if it cannot be done."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from tutor.authoring.addresses import address_of
from tutor.authoring.editing import Editing
from tutor.play.events import Events, Search, said
from tutor.play.searches import WeighMove
from tutor.play.stops import Stop, all_stops
from tutor.rules import COLUMNS, IllegalMove, Table, parse_move
from tutor.rules.notation import MARK_NAMES, excerpt
from tutor.rules.referee import legal_move
from tutor.script import GameError, Step, edits
from tutor.script.game_edit import Translations
from tutor.script.read.steps import parse_pointers
from tutor.script.syntax.spelling import Verbatim, inline
from tutor.script.writing import row
from tutor.text import Message, MessageError, Voice, language_name, meaning

if TYPE_CHECKING:
    from tutor.coach.comparison import Comparison


def write(editing: Editing, text: str, key: str) -> Events:
    return said(f"editor.set-{key}") if _set_text(editing, key, text) else []


def say(editing: Editing, text: str) -> Events:
    return write(editing, text, "say")


def take_typed(editing: Editing) -> Events:
    """Store the commentary that was being typed. An empty one erases it; if it is refused, typing goes on."""
    text = editing.typing() if editing.typing else ""
    if text.strip():
        events = say(editing, text.strip("\n"))
    else:
        events = erase(editing, "say") if editing.text("say") else []
    editing.typing = None
    return events


def rescue_typed(editing: Editing) -> None:
    """When the editor ends in the middle of a commentary, take as much as there is."""
    typing, editing.typing = editing.typing, None
    with suppress(GameError, MessageError):
        _set_text(editing, "say", typing().strip("\n") if typing else "")


def more(editing: Editing, text: str) -> Events:
    """Add a paragraph to the commentary."""
    return say(editing, _continued(editing, text))


def add_reason(editing: Editing, _: str) -> Events:
    """Add the coach's reason for the last move to its commentary, or the reason against it if it is weak."""
    from tutor.authoring.engine_notes import reasons_for

    step, voice = editing.move_step, Voice.of([editing.lang], "symbols")
    assert step.move

    def add(weighed: "Comparison") -> Events:
        weak = weighed.verdict == "worse" or (step.mark not in (None, "good") and weighed.drawbacks)
        text = " ".join(
            map(voice.word, [weighed.criticism] if weak else reasons_for(step.before, weighed.move))
        )
        if text in editing.text("say"):
            return said("player.cannot", "bad", why=Message("editor.no-draft"))
        _set_text(editing, "say", _continued(editing, text))
        return said("editor.drafted", text=text)

    return [Search(WeighMove(step.before, step.move), add)]


def point(editing: Editing, text: str) -> Events:
    """Highlight cards, piles and moves, in place of those so far."""
    pointers = list(dict.fromkeys(parse_pointers(text)))
    if not pointers:
        raise MessageError(Message("file.bad-highlight", text=text))
    if unseen := next((pointer for pointer in pointers if not pointer.in_sight(editing.here.table)), None):
        raise MessageError(Message("claim.not-in-sight", what=str(unseen)))
    keys = {"highlight": Verbatim(inline(list(map(str, pointers))))}
    _set(editing, "highlight", keys, keys)
    return said("editor.highlighted", what=list(map(str, pointers)))


def next_untranslated(editing: Editing, _: str) -> Events:
    """Go to the next stop whose text lacks the author's language, variations included, wrapping round."""
    stops = list(all_stops(editing.cursor.main[0]))
    after = stops.index(editing.here) + 1
    if not editing.cursor.jump(next(filter(editing.lacks_translation, stops[after:] + stops[:after]), None)):
        return said("editor.all-translated", "good", language=language_name(editing.lang))
    return []


def mark(editing: Editing, word: str) -> Events:
    step = editing.move_step
    name = MARK_NAMES.get(word) or meaning(word, "typed-mark")
    if name is None:
        raise MessageError(Message("editor.mark-what"))
    editing.set_keys(step, {"mark": name})
    return said("editor.marked", move=step.move, mark=Message(f"table.{name}"))


def accept(editing: Editing, text: str) -> Events:
    """Add a further right answer to the last move's question."""
    step = editing.move_step
    move = legal_move(step.before, text)
    answers = list(dict.fromkeys((*step.accept, move)))
    editing.set_keys(step, {"accept": list(map(str, answers))})
    return said("editor.accepted", moves=answers)


def pin(editing: Editing, facts: str) -> Events:
    """State facts of the present table as claims, which `check` then holds the file to."""
    claims = claims_for(editing.here, editing.step_for("claims"), facts)
    _set(editing, "claims", {"expect": claims}, {"expect": claims})
    return said("editor.pinned", claims=inline(claims)[1:-1])


def erase(editing: Editing, word: str) -> Events:
    """Remove a key of the step. Of a text, only the version in the author's language goes."""
    key = meaning(word, "typed-part")
    if key is None:
        raise MessageError(Message("editor.erase-what"))
    step, is_text = editing.step_for(key), key in ("say", "section", "ask")
    if not step or not (editing.text(key) if is_text else getattr(step, key)):
        raise MessageError(Message("editor.nothing-to-erase"))
    name = "expect" if key == "claims" else key
    editing.change(
        edits.drop_key(editing.game, address_of(editing.game, step), name, editing.lang if is_text else None)
    )
    return said("editor.erased")


def _continued(editing: Editing, text: str) -> str:
    old = editing.text("say")
    return f"{old}\n\n{text}" if old and text.strip() else text


def _set_text(editing: Editing, key: str, text: str) -> bool:
    """Set `say`, `section`, `ask`, `title` or `summary` in the author's language. False if it is the same."""
    if not text.strip():
        raise MessageError(Message("editor.needs-text"))
    if text == editing.text(key):
        return False
    wording, game = Translations({editing.lang: text}), editing.game
    if key in ("title", "summary"):
        editing.change(edits.set_keys(game, {(): {key: wording}}))
    elif key == "ask":
        editing.set_keys(editing.move_step, {key: wording})
    else:
        _set(editing, key, {key: wording}, {key: wording.value(game.language)})
    return True


def _set(editing: Editing, key: str, changes: dict[str, Any], note: dict[str, Any]) -> None:
    """Change the step here. At a deal that has no note yet, add the note instead."""
    if step := editing.step_for(key):
        editing.set_keys(step, changes)
    else:
        editing.change(edits.add_steps(editing.game, (0,), [note]))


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
