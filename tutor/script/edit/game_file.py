"""A game file that is being changed: saving it safely, and keeping the work when it cannot be saved."""

import os
import tempfile
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from tutor.script.edit.saving import CannotWrite, write_atomically
from tutor.script.game import Game
from tutor.script.problems import GameError
from tutor.script.read.games import read_game
from tutor.script.source import Source, refuse_too_large
from tutor.text import Message


class GameFile:
    def __init__(self, game: Game, path: str) -> None:
        """`game` is what the file at `path` holds, if there is one."""
        self.game, self.path = game, path
        self.abandoned = False  # the author has chosen to leave without saving
        self._saved = self.source

    @property
    def source(self) -> Source:
        assert self.game.source
        return self.game.source

    @property
    def unsaved(self) -> bool:
        return self.source.text != self._saved.text

    def save(self, path: str = "", force: bool = False) -> list[Message]:
        """Write the game, and give what the author should hear of that. Raises `CannotWrite`.

        Unless forced, it replaces no file but its own, and that only as it was last read or written.
        """
        path = path or self.path
        if not force:
            self._check_target(path)
        source = _encodable(replace(self._saved, text=self.source.text))
        if _bytes_at(path) != source.encode():
            write_atomically(path, source.encode())
        encoding, self.path, self._saved = self._saved.encoding, path, source
        return [] if source.encoding == encoding else [Message("author.now-utf8", encoding=encoding)]

    def is_own(self, path: str) -> bool:
        return os.path.realpath(path) == os.path.realpath(self.path)

    def _check_target(self, path: str) -> None:
        there = _bytes_at(path)
        if there is None:
            return
        if not self.is_own(path):
            raise CannotWrite(Message("author.other-file", file=path))
        if there != self._saved.encode():
            raise CannotWrite(Message("author.changed-meanwhile", file=path))

    def recover(self) -> str:
        """Keep the work in a new file, beside the game if that can be done. Raises `CannotWrite`."""
        data = _encodable(self.source).encode()
        with suppress(CannotWrite):
            return _write_new(Path(self.path), data)
        return _write_new(Path(tempfile.gettempdir(), Path(self.path).name), data)

    def recovered(self) -> list[str]:
        """The recovery files that earlier runs left beside the game."""
        names = (str(_recovery_path(Path(self.path), number)) for number in range(1, 10))
        return [name for name in names if os.path.lexists(name)]


def _encodable(source: Source) -> Source:
    """In its own encoding if the bytes read back as the same text, or else in UTF-8. Raises `GameError`."""
    read_game(source)
    with suppress(UnicodeEncodeError, GameError):
        if Source.decode(source.name, source.encode()).text == source.text:
            return source
    refuse_too_large(source.name, source.text.encode())
    return replace(source, encoding="utf-8", bom=b"")


def _bytes_at(path: str) -> bytes | None:
    """None where there is no ordinary file. One that cannot be read equals no game."""
    try:
        return Path(path).read_bytes() if Path(path).is_file() else None
    except OSError:
        return b""


def _write_new(game: Path, data: bytes) -> str:
    path = next(p for number in count(1) if not os.path.lexists(p := _recovery_path(game, number)))
    write_atomically(path, data)
    return str(path)


def _recovery_path(game: Path, number: int) -> Path:
    return game.with_name(f"{game.stem}.recovered{f'-{number}' if number > 1 else ''}.yaml")
