"""The store that lasts: the record in the user's data folder, and games in files."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from tutor.disk.database import DiskDatabase, set_aside
from tutor.script import Course, Game, GameError, load, refuse_to_overwrite, write_atomically
from tutor.study.store import Store
from tutor.text import Message


def data_folder() -> Path:
    return Path(os.environ.get("TUTOR_DATA_DIR") or user_data_path("klondike-tutor", appauthor=False))


class DiskStore(Store):
    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or data_folder()
        super().__init__(DiskDatabase(folder / "record.sqlite"))
        with suppress(OSError):
            self._take_over(folder / "progress.json")

    # Unlike their twins in pathlib, these functions of os.path never raise.

    def has_game(self, name: str) -> bool:
        return os.path.lexists(os.path.expanduser(name))  # noqa: PTH111

    def read_game(self, name: str) -> Game:
        return load(name)

    def read_course(self, folder: str) -> Course | None:
        with suppress(GameError):
            return course if (course := Course(Path(folder))).lessons else None
        return None

    def write_game(self, name: str, text: str, own: str | None = None) -> None:
        path = os.path.expanduser(name)  # noqa: PTH111
        refuse_to_overwrite(path, own.encode() if own else None, can_force=False)
        write_atomically(path, text.encode())

    def _take_over(self, path: Path) -> None:
        """The file stays for the release that wrote it, and is read again only if it changes."""
        data = path.read_bytes()
        if self.setting("taken-over") == (fingerprint := str(zlib.crc32(data))):
            return
        from tutor.disk.old_progress import decode

        try:
            progress = decode(data)
        except (ValueError, RecursionError):
            self.database.troubles.append(set_aside(path))
            return
        with self.database.together():
            self.keep_setting("taken-over", fingerprint)
            if progress is None:
                self.database.troubles.append(Message("player.progress-newer", file=str(path)))
                return
            for key in progress.done:
                self.keep_done(key)
            for key, bookmark in progress.places.items():
                self.keep_place(key, bookmark)
            self.keep_setting("theme", progress.theme)
