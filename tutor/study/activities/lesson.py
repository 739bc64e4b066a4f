"""Reading an annotated game: one of a course, or any game file."""

from tutor.script import Course
from tutor.study.activities.activity import Activity, Host
from tutor.study.activities.questions import Answers
from tutor.study.activities.quiz import Quiz
from tutor.study.cursor import Cursor
from tutor.study.notes import Cue
from tutor.study.record import attempts, schedule
from tutor.study.record.attempts import Attempt, Score
from tutor.study.record.database import Database
from tutor.text import Message


class Lesson(Activity):
    def __init__(self, cursor: Cursor, key: str | None = None, course: Course | None = None) -> None:
        """It belongs to the course if that has a lesson with its key."""
        super().__init__(cursor)
        name = course.named_by(key) if course and key else None
        self.key, self._course = key, course if name else None
        self.is_puzzle = bool(course and name in course.puzzles)
        self._following = course.after(name) if course and name else None

    def as_meant(self) -> Activity:
        return Quiz(self) if self.is_puzzle else self

    @property
    def completed(self) -> bool:
        here = self.here
        return (here.table.won and not here.in_variation) or here is self.cursor.main[-1]

    @property
    def has_sequel(self) -> bool:
        return bool(self._following)

    def onward(self, host: Host) -> None:
        course, name = self._course, self._following
        if course and name:
            lesson = Lesson(Cursor(course.game(name)), course.key(name), course)
            host.begin(lesson.as_meant())
        else:
            super().onward(host)

    def keep_answers(self, database: Database, answers: Answers) -> None:
        if results := list(answers.results.values()):
            score = Score(results.count("found"), len(results))
            attempts.keep(
                database, Attempt(answers.started, "quiz", self.key or "?", 0, score, answers.all_given)
            )
        for question in answers.missed:
            from tutor.study.practice.exercises import from_question

            schedule.grade(database, from_question(self.cursor.game, question), solved=False)

    def farewell(self) -> list[Message]:
        if not (self._course and self.completed):
            return []
        if not self._following:
            return [Message("player.course-ends")]
        return [
            Message("player.next-game", title=self._course.blurb(self._following).title, how=Cue("onward"))
        ]
