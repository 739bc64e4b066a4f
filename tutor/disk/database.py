"""The record in a file. Trouble with the file never stops the play."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from tutor.study.record.database import FORMAT, Database, Statement, commit, format_of
from tutor.text import Message

T = TypeVar("T")

_WAIT_SECONDS = 10  # for another window's turn to end
# The last of them is what a missing table or column gives.
_DAMAGE = ("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_ERROR")


class _NewerFormat(Exception):
    """A later release wrote the file."""


def set_aside(path: Path) -> Message:
    """Renames a damaged file, and says what became of it."""
    names = (path.with_stem(f"{path.stem}-damaged-{n}") for n in count(1))
    try:
        aside = path.rename(next(name for name in names if not name.exists()))
    except OSError:
        return Message("player.cannot-save", file=str(path))
    return Message("player.progress-damaged", file=str(aside))


class DiskDatabase(Database):
    """What cannot be written waits in memory, with a copy of the record, and is tried again with each change.

    Each use opens the file anew, since another window may have set it aside.
    """

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self._unsaved: list[Statement] = []
        self._told: set[Message] = set()

    def read(self, make: Callable[..., T], query: str, *values: object) -> list[T]:
        with self._coping():
            if not self._unsaved and self.path.exists():
                with self._connected() as connection:
                    if format_of(connection):
                        return [make(*row) for row in connection.execute(query, values)]
        with self._coping():
            return super().read(make, query, *values)
        return Database().read(make, query, *values)

    def _commit(self, statements: list[Statement]) -> None:
        for _ in range(2):  # the first try may find the file damaged
            with self._coping():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with self._connected() as connection:
                    commit(connection, self._unsaved + statements)
                self._unsaved = []
                vars(self).pop("_memory", None)
                return
            if self.path.exists():
                break
        if not self._unsaved:
            with suppress(sqlite3.Error, _NewerFormat), self._connected() as connection:
                connection.backup(self._memory)
        self._unsaved += statements
        with suppress(sqlite3.Error):
            super()._commit(statements)

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.path, _WAIT_SECONDS)) as connection:
            if format_of(connection) > FORMAT:
                raise _NewerFormat
            yield connection

    @contextmanager
    def _coping(self) -> Iterator[None]:
        try:
            yield
        except _NewerFormat:
            self._tell(Message("player.record-newer", file=str(self.path)))
        except (sqlite3.Error, OSError, ValueError, TypeError) as error:
            # Only SQLite's own failures have a name. The others come from a row that makes no sense.
            name = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")
            damaged = name.startswith(_DAMAGE) and not isinstance(error, OSError)
            self._tell(
                set_aside(self.path) if damaged else Message("player.cannot-save", file=str(self.path))
            )

    def _tell(self, trouble: Message) -> None:
        if trouble not in self._told:
            self._told.add(trouble)
            self.troubles.append(trouble)
