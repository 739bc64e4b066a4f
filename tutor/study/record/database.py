"""The record's tables, and a database for them that lasts as long as the program runs."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, date, datetime
from functools import cached_property
from typing import TypeVar

from tutor.text import Message

T = TypeVar("T")
Statement = tuple[str, Sequence[object]]

FORMAT = 1
# A game or an attempt is named by when it `started`. Keys are JSON, since a path can be any bytes.
# The indexes cover what the home screen and the statistics ask, so that neither reads a table through.
_SCHEMA = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE done (key TEXT PRIMARY KEY);
CREATE TABLE places (key TEXT PRIMARY KEY, bookmark TEXT NOT NULL);
CREATE TABLE games (
    started TEXT PRIMARY KEY, draw INT NOT NULL, passes INT NOT NULL, at_table INT NOT NULL,
    ended INT NOT NULL, won INT NOT NULL, hinted INT NOT NULL, undone INT NOT NULL DEFAULT 0,
    given_away REAL, moves TEXT NOT NULL, bookmark TEXT NOT NULL
);
CREATE INDEX tallies ON games (ended, draw, passes, hinted, undone, won);
CREATE INDEX reviewed ON games (started, given_away) WHERE given_away NOT NULL;
CREATE TABLE mistakes (started TEXT, move INT, topic TEXT, cost REAL NOT NULL, PRIMARY KEY (started, move));
CREATE TABLE attempts (
    started TEXT PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, difficulty INT NOT NULL,
    asked INT NOT NULL, found INT NOT NULL, ended INT NOT NULL
);
CREATE INDEX scores ON attempts (kind, started, ended, asked, found);
CREATE TABLE exercises (
    name TEXT PRIMARY KEY, due TEXT, card TEXT, topic TEXT, draw INT NOT NULL, passes INT NOT NULL,
    kind TEXT NOT NULL, game TEXT NOT NULL
);
CREATE INDEX schedule ON exercises (due, topic, draw, passes)
"""


def now() -> datetime:
    return datetime.now(UTC)


def day_of(moment: datetime | str) -> date:
    """Where the learner is."""
    return (datetime.fromisoformat(moment) if isinstance(moment, str) else moment).astimezone().date()


def today() -> date:
    return day_of(now())


def format_of(connection: sqlite3.Connection) -> int:
    """0 for a database that is still empty."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    """All of them or none."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if not format_of(connection):
            for part in (*_SCHEMA.split(";"), f"PRAGMA user_version = {FORMAT}"):
                connection.execute(part)
        for statement in statements:
            connection.execute(*statement)


class Database:
    def __init__(self) -> None:
        self.troubles: list[Message] = []
        self._batch: list[Statement] | None = None

    @cached_property
    def _memory(self) -> sqlite3.Connection:
        connection = sqlite3.connect(":memory:", check_same_thread=False)
        commit(connection, [])
        return connection

    def read(self, make: Callable[..., T], query: str, *values: object) -> list[T]:
        """`make` is called with each row's columns."""
        return [make(*row) for row in self._memory.execute(query, values)]

    def write(self, statement: str, *values: object) -> None:
        if self._batch is None:
            self._commit([(statement, values)])
        else:
            self._batch.append((statement, values))

    @contextmanager
    def together(self) -> Iterator[None]:
        """What is written inside is one transaction, and cannot be read until its end."""
        outermost, self._batch = self._batch is None, self._batch or []
        try:
            yield
            if outermost and self._batch:
                self._commit(self._batch)
        finally:
            self._batch = None if outermost else self._batch

    def _commit(self, statements: list[Statement]) -> None:
        commit(self._memory, statements)
