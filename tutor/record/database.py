"""The record's tables, and reading and saving the items in them."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cached_property
from typing import Any, ClassVar, Protocol, Self, TypeVar

import dacite

from tutor.text import Message

T = TypeVar("T")

FORMAT = 2
# An item is the JSON in `data`. The other columns repeat what queries need, and the indexes cover all that
# the home screen and the statistics ask, so that neither reads a table through.
SCHEMA = """
CREATE TABLE games (
    key TEXT PRIMARY KEY, begun REAL, touched REAL, origin TEXT, under_way INT, result TEXT,
    draw INT, passes INT, take_back INT, whole_runs INT, coached INT, hinted INT, undone INT,
    moves_to_win INT, dollars INT, given_away REAL, data TEXT
);
CREATE INDEX played ON games (begun, result) WHERE result NOT NULL;
CREATE INDEX going ON games (touched) WHERE under_way;
CREATE INDEX origins ON games (origin, touched);
CREATE INDEX tallies ON games (draw, passes, take_back, whole_runs, result, hinted, undone, moves_to_win);
CREATE INDEX balance ON games (dollars, key) WHERE dollars NOT NULL;
CREATE INDEX reviewed ON games (begun) WHERE given_away NOT NULL;
CREATE TABLE lessons (key TEXT PRIMARY KEY, touched REAL, under_way INT, data TEXT);
CREATE TABLE attempts (
    key TEXT PRIMARY KEY, touched REAL, kind TEXT, name TEXT, difficulty INT, found INT, asked INT, data TEXT
);
CREATE INDEX scores ON attempts (kind, touched, asked, found);
CREATE TABLE exercises (
    key TEXT PRIMARY KEY, touched REAL, due TEXT, topic TEXT,
    draw INT, passes INT, take_back INT, whole_runs INT, data TEXT
);
CREATE INDEX schedule ON exercises (due, topic, draw, passes, take_back, whole_runs);
CREATE TABLE settings (key TEXT PRIMARY KEY, touched REAL, data TEXT);
CREATE TABLE damaged (origin TEXT, data TEXT);
CREATE TABLE clock (touched REAL);
INSERT INTO clock VALUES (0)
"""
# What reading an item raises if its JSON is not what we wrote.
UNREADABLE = (
    dacite.DaciteError,
    ValueError,
    TypeError,
    AttributeError,
    LookupError,
    OverflowError,
    RecursionError,
)


class Item(Protocol):
    """A frozen dataclass that is kept in one row of its table."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    table: ClassVar[str]

    @property
    def key(self) -> str: ...

    @property
    def touched(self) -> float:
        """When the item last changed, as `Record.tick` counts."""

    def merged(self, other: Self) -> Self:
        """This item and another version of it as one, with all that either knows."""

    def columns(self) -> dict[str, object]:
        """The values of its table's own columns."""


ItemT = TypeVar("ItemT", bound=Item)


@dataclass(frozen=True)
class Setting:
    """A choice or a path that belongs to this device, and so is left out of a download."""

    table: ClassVar[str] = "settings"
    key: str
    value: str
    touched: float = 0

    def merged(self, other: Self) -> Self:
        return max(self, other, key=lambda setting: (setting.touched, setting.value))

    def columns(self) -> dict[str, object]:
        return {}


