"""The store that lasts: progress in the user's data folder, and games in files."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

from tutor.disk.progress_file import FORMAT, NewerFormat, Progress, decode
from tutor.script import CannotWrite, Game, load, refuse_to_overwrite, write_atomically
from tutor.study.store import Bookmark, Store
from tutor.text import Message

if TYPE_CHECKING:
    from filelock import BaseFileLock

_LOCK_SECONDS = 10


def data_folder() -> Path:
    return Path(os.environ.get("TUTOR_DATA_DIR") or user_data_path("klondike-tutor", appauthor=False))


class DiskStore(Store):
    def __init__(self, path: Path | None = None) -> None:
        super().__init__()
        self.path = path or data_folder() / "progress.json"
        self._writable = True
        self._on_disk: bytes | None = None
        self._read()

    def record(self, key: str, bookmark: Bookmark | None, done: bool = False) -> None:
        with self._changing():
            super().record(key, bookmark, done)

    def keep_theme(self, theme: str) -> None:
        with self._changing():
            super().keep_theme(theme)

    # Unlike their twins in pathlib, these functions of os.path never raise.

    def has_game(self, name: str) -> bool:
        return os.path.lexists(os.path.expanduser(name))  # noqa: PTH111

    def read_game(self, name: str) -> Game:
        return load(name)

    def write_game(self, name: str, text: str, own: str | None = None) -> None:
        path = os.path.expanduser(name)  # noqa: PTH111
        refuse_to_overwrite(path, own.encode() if own else None, can_force=False)
        write_atomically(path, text.encode())

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Another window may have saved in the meantime, or be about to."""
        with ExitStack() as held:
            try:
                if self._writable:
                    held.enter_context(self._lock)
                    self._read()
            except OSError:
                self._give_up("player.cannot-save")
            yield
            if self._writable:
                self._write()

    @cached_property
    def _lock(self) -> "BaseFileLock":
        from filelock import FileLock

        return FileLock(self.path.with_suffix(".lock"), timeout=_LOCK_SECONDS)

    def _read(self) -> None:
        try:
            if (data := self.path.read_bytes()) != self._on_disk:
                saved = decode(data)
                self.done, self.bookmarks, self.theme, self._on_disk = (
                    saved.done,
                    saved.places,
                    saved.theme,
                    data,
                )
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self._give_up("player.cannot-save")
        except NewerFormat:
            self._give_up("player.progress-newer")
        except (ValueError, RecursionError):
            self._set_aside()

    def _write(self) -> None:
        data = Progress(FORMAT, self.done, self.bookmarks, self.theme).encode()
        try:
            write_atomically(self.path, data)
        except CannotWrite:
            self._give_up("player.cannot-save")
        else:
            self._on_disk = data

    def _set_aside(self) -> None:
        names = (self.path.with_name(f"progress-damaged-{n}.json") for n in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self.path.rename(aside)
        except OSError:
            self._give_up("player.cannot-save")
        else:
            self._troubles.append(Message("player.progress-damaged", file=str(aside)))

    def _give_up(self, code: str) -> None:
        self._writable = False
        self._troubles.append(Message(code, file=str(self.path)))
