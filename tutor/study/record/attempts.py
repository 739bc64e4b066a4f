"""The quizzes and puzzles that the learner has tried, and the level that follows from them."""

import json
import math
from typing import Literal, NamedTuple

from tutor.coach.puzzles.puzzle import HARDEST
from tutor.study.record.database import Database

AttemptKind = Literal["quiz", "puzzle", "repeat"]  # a repeat is an exercise that was due

_FIRST_LEVEL = 1.5
_PUZZLES_WEIGHED = 50
_STEP = 0.5  # the most by which one puzzle changes the level
_EASE = 0.85  # as a logit: at their own level, a learner is expected to solve seven puzzles in ten


class Score(NamedTuple):
    found: int
    asked: int


class Attempt(NamedTuple):
    started: str
    kind: AttemptKind
    name: str
    difficulty: int
    score: Score
    ended: bool


def keep(database: Database, attempt: Attempt) -> None:
    started, kind, name, difficulty, (found, asked), ended = attempt
    values = started, kind, json.dumps(name), difficulty, asked, found, ended
    database.write("REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?)", *values)


def total(database: Database, kind: AttemptKind) -> tuple[int, Score]:
    """How many there were, and their scores together. A puzzle is one question."""
    query = "SELECT count(), total(found), total(asked) FROM attempts WHERE kind = ?"
    return database.read(lambda n, found, asked: (n, Score(int(found), int(asked))), query, kind)[0]


def best_scores(database: Database) -> dict[str, Score]:
    """Of the quizzes that were taken to their end, by the lesson's key."""
    query = "SELECT name, found, asked, max(1.0 * found / asked) FROM attempts WHERE kind = 'quiz' AND ended"
    scores = database.read(lambda *row: (json.loads(row[0]), Score(*row[1:3])), f"{query} GROUP BY name")
    return dict(scores)


def puzzles_tried(database: Database) -> frozenset[str]:
    return frozenset(database.read(json.loads, "SELECT name FROM attempts WHERE kind = 'puzzle'"))


def level(database: Database) -> float:
    """On the scale of the puzzles' difficulty. It moves as an Elo rating does."""
    query = "SELECT difficulty, found FROM attempts WHERE kind = 'puzzle' ORDER BY started DESC LIMIT ?"
    rating = _FIRST_LEVEL
    for difficulty, solved in reversed(database.read(lambda *row: row, query, _PUZZLES_WEIGHED)):
        expected = 1 / (1 + math.exp(difficulty - rating - _EASE))
        rating = min(max(rating + _STEP * (solved - expected), 1), HARDEST)
    return rating