class Record:
    """A record that lasts as long as the program runs. `storage.RecordFile` is the one on disk."""

    def __init__(self) -> None:
        self._troubles: dict[Message, bool] = {}  # with whether each has been told

    def get(self, kind: type[ItemT], key: str) -> ItemT | None:
        return next(iter(self.select(kind, "WHERE key = ?", key)), None)

    def select(self, kind: type[ItemT], clause: str = "", *values: object) -> list[ItemT]:
        """The items that an SQL clause chooses. A damaged one is set aside, and costs no other."""
        return self._use(lambda connection: self._select(connection, kind, clause, values))

    def query(self, statement: str, *values: object) -> list[Any]:
        return self._use(lambda connection: connection.execute(statement, values).fetchall())

    def save(self, *items: Item) -> None:
        """Merge items into the record, all in one transaction."""
        if items:
            self._use(lambda connection: self._save(connection, items))

    def tick(self) -> float:
        """A time that is later than any in the record, even if the clock has been set back."""
        latest: float = self.query("SELECT touched FROM clock")[0][0]
        return max(now().timestamp(), latest + 0.001)

    def setting(self, key: str) -> str:
        found = self.get(Setting, key)
        return found.value if found else ""

    def keep_setting(self, key: str, value: str) -> None:
        if value != self.setting(key):
            self.save(Setting(key, value, self.tick()))

    @property
    def whole(self) -> bool:
        """Whether queries see all that has been saved."""
        return True

    def take_troubles(self) -> list[Message]:
        """The problems with the record that have not been told yet. None of them stops the play."""
        untold = [trouble for trouble, told in self._troubles.items() if not told]
        self._troubles = dict.fromkeys(self._troubles, True)
        return untold

    def _tell(self, trouble: Message) -> None:
        self._troubles.setdefault(trouble, False)

    @cached_property
    def _memory(self) -> sqlite3.Connection:
        connection = connect(":memory:")
        create_tables(connection)
        return connection

    def _use(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with self._memory as connection:
            return work(connection)

    def _select(
        self, connection: sqlite3.Connection, kind: type[ItemT], clause: str, values: tuple[object, ...]
    ) -> list[ItemT]:
        items = []
        for row, data in connection.execute(
            f"SELECT rowid, data FROM {kind.table} {clause}", values
        ).fetchall():
            try:
                items.append(decode(kind, json.loads(data)))
            except UNREADABLE:
                self._set_aside(connection, kind.table, data)
                connection.execute(f"DELETE FROM {kind.table} WHERE rowid = ?", [row])
        return items

    def _save(self, connection: sqlite3.Connection, items: Iterable[Item]) -> None:
        if not connection.in_transaction:
            connection.execute("BEGIN IMMEDIATE")  # so that no other window writes between our read and write
        for new in items:
            stored = self._select(connection, type(new), "WHERE key = ?", (new.key,))
            item = stored[0].merged(new) if stored else new
            if [item] != stored:
                row = {"key": item.key, "touched": item.touched, **item.columns(), "data": encode(item)}
                names, places = ", ".join(row), ", ".join("?" * len(row))
                connection.execute(f"REPLACE INTO {item.table} ({names}) VALUES ({places})", [*row.values()])
                connection.execute("UPDATE clock SET touched = ?1 WHERE touched < ?1", [item.touched])

    def _set_aside(self, connection: sqlite3.Connection, table: str, data: str) -> None:
        connection.execute("INSERT INTO damaged VALUES (?, ?)", [table, data])
        self._tell(Message("record.entry-damaged"))


def connect(path: str | os.PathLike[str], wait: float = 0) -> sqlite3.Connection:
    connection = sqlite3.connect(path, wait, check_same_thread=False)
    connection.text_factory = lambda data: data.decode(errors="replace")  # a bad byte must cost one row only
    return connection


def create_tables(connection: sqlite3.Connection) -> None:
    for statement in (*SCHEMA.split(";"), f"PRAGMA user_version = {FORMAT}"):
        connection.execute(statement)


def encode(item: Item) -> str:
    return json.dumps(item, default=vars, separators=(",", ":"), allow_nan=False)


def decode(kind: type[T], data: Any) -> T:
    """A dataclass from its JSON, with every type checked. Raises one of `UNREADABLE`."""
    return dacite.from_dict(kind, data)


def new_id() -> str:
    return os.urandom(6).hex()


def now() -> datetime:
    return datetime.now(UTC)


def day_of(moment: datetime | str) -> date:
    """The date of a moment in the learner's time zone."""
    return (datetime.fromisoformat(moment) if isinstance(moment, str) else moment).astimezone().date()


def today() -> date:
    return day_of(now())
