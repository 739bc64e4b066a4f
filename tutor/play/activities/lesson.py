"""Reading an annotated game, of a course or from any file, and taking it as a quiz."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.play.activities.activity import Activity
from tutor.play.activities.quiz import Question, Quiz, question_at
from tutor.play.cursor import Cursor
from tutor.play.events import Begin, Events, Playback, Search, Weighed, said
from tutor.play.own_line import SideLine
from tutor.play.searches import WeighMove
from tutor.play.stops import Stop
from tutor.record.attempts import Attempt, QuizMode
from tutor.record.database import Record, new_id
from tutor.record.lessons import keys_of, marks_of
from tutor.record.locations import Location
from tutor.rules import Move, WrittenMove
from tutor.script import Course, Game

if TYPE_CHECKING:
    from tutor.coach.comparison import Comparison


class Lesson(Activity):
    key = ""  # what its progress is kept under; nothing for a game that came as a text
    location: Location | None = None  # of its file, unless it is bundled
    quiz: Quiz | None = None
    _last_refuted: Question | None = None

    def __init__(self, cursor: Cursor, course: Course | None = None, name: str = "") -> None:
        """Read the cursor's game. `name` is the one that it has in the course."""
        super().__init__(cursor)
        self.course, self.name_in_course = course, name
        # Only solving a puzzle counts, and the moves between its questions play themselves.
        self.is_puzzle = bool(course and name in course.puzzles)
        self.own_line = SideLine(cursor, uncounted=self.is_puzzle)
        self.following = course.after(name) if course else None
        if course:
            self.key = keys_of(course)[name]
            self.location = None if course.bundled else _location_of(cursor.game)

    @classmethod
    def of_course(cls, course: Course, name: str) -> "Lesson":
        """Open a lesson of a course at its start. Raises `GameError`."""
        return cls(Cursor(course.game(name)), course, name)

    @classmethod
    def of_file(cls, cursor: Cursor) -> "Lesson":
        lesson = cls(cursor)
        lesson.location = _location_of(cursor.game)
        lesson.key = marks_of(Path(lesson.location.path), cursor.game).key
        return lesson

    # The quiz

    def begin_quiz(self, mode: QuizMode = "asked") -> Events:
        """Start a quiz. A game that asks no question is quizzed at every real choice."""
        if not any(question_at(stop, mode) for stop in self.cursor.main):
            mode = "all"
        quiz = Quiz(self.cursor, Attempt(new_id(), "quiz", mode=mode))
        self.quiz = quiz if quiz.questions else None
        return said("player.quiz-on" if self.quiz else "player.quiz-empty", n=len(quiz.questions))

    @property
    def refuted(self) -> Question | None:
        """The open question, while the cursor is in the author's line for a wrong answer to it."""
        question = self._last_refuted
        is_open = question and self.quiz and self.quiz.open_at(question.stop)
        return question if question and is_open and question.leads_astray(self.here) else None

    def question_at(self, stop: Stop) -> Question | None:
        """The quiz's open question at a stop. There is none inside the line of a wrong answer."""
        question = self.quiz.open_at(stop) if self.quiz else None
        return None if question and (refuted := self.refuted) and refuted.leads_astray(stop) else question

    def play(self, move: Move, written: WrittenMove) -> Events:
        if not (question := self.question):
            return super().play(move, written)
        if question.is_answer(move):
            return self._answered(
                question, "player.right" if move == question.step.move else "player.right-column", move
            )
        if question.accepts(move):
            return self._answered(question, "player.accepted", move)
        if line := question.line_for(move):
            self.note_help()
            self._last_refuted = question
            self.cursor.jump(line)
            return [
                *said("player.refutation", "bad", move=move),
                Playback("refutation", len(list(self.ahead()))),
            ]
        return [
            Search(
                WeighMove(self.here.table, move, question.line), lambda found: self._judged(question, found)
            )
        ]

    def _judged(self, question: Question, comparison: "Comparison") -> Events:
        """Answer a move that the author did not foresee, once the coach has weighed it."""
        move = comparison.move
        # Only "What would you play here?" is answered by any good move, and even then not by waiting.
        if comparison.as_good and not (question.step.ask or move.turns_stock):
            return self._answered(question, "player.as-good", move)
        if comparison.as_good or comparison.verdict == "idle":
            return said("player.harmless", move=move)
        self.note_help()
        return [*said("player.not-it", "bad"), Weighed(comparison, secret=True)]

    def reveal(self) -> Events:
        self.cursor.walk_to(self.place)
        if not (question := self.question):
            return said("player.no-question")
        self.note_help()
        return said("player.shown", move=question.step.move) + self._close(question, shown=True)

    def _answered(self, question: Question, praise: str, move: Move) -> Events:
        return said(praise, "good", move=move, answer=question.step.move) + self._close(question)

    def _close(self, question: Question, shown: bool = False) -> Events:
        assert self.quiz
        self.quiz.close(question, shown)
        self.cursor.jump(question.answer)
        return [Playback("routine", len(list(self.ahead())))] if self.is_puzzle else []

    def note_help(self, with_the_move: bool = True) -> None:
        super().note_help()
        if with_the_move and self.quiz and (question := self.question):
            self.quiz.miss(question)

    # Where the reader may go

    @property
    def place(self) -> Stop:
        return refuted.stop if (refuted := self.refuted) else self.here

    def ahead(self) -> Iterator[Stop]:
        """The stops ahead. There are none after a wrong answer that happens to be the game's own move."""
        return iter(()) if self.refuted and self.here is self.place.next else super().ahead()

    def leave(self) -> Events:
        if not self.refuted:
            return super().leave()
        self.cursor.jump(self.place)
        return said("player.try-again")

    @property
    def completed(self) -> bool:
        here = self.here
        return (here.table.won and not here.in_variation) or here is self.cursor.main[-1]

    @property
    def mastered(self) -> bool:
        """Whether the lesson has earned its tick in the course."""
        if not (self.completed and self.is_puzzle):
            return self.completed
        return bool(
            self.quiz and self.quiz.all_answered and "shown" not in self.quiz.attempt.results.values()
        )

    @property
    def has_sequel(self) -> bool:
        return bool(self.following)

    def sequel(self, record: Record) -> Events:
        """Open the course's next lesson. A quiz goes on there, with a fresh score."""
        if not (self.course and self.following):
            return super().sequel(record)
        lesson = Lesson.of_course(self.course, self.following)
        if lesson.is_puzzle or self.quiz:
            lesson.begin_quiz(self.quiz.attempt.mode if self.quiz and not lesson.is_puzzle else "asked")
        return [Begin(lesson)]


def _location_of(game: Game) -> Location:
    assert game.source
    path = Path(game.source.name)
    return Location(str(path.parent.resolve() / path.name), game.source.encoding)
