"""A game file that is being changed: saving it safely, and keeping the work when it cannot be saved."""

import os
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

from tutor.script.edit.saving import CannotWrite, bytes_at, refuse_to_overwrite, write_atomically
from tutor.script.game import Game
from tutor.script.read.games import read_game
from tutor.script.source import Source, refuse_too_large
from tutor.text import Message


class GameFile:
    """A game that is being edited, with the path at which it is saved."""

    def __init__(self, game: Game, path: str) -> None:
        """Start from the game that the file at `path` holds, or is to hold."""
        self.game, self.path = game, path
        self.abandoned = False  # the author has chosen to leave without saving
        self._saved_text = self.source.text
        self._saved_data = self.source.data  # what the file held when it was last read or written

    @property
    def source(self) -> Source:
        assert self.game.source
        return self.game.source

    @property
    def unsaved(self) -> bool:
        return self.source.text != self._saved_text

    def take(self, game: Game) -> None:
        """Replace the game with an edited one. Raises `GameError` if that is too large to be saved."""
        assert game.source
        refuse_too_large(game.source.name, game.source.encode())
        self.game = game

    def save(self, path: str = "", force: bool = False) -> list[Message]:
        """Write the game in UTF-8, and give what the author should hear of that. Raises `CannotWrite`.

        Unless forced, it replaces no file but its own, and that only as it was last read or written.
        """
        path, source = path or self.path, self.source
        data, own = source.encode(), self._saved_data if self.is_own(path) else None
        refuse_too_large(source.name, data)
        read_game(source)
        if not force:
            refuse_to_overwrite(path, own, can_force=False)
        if bytes_at(path) != data:
            write_atomically(path, data)
        recoded = own is not None and not own.endswith(self._saved_text.encode())
        self.path, self._saved_text, self._saved_data = path, source.text, data
        return [Message("author.now-utf8")] if recoded else []

    def is_own(self, path: str) -> bool:
        return os.path.realpath(path) == os.path.realpath(self.path)

    def recover(self) -> str:
        """Keep the work in a new file, beside the game if that can be done. Raises `CannotWrite`."""
        with suppress(CannotWrite):
            return self._write_recovery(Path(self.path))
        return self._write_recovery(Path(tempfile.gettempdir(), Path(self.path).name))

    def recovered(self) -> list[str]:
        """The recovery files that earlier runs left beside the game."""
        names = (str(_recovery_path(Path(self.path), number)) for number in range(1, 10))
        return [name for name in names if os.path.lexists(name)]

    def _write_recovery(self, beside: Path) -> str:
        path = next(p for number in count(1) if not os.path.lexists(p := _recovery_path(beside, number)))
        write_atomically(path, self.source.encode(), like=Path(self.path))
        return str(path)


def _recovery_path(game: Path, number: int) -> Path:
    suffix = f"-{number}" if number > 1 else ""
    return game.with_name(f"{game.stem}.recovered{suffix}.yaml")
