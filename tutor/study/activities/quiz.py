"""How a quiz stands: which questions are open, and how the others were answered."""

from dataclasses import replace
from functools import cached_property

from tutor.record.attempts import Answered, Attempt
from tutor.study.activities.questions import Question, question_at
from tutor.study.cursor import Cursor
from tutor.study.stops import Stop


class Quiz:
    def __init__(self, cursor: Cursor, attempt: Attempt) -> None:
        self._cursor, self.attempt = cursor, attempt
        self.newly_missed: list[Question] = []  # until they have been scheduled

    @cached_property
    def questions(self) -> list[Question]:
        """The questions of the main line."""
        return [question for stop in self._cursor.main if (question := question_at(stop, self.attempt.mode))]

    def open_at(self, stop: Stop) -> Question | None:
        question = question_at(stop, self.attempt.mode)
        return question if question and question.key not in self.attempt.results else None

    @property
    def begun(self) -> bool:
        return bool(self.attempt.results or self.attempt.missed)

    @property
    def all_answered(self) -> bool:
        """Whether no question is left. A win by the player's own moves skips the later ones."""
        here = self._cursor.here
        if here.table.won and not here.scripted:
            return not any(map(self.open_at, here.path()))
        return all(question.key in self.attempt.results for question in self.questions)

    def miss(self, question: Question) -> None:
        """Record that a question has taken a hint or a wrong try."""
        if question.key not in self.attempt.missed:
            self.attempt = replace(self.attempt, missed=[*self.attempt.missed, question.key])
            self.newly_missed.append(question)

    def close(self, question: Question, shown: bool = False) -> None:
        result: Answered = "shown" if shown else "helped" if question.key in self.attempt.missed else "found"
        self.attempt = replace(self.attempt, results=self.attempt.results | {question.key: result})

    def scored(self) -> Attempt:
        """The attempt with its score. An exercise is scored at its first miss, or else at its end."""
        attempt = self.attempt
        if attempt.kind == "quiz":
            return replace(
                attempt, found=list(attempt.results.values()).count("found"), asked=len(attempt.results)
            )
        if attempt.asked or not (attempt.missed or self.all_answered):
            return attempt
        return replace(attempt, found=0 if attempt.missed else 1, asked=1)
