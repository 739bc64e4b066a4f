"""What earlier releases stored, as items: format 1 of the record and of its download, and `progress.json`.

Format 1 had one slot for a game of one's own and one for a real table, and knew a lesson by its path.
"""

import json
import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from hashlib import sha256
from pathlib import PureWindowsPath
from typing import Any, Literal

from tutor.record import locations
from tutor.record.attempts import Answered, Attempt, QuizMode
from tutor.record.database import UNREADABLE, Item, Setting, decode, now
from tutor.record.games import Mistake, PlayedGame
from tutor.record.lessons import Place, Progress, marks_of
from tutor.record.locations import Location
from tutor.record.logs import Start, new_log
from tutor.record.schedule import Exercise
from tutor.script import GameError, load

# In the order of reading, since a row may need those before it.
TABLES = ("mistakes", "attempts", "games", "places", "done", "exercises", "settings")
LAST_PROGRESS_FORMAT = 2

_SLOTS = ("", "?table")

Row = Sequence[Any]


@dataclass(frozen=True)
class _Bookmark:
    moves: list[str] = field(default_factory=list)
    at: int = 0
    deal: str = ""
    draw: Literal[1, 3] = 1
    passes: int | None = None
    winnable_only: bool = False
    table: str = ""
    counted: bool = True
    quiz: QuizMode | None = None
    results: dict[str, Answered] = field(default_factory=dict)
    started: str = ""
    hinted: bool = False


@dataclass(frozen=True)
class _ProgressFile:
    done: list[str]
    places: dict[str, dict[str, Any]]
    theme: str


def from_database(connection: sqlite3.Connection) -> tuple[list[Item], list[tuple[str, Row]]]:
    """The items of a database in format 1, and each row that makes no sense with the name of its table."""
    reader = _Reader(connection.execute("SELECT * FROM places").fetchall(), local=True)
    items, damaged = list[Item](), []
    for table in TABLES:
        for row in connection.execute(f"SELECT * FROM {table} ORDER BY rowid"):
            try:
                items += reader.items(table, row)
            except UNREADABLE:
                damaged.append((table, row))
    return items, damaged


def from_download(tables: dict[str, list[Row]]) -> list[Item]:
    """The items of a download in format 1. Raises one of `UNREADABLE`."""
    reader = _Reader(tables["places"], local=False)
    return [item for table in TABLES[:-1] for row in tables[table] for item in reader.items(table, row)]


def from_progress_file(data: object) -> list[Item]:
    """The items of a `progress.json`. Raises one of `UNREADABLE`."""
    progress, reader = decode(_ProgressFile, data), _Reader((), local=True)
    rows = [
        *(("places", [json.dumps(key), json.dumps(place)]) for key, place in progress.places.items()),
        *(("done", [json.dumps(key)]) for key in progress.done),
        ("settings", ["theme", json.dumps(progress.theme)]),
    ]
    return [item for table, row in rows for item in reader.items(table, row)]


