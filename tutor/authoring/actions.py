"""Everything that an author can do, in any editor: one row each, in the order of the help."""

from collections.abc import Callable
from functools import partial

from tutor.authoring import edit_moves, edit_text
from tutor.authoring.editing import Editing
from tutor.authoring.new_file import placeholder_title
from tutor.play.actions import ACTIONS, Action, by_name
from tutor.play.events import LAST_LEVEL, Events
from tutor.play.session import Session
from tutor.text import Voice


def _editing(session: Session) -> Editing:
    assert isinstance(session.activity, Editing)
    return session.activity


def _edit(
    name: str,
    keys: str,
    edit: Callable[[Editing, str], Events],
    offered: Callable[[Editing], object] = lambda _: False,
    prompted: Callable[[Editing], str | None] = lambda _: None,
) -> Action:
    return Action(
        name,
        keys,
        lambda session, argument: edit(_editing(session), argument),
        lambda session: offered(_editing(session)),
        lambda session: prompted(_editing(session)),
    )


def _text(name: str, keys: str, key: str, offered: Callable[[Editing], object] = lambda _: False) -> Action:
    """An action that sets a short text. Its prompt starts with the text that is there."""
    return _edit(
        name, keys, partial(edit_text.write, key=key), offered, lambda e: " ".join(e.text(key).split())
    )


def _own_title(editing: Editing) -> str:
    """The title, or nothing if `new` or `annotate` made it up."""
    title = " ".join(editing.text("title").split())
    made_up = placeholder_title(editing.game_file.path), Voice.of([editing.lang]).say("lesson.title")
    return "" if title in made_up else title


def _at_move(editing: Editing) -> object:
    return editing.here.played


def _blank(_: Editing) -> str:
    return ""


_SAVE = _edit("edit-save", "ctrl+s", edit_moves.save, lambda e: e.game_file.unsaved)
_ON_THE_STEP = (
    _edit("say", "c", edit_text.say, lambda _: True),
    _edit("more", "", edit_text.more),
    _edit("draft", "C", edit_text.add_reason, _at_move),
    _text("edit-section", "S", "section", _at_move),
    _edit("mark", "exclamation_mark", edit_text.mark, _at_move, _blank),
    _text("ask", "a", "ask", _at_move),
    _edit("accept", "A", edit_text.accept, prompted=_blank),
    _edit("pin", "i", edit_text.pin, _at_move, _blank),
    _edit("highlight", "H", edit_text.point, prompted=_blank),
    _edit("erase", "e", edit_text.erase, prompted=_blank),
    _edit("title", "T", partial(edit_text.write, key="title"), prompted=_own_title),
    _text("summary", "", "summary"),
)
ANNOTATIONS = (*_ON_THE_STEP, _SAVE)  # these leave the table as it is
EDITS = (
    *_ON_THE_STEP,
    _edit("shows", "", edit_moves.correct, prompted=_blank),
    _edit("delete", "delete ctrl+d", edit_moves.delete, _at_move),
    _edit("remove", "ctrl+x", edit_moves.remove),
    _edit("replace", "R", edit_moves.replace, prompted=_blank),
    _edit("insert", "I", edit_moves.insert, prompted=_blank),
    _edit("untranslated", "N", edit_text.next_untranslated, lambda e: e.lang != e.game.language),
    _edit("promote", "P", edit_moves.promote, lambda e: e.here.replaces),
    _edit("edit-finish", "F", edit_moves.finish),
    _edit("edit-undo", "u ctrl+z", edit_moves.undo, lambda e: e.past),
    _edit("edit-redo", "U ctrl+y", edit_moves.redo),
    _SAVE,
)
# The order in which edits are offered.
MOST_USEFUL_EDITS = (
    "edit-save",
    "say",
    "untranslated",
    "promote",
    "edit-undo",
    "draft",
    "mark",
    "ask",
    "pin",
    "edit-section",
    "delete",
)


def _whole_hint(session: Session, level: str) -> Events:
    return session.coaching.hint(session.activity, level or str(LAST_LEVEL))


# `u` undoes an edit here, `c` writes commentary, and an author has no use for half a hint.
_CHANGED = {
    "back": by_name(ACTIONS, "back")._replace(name="edit-back", keys="left b backspace"),
    "section": by_name(ACTIONS, "section")._replace(name="next-section"),
    "hint": by_name(ACTIONS, "hint")._replace(name="whole-hint", run=_whole_hint),
    "name": by_name(ACTIONS, "name")._replace(name="edit-name"),
    "rank": by_name(ACTIONS, "rank")._replace(keys=""),
    "winnable": by_name(ACTIONS, "winnable")._replace(keys="W"),
}
_LEFT_OUT = (
    "warn",
    "finish",
    "retry",
    "demo",
    "onward",
    "reveal",
    "quiz",
    "auto",
    "review",
    "save",
    "redo",
    "course",
)
# The player's actions that an editor keeps.
READING = tuple(_CHANGED.get(action.name, action) for action in ACTIONS if action.name not in _LEFT_OUT)
