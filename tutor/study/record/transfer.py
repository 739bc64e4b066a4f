"""The record as a text, to keep or to carry to another device."""

import json
from collections.abc import Container

from tutor.study.record.database import FORMAT, Database
from tutor.text import Message, MessageError

_HEAD = "klondike-tutor-record"
_TABLES = ("done", "places", "games", "mistakes", "attempts", "exercises")  # the settings stay behind


def record_text(database: Database) -> str:
    tables = {
        name: database.read(lambda *row: row, f"SELECT * FROM {name} ORDER BY rowid") for name in _TABLES
    }
    return json.dumps({_HEAD: FORMAT, **tables})


def add_record(database: Database, text: str, keys: Container[str]) -> None:
    """What the database holds stays. Places are taken only under these keys, since any other is a path.

    Raises `MessageError` for a later release's record, and anything at all for a text that is none.
    """
    record = json.loads(text)
    if record[_HEAD] > FORMAT:
        raise MessageError(Message("record.load-newer"))
    record["places"] = [row for row in record["places"] if json.loads(row[0]) in keys]
    with database.together():
        for name in _TABLES:
            for row in record[name]:
                database.write(f"INSERT OR IGNORE INTO {name} VALUES ({', '.join('?' * len(row))})", *row)
