"""Finding a lesson's moves, and being shown where a wrong answer leads."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from tutor.record.attempts import Answered, Attempt, QuizMode
from tutor.record.database import new_id
from tutor.rules import Move, WrittenMove
from tutor.study.activities.activity import Activity, Host
from tutor.study.activities.overlay import Overlay
from tutor.study.activities.questions import Question, question_at
from tutor.study.notes import Cue, Weighed
from tutor.study.requests import WeighMove
from tutor.study.stops import Stop
from tutor.text import Message

if TYPE_CHECKING:
    from tutor.coach.comparison import Comparison

QuizVerdict = Literal["right", "right-column", "accepted", "refutation", "as-good", "harmless", "not-it"]


def authors_verdict(question: Question, move: Move) -> QuizVerdict | None:
    """None for a legal move that the author did not foresee. The coach is to weigh that."""
    if question.is_answer(move):
        return "right" if move == question.step.move else "right-column"
    if question.accepts(move):
        return "accepted"
    return "refutation" if question.line_for(move) else None


def weighing(question: Question, move: Move) -> WeighMove:
    return WeighMove(question.stop.table, move, question.line)


def coachs_verdict(question: Question, comparison: "Comparison") -> QuizVerdict:
    # Only "What would you play here?" is answered by any good move, and even then not by waiting.
    if comparison.as_good and not (question.step.ask or comparison.move.turns_stock):
        return "as-good"
    return "harmless" if comparison.as_good or comparison.verdict == "idle" else "not-it"


class Quiz(Overlay):
    def __init__(self, under: Activity, mode: QuizMode = "asked", attempt: Attempt | None = None) -> None:
        """Given an earlier attempt, it goes on with that."""
        super().__init__(under)
        self.attempt = attempt or Attempt(new_id(), "quiz", mode=mode)
        self.newly_missed: list[Question] = []  # until they have been scheduled

    @property
    def mode(self) -> QuizMode:
        return self.attempt.mode

    @property
    def results(self) -> dict[str, Answered]:
        return self.attempt.results

    @property
    def all_answered(self) -> bool:
        """A win of one's own passes the later questions by."""
        if self.completed and not self.here.scripted:
            return not any(map(self.asks_at, self.here.path()))
        return self.results.keys() >= set(self._asked)

    def scored(self) -> Attempt:
        return replace(
            self.attempt, found=list(self.results.values()).count("found"), asked=len(self.results)
        )

    def asks_at(self, stop: Stop) -> Question | None:
        question = question_at(stop, self.mode)
        return question if question and question.key not in self.results else None

    def play(self, move: Move, written: WrittenMove, host: Host) -> None:
        if not (question := self.question):
            super().play(move, written, host)
        elif not (verdict := authors_verdict(question, move)):
            host.ask(weighing(question, move), lambda found: self._hear_coach(question, found, host))
        elif verdict == "refutation" and (line := question.line_for(move)):
            self.note_help()
            self.cursor.jump(line)
            host.say("player.refutation", "bad", move=move)
            host.begin(Refutation(self, question))
            host.play_back("refutation", len(list(host.activity.ahead())))
        else:
            self._praise(question, move, verdict, host)

    def _hear_coach(self, question: Question, comparison: "Comparison", host: Host) -> None:
        move, verdict = comparison.move, coachs_verdict(question, comparison)
        if verdict == "as-good":
            self._praise(question, move, verdict, host)
        elif verdict == "harmless":
            host.say("player.harmless", move=move)
        else:
            self.note_help()
            host.say("player.not-it", "bad")
            host.tell(Weighed(comparison, secret=True))

    def _praise(self, question: Question, move: Move, how: QuizVerdict, host: Host) -> None:
        self._settle(question, "helped" if question.key in self.attempt.missed else "found")
        self.cursor.jump(question.answer)
        host.say(f"player.{how}", "good", move=move, answer=question.step.move)
        self._play_routine(host)

    def _play_routine(self, host: Host) -> None:
        if self.is_puzzle:
            host.play_back("routine", len(list(self.ahead())))

    def _settle(self, question: Question, result: Answered) -> None:
        self.attempt = replace(self.attempt, results=self.results | {question.key: result})

    def note_help(self) -> None:
        super().note_help()
        if (question := self.question) and question.key not in self.attempt.missed:
            self.attempt = replace(self.attempt, missed=[*self.attempt.missed, question.key])
            self.newly_missed.append(question)

    def reveal(self, host: Host) -> None:
        if question := self.question:
            self.note_help()
            self._settle(question, "shown")
            self.cursor.jump(question.answer)
            host.say("player.shown", move=question.step.move)
            self._play_routine(host)
        else:
            super().reveal(host)

    @property
    def leads_back(self) -> bool:
        return self.here.in_variation

    @property
    def mastered(self) -> bool:
        if not self.is_puzzle:
            return self.under.mastered
        return self.completed and self.all_answered and "shown" not in self.results.values()

    @cached_property
    def _asked(self) -> list[str]:
        return [question.key for stop in self.cursor.main if (question := question_at(stop, self.mode))]

    def onward(self, host: Host) -> None:
        """The quiz goes on in the next game, with a fresh score."""
        super().onward(host)
        if host.activity.base is not self.base and not isinstance(host.activity, Quiz):
            host.begin(Quiz(host.activity.base, self.mode))

    @property
    def first_move(self) -> bool:
        return bool(self.question) and not (self.results or self.attempt.missed)

    def standing(self) -> list[Message]:
        score = Message("player.score", found=Counter(self.results.values())["found"], n=len(self.results))
        return [score] * bool(self.results) + super().standing()

    def farewell(self) -> list[Message]:
        counts = dict.fromkeys(("found", "helped", "shown"), 0) | Counter(self.results.values())
        summary = Message("player.summary", n=len(self.results), **counts)
        verdict = [Message("player.solved" if self.mastered else "player.not-solved")] * self.is_puzzle
        return [*verdict, summary] * bool(self.results and self.completed) + super().farewell()


