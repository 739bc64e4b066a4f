"""A session that edits: its file, the author's language, and the edits that can be taken back."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tutor.script import Game, Step, bundled_course, load
from tutor.script.edit import edits
from tutor.script.edit.game_file import GameFile
from tutor.script.edit.manuscript import Address
from tutor.study.authoring.addresses import address_of, place_of, stop_at
from tutor.study.cursor import Cursor
from tutor.study.session import Session
from tutor.text import Message, MessageError


class Version(NamedTuple):
    game: Game
    place: Address  # of a step at the cursor; empty at the deal


@dataclass(eq=False, kw_only=True)
class EditSession(Session):
    game_file: GameFile
    lang: str  # of the texts that the author writes
    past: list[Version] = field(default_factory=list)
    undone: list[Version] = field(default_factory=list)
    typing: Callable[[], str] | None = None  # gives the commentary that is being typed

    @property
    def game(self) -> Game:
        return self.study.game

    @property
    def completed(self) -> bool:
        """For its author a game has no end."""
        return False

    @property
    def place(self) -> Address:
        return place_of(self.game, self.here)

    @property
    def asking(self) -> bool:
        """Whether the line ends in a move that has left an open card without a name."""
        here, step = self.here, self.here.played
        places = set(here.table.unnamed_places())
        if not step or not step.move or here.next:
            return False
        return bool(places - set(step.before.unnamed_places())) or not all(c.known for c in step.shows[-1:])

    def doing(self, edit: Callable[["EditSession", str], None]) -> Callable[[Session, str], None]:
        """The edit as an action that the players' turns can run."""
        return lambda _, argument: edit(self, argument)

    def step_for(self, key: str) -> Step | None:
        """The step here that has the key, or else the one that is to get it: the move, or else a note."""
        steps = sorted(self.here.steps, key=lambda step: not step.move)
        return next((step for step in steps if getattr(step, key)), steps[0] if steps else None)

    def text(self, key: str) -> str:
        """What stands under `say`, `section`, `ask`, `title` or `summary` in the author's language."""
        owner = self.game if key in ("title", "summary") else self.step_for(key)
        return dict(getattr(owner, key).versions).get(self.lang, "") if owner else ""

    def change(self, game: Game, place: Address | None = None) -> None:
        """Take an edited game, with the cursor at that place or else where it is."""
        before = Version(self.game, self.place)
        if game.source != self.game.source:
            self.past.append(before)
            self.undone.clear()
        self._show(Version(game, before.place if place is None else place))

    def set_keys(self, step: Step, keys: dict[str, Any]) -> None:
        self.change(edits.set_keys(self.game, {address_of(self.game, step): keys}))

    def undo(self) -> bool:
        return self._shift(self.past, self.undone)

    def redo(self) -> bool:
        return self._shift(self.undone, self.past)

    def _shift(self, source: list[Version], target: list[Version]) -> bool:
        if not source:
            return False
        target.append(Version(self.game, self.place))
        self._show(source.pop())
        return True

    def _show(self, version: Version) -> None:
        self.game_file.game, self.study = version.game, Cursor(version.game)
        self.study.jump(stop_at(self.study.main[0], *version))


def open_for_editing(path: str, at: int | None, lang: str) -> EditSession:
    """Raises `GameError`, or `MessageError` if there is no such file."""
    if not os.path.lexists(path):
        raise MessageError(
            Message("editor.bundled" if path in bundled_course().lessons else "editor.no-file", file=path)
        )
    game = load(path)
    session = EditSession(Cursor(game), game_file=GameFile(game, path), lang=lang)
    session.study.go(at)
    if earlier := session.game_file.recovered():
        session.say("editor.found-recovery", files=earlier)
    session.say("editor.welcome-back" if session.here.next else "editor.welcome", n=len(game.moves))
    return session