class _Reader:
    """Reads the rows of one record in turn. Only a `local` one has its paths looked up."""

    def __init__(self, places: Iterable[Row], local: bool) -> None:
        self._local = local
        self._mistakes: dict[str, list[Mistake]] = defaultdict(list)
        self._lessons: dict[str, str] = {}
        self._under_way: set[str] = set()
        self._latest: dict[str, float] = defaultdict(float)
        self._real_table = _Bookmark()  # only its slot heard of a correction to the table
        with suppress(*UNREADABLE):
            self._real_table = next(
                (_read_bookmark(text) for key, text in places if key == '"?table"'), _Bookmark()
            )

    @property
    def _last_heard(self) -> float:
        return max(self._latest["games"], self._latest["attempts"])

    def items(self, table: str, row: Row) -> list[Item]:
        items: list[Item] = list(getattr(self, f"_read_{table}")(*row))
        for item in items:
            item.columns()
        return items

    def _read_mistakes(self, started: str, move: int, topic: str | None, cost: float) -> list[Item]:
        self._mistakes[started].append(decode(Mistake, {"move": move, "topic": topic, "cost": cost}))
        return []

    def _read_places(self, key_json: str, bookmark: str) -> Iterator[Item]:
        path, place = json.loads(key_json), _read_bookmark(bookmark)
        touched = self._next("places", self._last_heard)  # they have an order, but no time
        if path in _SLOTS:
            yield replace(self._game(place), touched=touched)
            return
        key, quiz = (
            self._lesson_key(path),
            _id(place.started or f"{path} {place.results}") if place.quiz else "",
        )
        self._under_way.add(key)
        yield Progress(key, place=Place(place.at, place.moves, quiz=quiz), touched=touched)
        if place.quiz:
            missed = [question for question, result in place.results.items() if result != "found"]
            yield Attempt(quiz, "quiz", mode=place.quiz, results=place.results, missed=missed)
        if self._local and key != path:
            yield Setting(*locations.file_setting(key, Location(path)))

    def _read_games(self, started: str, *columns: Any) -> Iterator[Item]:
        *_, ended, won, hinted, undone, given_away, moves, bookmark = columns
        place = replace(_read_bookmark(bookmark), moves=str.splitlines(moves), started=started)
        corrected = self._real_table.started == started and self._real_table.table != place.table
        game = self._game(self._real_table if corrected else place)
        if ended:  # a game that was stuck has been reviewed; any other was ended by beginning the next
            game = game.with_log(
                game.log.ended("won" if won else "given up" if given_away is None else "lost")
            )
        begun = self._next("games", _seconds(started))
        cost = None if given_away is None else float(given_away)
        yield replace(game, begun=begun, touched=0, hinted=bool(hinted), undone=bool(undone), given_away=cost)

    def _read_done(self, key_json: str) -> Iterator[Item]:
        key = self._lesson_key(json.loads(key_json))
        yield Progress(key, done=True, touched=0 if key in self._under_way else self._last_heard + 0.1)

    def _read_attempts(self, started: str, kind: str, name_json: str, *figures: int) -> Iterator[Item]:
        name, (difficulty, asked, found, ended) = json.loads(name_json), figures
        fields = {"key": _id(started), "kind": kind, "difficulty": difficulty, "asked": asked, "found": found}
        touched = self._next("attempts", _seconds(started))
        yield decode(Attempt, fields | {"name": "" if kind == "quiz" else name, "touched": touched})
        if kind == "quiz" and ended and name != "?":
            yield Progress(self._lesson_key(name), found=found, asked=asked)

    def _read_exercises(self, *columns: Any) -> Iterator[Item]:
        fields = dict(
            zip(("key", "due", "card", "topic", "draw", "passes", "kind", "game"), columns, strict=True)
        )
        touched = _seconds(json.loads(fields["card"])["last_review"]) if fields["card"] else 0
        yield decode(Exercise, fields | {"passes": fields["passes"] or None, "touched": touched})

    def _read_settings(self, name: str, value_json: str) -> Iterator[Item]:
        value = str(json.loads(value_json))
        yield Setting(
            *locations.course_setting(Location(value)) if name.startswith("course ") else (name, value)
        )

    def _game(self, place: _Bookmark) -> PlayedGame:
        start = Start(place.deal, place.draw, place.passes, place.table, "", bool(place.table), place.counted)
        started = place.started or now().isoformat()
        return PlayedGame(
            _id(place.started or repr(start)),
            [new_log(start).leading_to(start, tuple(place.moves)).text],
            started,
            begun=_seconds(started),
            hinted=place.hinted,
            winnable_only=place.winnable_only,
            mistakes=self._mistakes[started],
        )

    def _lesson_key(self, path: str) -> str:
        """The key of the lesson at a path. One that has gone from there is known by its file's name alone."""
        parsed = PureWindowsPath(path)  # which reads the paths of every system
        if path not in self._lessons:
            game = None
            with suppress(GameError):
                game = load(path) if self._local and os.path.isfile(path) else None  # noqa: PTH113
            self._lessons[path] = marks_of(parsed, game).key if parsed.parent.parts else path
        return self._lessons[path]

    def _next(self, table: str, seconds: float) -> float:
        """The next row's time. It is later than the last row's, whatever the clock said."""
        self._latest[table] = max(seconds, self._latest[table] + 0.001)
        return self._latest[table]


def _read_bookmark(text: str) -> _Bookmark:
    bookmark = decode(_Bookmark, json.loads(text))
    if bookmark.at < 0 or not (bookmark.passes is None or 0 < bookmark.passes < 2**31):
        raise ValueError("this is no place")
    return bookmark


def _id(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]


def _seconds(moment: str) -> float:
    return datetime.fromisoformat(moment).timestamp()
