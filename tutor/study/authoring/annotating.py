"""The author's actions on what a step says. Each raises `MessageError` for what cannot be done."""

from contextlib import suppress
from typing import Any

from tutor.rules import parse_move
from tutor.rules.notation import MARK_NAMES
from tutor.rules.referee import resolve
from tutor.script import GameError
from tutor.script.edit import edits
from tutor.script.edit.manuscript import Wording
from tutor.script.syntax.spelling import inline
from tutor.study.authoring.addresses import address_of
from tutor.study.authoring.editing import EditSession
from tutor.study.authoring.recording import played
from tutor.study.authoring.table_claims import claims_for
from tutor.study.notes import Remark
from tutor.text import Message, MessageError, meaning


def write(session: EditSession, key: str, text: str) -> None:
    """Set `say`, `section`, `ask`, `title` or `summary` in the author's language."""
    if not text.strip():
        raise MessageError(Message("editor.needs-text"))
    if text == session.text(key):
        return
    wording, game = Wording({session.lang: text}), session.game
    if key in ("title", "summary"):
        session.change(edits.set_keys(game, {(): {key: wording}}))
    elif key == "ask":
        session.set_keys(played(session), {key: wording})
    else:
        _set(session, key, {key: wording}, {key: wording.value(game.language)})
    session.say(f"editor.set-{key}")


def rewrite(session: EditSession, text: str) -> None:
    """Take the commentary from a text box, in which deleting all of it erases it."""
    if text.strip():
        write(session, "say", text.strip("\n"))
    elif session.text("say"):
        erase(session, "say")


def keep_typing(session: EditSession) -> None:
    """When the editor ends in the middle of a commentary, take as much as there is."""
    typing, session.typing = session.typing, None
    if typing and typing().strip():
        with suppress(GameError):
            rewrite(session, typing())


def more(session: EditSession, text: str) -> None:
    """One more paragraph of commentary."""
    old = session.text("say")
    write(session, "say", f"{old}\n\n{text}" if old and text.strip() else text)


def draft(session: EditSession, _: str) -> None:
    """The coach's reason for the last move, after any commentary that it has."""
    from tutor.study.authoring.engine_notes import reasons_for, worded

    step = played(session)
    assert step.move
    wording = worded(reasons_for(step.before, step.move), [session.lang])
    if not wording or wording.versions[session.lang] in session.text("say"):
        raise MessageError(Message("editor.no-draft"))
    more(session, wording.versions[session.lang])
    session.notes[-1] = Remark(Message("editor.drafted", text=wording.versions[session.lang]))


def mark(session: EditSession, word: str) -> None:
    step = played(session)
    name = MARK_NAMES.get(word) or meaning(word, "typed-mark")
    if name is None:
        raise MessageError(Message("editor.mark-what"))
    session.set_keys(step, {"mark": name})
    session.say("editor.marked", move=step.move, mark=Message(f"table.{name}"))


def accept(session: EditSession, text: str) -> None:
    """A further right answer to the last move's question."""
    step = played(session)
    move = resolve(step.before, parse_move(text), bare=True)
    step.before.play(move)
    answers = list(dict.fromkeys((*step.accept, move)))
    session.set_keys(step, {"accept": list(map(str, answers))})
    session.say("editor.accepted", moves=answers)


def pin(session: EditSession, facts: str) -> None:
    """State facts of the present table as claims, which `check` then holds the file to."""
    claims = claims_for(session.here, session.step_for("claims"), facts)
    _set(session, "claims", {"expect": claims}, {"expect": claims})
    session.say("editor.pinned", claims=inline(claims)[1:-1])


def erase(session: EditSession, word: str) -> None:
    """Of a text, only the author's language goes."""
    key = meaning(word, "typed-part")
    if key is None:
        raise MessageError(Message("editor.erase-what"))
    step, is_text = session.step_for(key), key in ("say", "section", "ask")
    if not step or not (session.text(key) if is_text else getattr(step, key)):
        raise MessageError(Message("editor.nothing-to-erase"))
    name = "expect" if key == "claims" else key
    session.change(
        edits.drop_key(session.game, address_of(session.game, step), name, session.lang if is_text else None)
    )
    session.say("editor.erased")


def _set(session: EditSession, key: str, changes: dict[str, Any], note: dict[str, Any]) -> None:
    """On the step here or, at a deal with no note yet, as a new one."""
    if step := session.step_for(key):
        session.set_keys(step, changes)
    else:
        session.change(edits.add_steps(session.game, (0,), [note]))
