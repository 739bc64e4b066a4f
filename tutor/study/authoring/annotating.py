"""The author's actions on what a step says. Each raises `MessageError` for what cannot be done."""

from contextlib import suppress
from typing import Any

from tutor.rules import MARKS, parse_move
from tutor.rules.referee import resolve
from tutor.script import GameError, edits
from tutor.script.page import Wording
from tutor.script.spelling import inline
from tutor.study.authoring.desk import Desk
from tutor.study.authoring.grafting import address_of
from tutor.study.authoring.pins import claims_for
from tutor.study.authoring.recording import played
from tutor.study.notes import Remark
from tutor.text import Message, MessageError

_MARK_WORDS = {"gut": "good", "fragwürdig": "dubious", "fehler": "mistake", "patzer": "blunder"}
_MARK_WORDS |= {spelling: name for name, sign in MARKS.items() for spelling in (name, sign)}
_ERASABLE = {
    "say": ("say", "text", "kommentar"),
    "section": ("section", "abschnitt"),
    "ask": ("ask", "question", "frage"),
    "mark": ("mark", "zeichen"),
    "accept": ("accept", "auch"),
    "claims": ("pin", "claims", "expect", "fakt", "fakten"),
}


def write(desk: Desk, key: str, text: str) -> None:
    """Set `say`, `section`, `ask`, `title` or `summary` in the author's language."""
    if not text.strip():
        raise MessageError(Message("editor.needs-text"))
    if text == desk.text(key):
        return
    wording, game = Wording({desk.lang: text}), desk.game
    if key in ("title", "summary"):
        desk.change(edits.set_keys(game, {(): {key: wording}}))
    elif key == "ask":
        desk.change(edits.set_keys(game, {address_of(game, played(desk)): {key: wording}}))
    else:
        _set(desk, key, {key: wording}, {key: wording.value(game.language)})
    desk.say(f"editor.set-{key}")


def rewrite(desk: Desk, text: str) -> None:
    """Take the commentary from a text box, in which deleting all of it erases it."""
    if text.strip():
        write(desk, "say", text.strip("\n"))
    elif desk.text("say"):
        erase(desk, "say")


def keep_typing(desk: Desk) -> None:
    """When the editor ends in the middle of a commentary, take as much as there is."""
    typing, desk.typing = desk.typing, None
    if typing and typing().strip():
        with suppress(GameError):
            rewrite(desk, typing())


def more(desk: Desk, text: str) -> None:
    """One more paragraph of commentary."""
    old = desk.text("say")
    write(desk, "say", f"{old}\n\n{text}" if old and text.strip() else text)


def draft(desk: Desk, _: str) -> None:
    """The coach's reason for the last move, after any commentary that it has."""
    from tutor.study.authoring.drafts import reasons_for, worded

    step = played(desk)
    assert step.move
    wording = worded(reasons_for(step.before, step.move), [desk.lang])
    if not wording or wording.versions[desk.lang] in desk.text("say"):
        raise MessageError(Message("editor.no-draft"))
    more(desk, wording.versions[desk.lang])
    desk.notes[-1] = Remark(Message("editor.drafted", text=wording.versions[desk.lang]))


def mark(desk: Desk, word: str) -> None:
    step = played(desk)
    if word.lower() not in _MARK_WORDS:
        raise MessageError(Message("editor.mark-what"))
    desk.change(edits.set_keys(desk.game, {address_of(desk.game, step): {"mark": _MARK_WORDS[word.lower()]}}))
    desk.say("editor.marked", move=step.move, mark=Message(f"table.{_MARK_WORDS[word.lower()]}"))


def accept(desk: Desk, text: str) -> None:
    """A further right answer to the last move's question."""
    step = played(desk)
    move = resolve(step.before, parse_move(text), bare=True)
    step.before.play(move)
    answers = list(dict.fromkeys((*step.accept, move)))
    desk.change(edits.set_keys(desk.game, {address_of(desk.game, step): {"accept": list(map(str, answers))}}))
    desk.say("editor.accepted", moves=answers)


def pin(desk: Desk, facts: str) -> None:
    """State facts of the present table as claims, which `check` then holds the file to."""
    claims = claims_for(desk.here, desk.step_for("claims"), facts)
    _set(desk, "claims", {"expect": claims}, {"expect": claims})
    desk.say("editor.pinned", claims=inline(claims)[1:-1])


def erase(desk: Desk, word: str) -> None:
    """Of a text, only the author's language goes."""
    key = next((key for key, words in _ERASABLE.items() if word.lower() in words), None)
    if key is None:
        raise MessageError(Message("editor.erase-what"))
    step, is_text = desk.step_for(key), key in ("say", "section", "ask")
    if not step or not (desk.text(key) if is_text else getattr(step, key)):
        raise MessageError(Message("editor.nothing-to-erase"))
    name = "expect" if key == "claims" else key
    desk.change(edits.drop_key(desk.game, address_of(desk.game, step), name, desk.lang if is_text else None))
    desk.say("editor.erased")


def _set(desk: Desk, key: str, changes: dict[str, Any], note: dict[str, Any]) -> None:
    """On the step here or, at a deal with no note yet, as a new one."""
    if step := desk.step_for(key):
        desk.change(edits.set_keys(desk.game, {address_of(desk.game, step): changes}))
    else:
        desk.change(edits.add_steps(desk.game, (0,), [note]))
