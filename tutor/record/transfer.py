"""Items as one text: for a download, and for whatever else carries them from one record to another."""

import json
import sqlite3
from collections.abc import Iterable

from tutor.record import upgrade
from tutor.record.attempts import Attempt
from tutor.record.database import FORMAT, UNREADABLE, Item, Record, Setting, decode, encode
from tutor.record.games import PlayedGame
from tutor.record.lessons import Progress
from tutor.record.schedule import Exercise
from tutor.text import Message, MessageError

MAX_MEGABYTES = 100

_HEAD = "klondike-tutor-record"
_DOWNLOADED: tuple[type[Item], ...] = (PlayedGame, Progress, Attempt, Exercise)
_KINDS: tuple[type[Item], ...] = (*_DOWNLOADED, Setting)


def download(record: Record) -> str:
    """The whole record as text. Raises `MessageError` if a part of it cannot be read."""
    items, whole = [], True
    for kind in _DOWNLOADED:
        items += record.select(kind, "ORDER BY key")
        whole = whole and record.whole
    if not whole:
        raise MessageError(Message("record.download-failed"))
    return as_text(items)


def read_download(text: str) -> list[Item]:
    """The items of a download in any format that we have released. Raises `MessageError`."""
    try:
        # Settings hold paths, which nothing that comes from elsewhere may name.
        items = [item for item in from_text(text) if not isinstance(item, Setting)]
        Record().save(*items)  # so that a value that no table can hold is refused now
    except MessageError:
        raise
    except (*UNREADABLE, sqlite3.Error):
        raise MessageError(Message("record.load-failed")) from None
    return items


def seems_foreign(record: Record, items: list[Item]) -> bool:
    """Whether these may be another person's: the record is in use, and has nothing in common with them."""

    def in_common(item: Item) -> bool:
        # Everyone has the same lessons and puzzles, but nobody at the very same moment.
        found = record.query(f"SELECT touched FROM {item.table} WHERE key = ?", item.key)
        return bool(found) and (isinstance(item, PlayedGame | Attempt) or found[0][0] == item.touched != 0)

    in_use = any(record.query(f"SELECT 1 FROM {kind.table} LIMIT 1") for kind in _DOWNLOADED)
    return in_use and bool(items) and not any(map(in_common, items))


def as_text(items: Iterable[Item]) -> str:
    """The items as JSON, one on a line."""
    tables: dict[str, list[str]] = {}
    for item in items:
        tables.setdefault(item.table, []).append(encode(item))
    parts = (',\n"{}": [\n{}\n]'.format(table, ",\n".join(rows)) for table, rows in tables.items())
    return f'{{"{_HEAD}": {FORMAT}{"".join(parts)}}}\n'


def from_text(text: str) -> list[Item]:
    """Read `as_text`'s JSON. Raises `MessageError` if it is too new, `UNREADABLE` if it is damaged."""
    tables = json.loads(text.lstrip("\ufeff"))
    if tables[_HEAD] > FORMAT:
        raise MessageError(Message("record.load-newer"))
    if tables[_HEAD] == 1:
        return upgrade.from_download(tables)
    return [decode(kind, data) for kind in _KINDS for data in tables.get(kind.table, ())]
