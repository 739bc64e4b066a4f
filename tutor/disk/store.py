"""The store that lasts: progress in the user's data folder, and games in files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from tutor.disk.progress_file import FORMAT, NewerFormat, Progress, decode
from tutor.script import CannotWrite, Game, load, write_atomically
from tutor.study.store import Bookmark, Store
from tutor.text import Message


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

    def write_game(self, name: str, text: str) -> None:
        write_atomically(os.path.expanduser(name), text.encode())  # noqa: PTH111

    @contextmanager
    def _changing(self) -> Iterator[None]:
        if self._writable:
            self._read()  # another window may have saved in the meantime
        yield
        if self._writable:
            self._write()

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
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, data)
        except (OSError, CannotWrite):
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