def begin_quiz(host: Host, mode: QuizMode) -> None:
    """A game that asks nothing is quizzed at every real choice."""
    lesson = host.activity.base
    if not any(question_at(stop, mode) for stop in lesson.cursor.main):
        mode = "all"
    count = sum(bool(question_at(stop, mode)) for stop in lesson.cursor.main)
    host.begin(Quiz(lesson, mode) if count else lesson)
    host.say("player.quiz-on" if count else "player.quiz-empty", n=count)


class Refutation(Overlay):
    """The author's line for a wrong answer. It asks nothing, and leads back to the question."""

    def __init__(self, quiz: Quiz, refuted: Question) -> None:
        super().__init__(quiz)
        self._refuted = refuted

    def asks_at(self, stop: Stop) -> Question | None:
        return None if self._refuted.leads_astray(stop) else super().asks_at(stop)

    def play(self, move: Move, written: WrittenMove, host: Host) -> None:
        self.base.play(move, written, host)

    @property
    def lasting(self) -> Activity:
        return self.under

    @property
    def can_leave(self) -> bool:
        return True

    def reveal(self, host: Host) -> None:
        self.cursor.jump(self.place)
        super().reveal(host)

    @property
    def place(self) -> Stop:
        return self._refuted.stop

    def ahead(self) -> Iterator[Stop]:
        """Where the wrong answer is the game's own move, the rest of the game is no refutation."""
        return iter(()) if self.here is self.place.next else self.cursor.ahead()

    @property
    def variations(self) -> tuple[Stop, ...]:
        return ()

    @property
    def leads_back(self) -> bool:
        return True

    def leave(self, host: Host) -> None:
        self.cursor.jump(self.place)
        host.say("player.try-again")

    def settled(self) -> Activity:
        return self if self._refuted.leads_astray(self.here) else self.under

    def directions(self) -> list[Message]:
        return [] if any(self.ahead()) else [Message("player.refutation-ends", how=Cue("return"))]
