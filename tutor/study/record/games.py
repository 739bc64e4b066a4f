"""The learner's own games, and what their reviews found."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, date, datetime, time
from typing import NamedTuple

from tutor.rules import Rules
from tutor.study.record.database import Database
from tutor.study.store import Bookmark

# Stepping back changes nothing. Going another way than the one on record is an undo, and a win is final.
_KEEP = """
INSERT INTO games (started, draw, passes, at_table, ended, won, hinted, moves, bookmark)
VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
ON CONFLICT (started) DO UPDATE SET
    undone = undone OR instr(excluded.moves, moves) != 1, hinted = hinted OR excluded.hinted,
    ended = ended OR excluded.ended, won = excluded.won, moves = excluded.moves, bookmark = excluded.bookmark
WHERE NOT won AND instr(moves, excluded.moves) != 1
"""
_PAST = "SELECT bookmark, moves, given_away, ended, won, hinted, undone FROM games"


class PastGame(NamedTuple):
    bookmark: Bookmark
    ended: bool
    won: bool
    hinted: bool
    undone: bool
    given_away: float | None  # the chance that its mistakes cost, once it has been reviewed

    @property
    def rules(self) -> Rules:
        return Rules(self.bookmark.draw, self.bookmark.passes)


class Cost(NamedTuple):
    move: int
    topic: str | None
    chance: float


def keep(database: Database, place: Bookmark, won: bool) -> None:
    """It ends the game that it replaces: one can be under way on the screen, and one at a real table."""
    started, at_table = place.started, bool(place.table)
    database.write(
        "UPDATE games SET ended = 1 WHERE ended = 0 AND at_table = ? AND started < ?", at_table, started
    )
    facts = started, place.draw, place.passes or 0, at_table, won, won, place.hinted
    database.write(_KEEP, *facts, _text(place.moves), replace(place, moves=[]).text())


def end(database: Database, started: str) -> None:
    database.write("UPDATE games SET ended = 1 WHERE started = ?", started)


def keep_review(database: Database, place: Bookmark, costs: Iterable[Cost]) -> None:
    """Only a review of all its moves measures a game. Mistakes count even if they were taken back later."""
    for cost in costs:
        database.write("INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?)", place.started, *cost)
    database.write(
        "UPDATE games SET given_away = (SELECT total(cost) FROM mistakes WHERE started = games.started)"
        " WHERE started = ? AND moves = ?",
        place.started,
        _text(place.moves),
    )


def latest(database: Database, count: int, skip: int = 0) -> list[PastGame]:
    return database.read(_past_game, f"{_PAST} ORDER BY started DESC LIMIT ? OFFSET ?", count, skip)


def started_at(database: Database, started: str) -> PastGame | None:
    return next(iter(database.read(_past_game, f"{_PAST} WHERE started = ?", started)), None)


def won_since(database: Database, day: date, deal: str) -> bool:
    query = "SELECT bookmark FROM games WHERE started >= ? AND won"
    midnight = datetime.combine(day, time()).astimezone(UTC).isoformat()
    return any(place.deal == deal for place in database.read(Bookmark.read, query, midnight))


def _text(moves: list[str]) -> str:
    return "".join(f"{move}\n" for move in moves)


def _past_game(bookmark: str, moves: str, given_away: float | None, *flags: int) -> PastGame:
    ended, won, hinted, undone = map(bool, flags)
    place = replace(Bookmark.read(bookmark), moves=moves.splitlines())
    return PastGame(place, ended, won, hinted, undone, given_away)
