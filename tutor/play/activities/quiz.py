"""A lesson's quiz: where it asks, what the author makes of an answer, and how the score stands."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property, reduce
from itertools import islice
from typing import NamedTuple

from tutor.play.cursor import Cursor
from tutor.play.stops import Stop
from tutor.record.attempts import Answered, Attempt, QuizMode
from tutor.rules import IllegalMove, Move, Table, View
from tutor.script import Step

_FORESIGHT = 30


class Question(NamedTuple):
    stop: Stop  # where it is asked
    answer: Stop
    step: Step  # the answer's move

    @property
    def key(self) -> str:
        """Names the question in saved progress."""
        branch = f" in {self.stop.replaces.number}" if self.stop.replaces else ""
        return f"{self.step.number}. {self.step.move}{branch}"

    @property
    def line(self) -> tuple[Move, ...]:
        """The answer, and enough of the moves after it to show what it is for."""
        played = (stop.played for stop in islice(self.answer.onwards(), _FORESIGHT))
        return tuple(step.move for step in played if step and step.move)

    def is_answer(self, move: Move) -> bool:
        return self._leads_to(move, self.answer.table)

    def accepts(self, move: Move) -> bool:
        """Whether the author calls this move right too, or it only plays the answer in another order."""
        line = self.line_for(move)
        if line and line.played and line.played.mark == "good":
            return True
        if any(self._leads_to(move, self.stop.table.after(other)) for other in self.step.accept):
            return True
        return not line and self._comes_first(move)

    def _comes_first(self, move: Move) -> bool:
        """Whether the move is one of those up to the answer's new card, and may as well come first."""
        view, earlier = self.stop.table.view(), list[Move]()
        for planned in self.line:
            if planned == move and not move.turns_stock:
                with suppress(IllegalMove):
                    return reduce(View.play, [move, *earlier], self.stop.table.view()) == view.after(move)
                return False
            view, earlier = view.after(planned), [*earlier, planned]
            if view.unnamed_places():
                break
        return False

    def line_for(self, move: Move) -> Stop | None:
        """The author's line that starts with this move."""
        return next((line for line in _lines(self.stop) if self._leads_to(move, line.table)), None)

    def leads_astray(self, stop: Stop) -> bool:
        """Whether the stop is one move on from the question, or in a line that branches off there."""
        path = stop.path()
        after = path[path.index(self.stop) + 1 :] if self.stop in path else []
        return bool(after) and (len(after) == 1 or after[0] is not self.stop.next or not stop.scripted)

    def _leads_to(self, move: Move, table: Table) -> bool:
        return _unordered(self.stop.table.after(move)) == _unordered(table)


def question_at(stop: Stop, mode: QuizMode = "asked") -> Question | None:
    """The question that a quiz asks at a stop, if any. It may stand on the first move of a variation."""
    lines = [(line, line.played) for line in _lines(stop) if line.played]
    asked = [(line, step) for line, step in lines if step.ask]
    if not asked and mode == "all" and lines and _real_choice(stop.table, lines[0][1].move):
        # Nobody should have to find a move that the author calls bad.
        asked = [(line, step) for line, step in lines[:1] if step.mark in (None, "good")]
        asked += [(line, step) for line, step in lines[1:] if step.mark == "good"]
    return Question(stop, *asked[0]) if asked else None


def _lines(stop: Stop) -> tuple[Stop, ...]:
    return (stop.next, *stop.next.variations) if stop.next else ()


def _unordered(table: Table) -> Table:
    """The table with its columns sorted, since it makes no difference which empty one a king takes."""
    return replace(table, columns=tuple(sorted(table.columns)))


def _real_choice(table: Table, played: Move | None) -> bool:
    """Whether there is more than one thing to do, not counting part of a run that could change columns."""

    def idle(move: Move) -> bool:
        source = table.column_of(move.card)
        return move.kind == "column" and bool(source) and table.column(source).up[0] != move.card

    moves = {move for move in table.choices() if not idle(move)}
    return len((moves | {table.stock_move, played and table.normal(played)}) - {None}) > 1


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
