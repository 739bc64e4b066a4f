"""What the learner got wrong comes back, at growing intervals, until it sticks."""

from datetime import timedelta
from typing import Literal, NamedTuple

from tutor.rules import Rules
from tutor.study.record.database import Database, day_of, now, today

_STICKS = timedelta(days=30)  # what could wait for longer than this does not come back


class Exercise(NamedTuple):
    name: str  # its table in one line
    kind: Literal["puzzle", "mistake", "question"]
    topic: str | None
    rules: Rules
    game: str  # the text of a game file, so that it outlasts the lesson or the puzzle that it came from
    difficulty: int = 0  # of a new puzzle


class Due(NamedTuple):
    name: str
    topic: str | None
    rules: Rules


def add(database: Database, exercise: Exercise) -> None:
    """It is due at once, unless it has been met before."""
    name, kind, topic, (draw, passes), game, _ = exercise
    values = name, today().isoformat(), topic, draw, passes or 0, kind, game
    database.write("INSERT OR IGNORE INTO exercises VALUES (?, ?, NULL, ?, ?, ?, ?, ?)", *values)


def grade(database: Database, exercise: Exercise, solved: bool) -> None:
    import fsrs

    saved = database.read(
        fsrs.Card.from_json, "SELECT card FROM exercises WHERE name = ? AND card NOT NULL", exercise.name
    )
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)  # in whole days
    rating = fsrs.Rating.Good if solved else fsrs.Rating.Again
    card, _ = scheduler.review_card(saved[0] if saved else fsrs.Card(card_id=0), rating, now())
    day = None if card.due - now() > _STICKS else day_of(card.due).isoformat()
    add(database, exercise)
    database.write(
        "UPDATE exercises SET due = ?, card = ? WHERE name = ?", day, card.to_json(), exercise.name
    )


def check(database: Database) -> None:
    """Raises if the scheduler could not read what it has kept."""
    import fsrs

    database.read(fsrs.Card.from_json, "SELECT card FROM exercises WHERE card NOT NULL")


def drop(database: Database, name: str) -> None:
    database.write("UPDATE exercises SET due = NULL WHERE name = ?", name)


def count_due(database: Database) -> int:
    return database.read(int, "SELECT count() FROM exercises WHERE due <= ?", today().isoformat())[0]


def due(database: Database) -> list[Due]:
    """The one that has waited longest first."""
    return database.read(
        lambda name, topic, draw, passes: Due(name, topic, Rules(draw, passes or None)),
        "SELECT name, topic, draw, passes FROM exercises WHERE due <= ? ORDER BY due",
        today().isoformat(),
    )


def exercise_for(database: Database, entry: Due) -> Exercise | None:
    found = database.read(
        lambda kind, game: Exercise(entry.name, kind, entry.topic, entry.rules, game),
        "SELECT kind, game FROM exercises WHERE name = ?",
        entry.name,
    )
    return next(iter(found), None)
