"""What the record adds up to."""

from typing import NamedTuple

from tutor.coach.puzzles.puzzle import Topic
from tutor.rules import LENIENT, USUAL, Rules
from tutor.study.record import attempts, schedule
from tutor.study.record.attempts import Score
from tutor.study.record.database import Database

HINTS_WIN = {LENIENT: 0.76, Rules(draw=3): 0.57, USUAL: 0.2}  # of random deals: docs/maintainers/hints.md

_GAMES_WEIGHED = 30
_FEWEST_FOR_A_TREND = 4


class Tally(NamedTuple):
    rules: Rules
    games: int
    won: int
    unaided: int  # games with neither hints nor undo
    won_unaided: int
    hinted: int
    undone: int

    @property
    def hints_win(self) -> float | None:
        return HINTS_WIN.get(self.rules)


class Habit(NamedTuple):
    topic: Topic
    mistakes: int
    cost: float


class Statistics(NamedTuple):
    tallies: list[Tally]
    given_away: list[float]  # in each of the latest reviewed games, the oldest first
    habit: Habit | None  # the costliest in those games
    due: int
    level: float
    puzzles: Score
    quizzes: int
    questions: Score

    @property
    def trend(self) -> tuple[float, float] | None:
        """The chance given away in a game: in the earlier half of those games, and in the later."""
        half = len(self.given_away) // 2
        if 2 * half < _FEWEST_FOR_A_TREND:
            return None
        return sum(self.given_away[-2 * half : -half]) / half, sum(self.given_away[-half:]) / half


def statistics_of(database: Database) -> Statistics:
    reviewed = f"FROM games WHERE given_away NOT NULL ORDER BY started DESC LIMIT {_GAMES_WEIGHED}"
    habits = database.read(
        Habit,
        f"SELECT topic, count(), total(cost) FROM mistakes WHERE started IN (SELECT started {reviewed})"
        " AND topic NOT NULL GROUP BY topic ORDER BY 3 DESC",
    )
    tallies = database.read(
        lambda draw, passes, *counts: Tally(Rules(draw, passes or None), *counts),
        "SELECT draw, passes, count(), sum(won), sum(NOT (hinted OR undone)),"
        " sum(won AND NOT (hinted OR undone)), sum(hinted), sum(undone)"
        " FROM games WHERE ended = 1 GROUP BY draw, passes",
    )
    return Statistics(
        tallies,
        database.read(float, f"SELECT given_away {reviewed}")[::-1],
        next(iter(habits), None),
        schedule.count_due(database),
        attempts.level(database),
        attempts.total(database, "puzzle")[1],
        *attempts.total(database, "quiz"),
    )
