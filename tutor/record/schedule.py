"""What the learner got wrong comes back, at growing intervals, until it sticks."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import ClassVar, Literal, NamedTuple, Self

from tutor.coach.puzzle import Topic
from tutor.record.database import UNREADABLE, Record, day_of, encode, now, today
from tutor.rules import Rules

ExerciseKind = Literal["puzzle", "mistake", "question"]

_STICKS = timedelta(days=30)  # what could wait for longer than this does not come back


@dataclass(frozen=True)
class Exercise:
    table: ClassVar[str] = "exercises"
    key: str  # its table in one line
    kind: ExerciseKind
    topic: Topic | None
    draw: int
    passes: int | None
    game: str  # the text of a game file, so that it outlasts the lesson or the puzzle that it came from
    difficulty: int = 0  # of a puzzle
    lesson: str = ""  # the key of a question's lesson
    due: str | None = None  # a date
    card: str | None = None  # the scheduler's memory of it
    touched: float = 0
    take_back: bool = True
    whole_runs: bool = False

    def merged(self, other: Self) -> Self:
        """The version that was answered last."""
        return max(self, other, key=lambda exercise: (exercise.touched, bool(exercise.due), encode(exercise)))

    def columns(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in ("due", "topic", *Rules._fields)}


class Due(NamedTuple):
    key: str
    topic: str | None
    rules: Rules


def due_today(exercise: Exercise) -> Exercise:
    """The exercise, due today. Saving it does not change the schedule of one that was answered before."""
    return replace(exercise, due=today().isoformat())


def graded(record: Record, exercise: Exercise, solved: bool) -> Exercise:
    """The exercise with its next date, after one more answer."""
    import fsrs

    stored = record.get(Exercise, exercise.key)
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)  # in whole days
    rating = fsrs.Rating.Good if solved else fsrs.Rating.Again
    card, _ = scheduler.review_card(fsrs.Card(card_id=0), rating, now())
    if stored and stored.card:
        with suppress(*UNREADABLE, AssertionError):  # a damaged card starts afresh
            card, _ = scheduler.review_card(fsrs.Card.from_json(stored.card), rating, now())
    day = None if card.due - now() > _STICKS else day_of(card.due).isoformat()
    return replace(exercise, due=day, card=card.to_json(), touched=record.tick())


def drop(record: Record, exercise: Exercise) -> None:
    record.save(replace(exercise, due=None, touched=record.tick()))


def count_due(record: Record) -> int:
    return int(record.query("SELECT count() FROM exercises WHERE due <= ?", today().isoformat())[0][0])


def due(record: Record) -> list[Due]:
    """The exercises that are due, the one that has waited longest first."""
    query = (
        "SELECT key, topic, draw, passes, take_back, whole_runs FROM exercises WHERE due <= ? ORDER BY due"
    )
    return [Due(key, topic, Rules(*rules)) for key, topic, *rules in record.query(query, today().isoformat())]
