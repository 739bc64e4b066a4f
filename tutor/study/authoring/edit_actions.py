"""Everything that an author can do, in either editor: its words and its keys."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.study.actions import coaching
from tutor.study.actions.table import ACTIONS, Action
from tutor.study.authoring import annotating, recording
from tutor.study.authoring.editing import EditSession
from tutor.study.session import Session


class Edit(NamedTuple):
    name: str  # its line in the help is `editor.help-NAME`
    words: str  # typed: the English word, the German word, then other spellings
    keys: str  # pressed in the full screen, by Textual's names
    run: Callable[[EditSession, str], None]  # gets the rest of the line
    takes_argument: bool = True
    keeps_table: bool = True  # so that it need not be printed again


def _writing(key: str) -> Callable[[EditSession, str], None]:
    return lambda session, text: annotating.write(session, key, text)


EDITS = (
    Edit("say", "say sag sage", "c", _writing("say")),
    Edit("more", "more mehr", "", annotating.more),
    Edit("draft", "draft entwurf", "g", annotating.draft, takes_argument=False),
    Edit("section", "section abschnitt", "S", _writing("section")),
    Edit("mark", "mark zeichen", "exclamation_mark", annotating.mark),
    Edit("ask", "ask frage", "a", _writing("ask")),
    Edit("accept", "accept auch", "A", annotating.accept),
    Edit("pin", "pin fakt expect", "i", annotating.pin),
    Edit("erase", "erase entferne", "e", annotating.erase),
    Edit("title", "title titel", "T", _writing("title")),
    Edit("summary", "summary inhalt", "", _writing("summary")),
    Edit("shows", "shows zeigt name nenne", "", recording.correct, keeps_table=False),
    Edit(
        "delete",
        "delete lösche loesche",
        "x delete",
        recording.delete,
        takes_argument=False,
        keeps_table=False,
    ),
    Edit(
        "promote", "promote hauptlinie main", "P", recording.promote, takes_argument=False, keeps_table=False
    ),
    Edit(
        "finish", "finish abräumen abraeumen", "F", recording.finish, takes_argument=False, keeps_table=False
    ),
    Edit(
        "undo",
        "undo rückgängig rueckgaengig u",
        "u ctrl+z",
        recording.undo,
        takes_argument=False,
        keeps_table=False,
    ),
    Edit("redo", "redo wieder", "U ctrl+y", recording.redo, takes_argument=False, keeps_table=False),
    Edit("save", "save speichern", "ctrl+s", recording.save),
)


def find_edit(line: str) -> tuple[Edit, str] | None:
    """The edit that a typed line names, with its argument."""
    word, argument = [*line.lstrip("\ufeff").split(maxsplit=1), "", ""][:2]
    edit = next((edit for edit in EDITS if word.lower() in edit.words.split()), None)
    return (edit, argument.strip(" \t\r\n")) if edit and (edit.takes_argument or not argument) else None


def _whole_hint(session: Session, level: str) -> None:
    coaching.hint(session, level or str(coaching.LAST_LEVEL))


def _for_author(action: Action) -> Action:
    """`u` undoes an edit here, `c` writes commentary, and an author has no use for half a hint."""
    if action.name == "back":
        return action._replace(words=action.words.replace(",undo,u,", ","), keys="left backspace")
    if action.name == "section":
        return action._replace(words="next section,nächster abschnitt")
    if action.name == "winnable":
        return action._replace(keys="W")
    if action.name == "hint":
        return action._replace(run=_whole_hint, help_key="whole-hint")
    return action


_LEFT_OUT = ("finish", "retry", "onward", "reveal", "quiz", "auto", "review", "save", "redo", "name")
# The player's actions that an editor keeps.
PLAYER_ACTIONS = tuple(_for_author(action) for action in ACTIONS if action.name not in _LEFT_OUT)
