"""Reading an annotated game: one of a course, or any game file."""

from pathlib import Path

from tutor.record.lessons import keys_of, marks_of
from tutor.record.locations import Location
from tutor.script import Course, Game
from tutor.study.activities.activity import Activity, Host
from tutor.study.activities.quiz import Quiz
from tutor.study.cursor import Cursor
from tutor.study.notes import Cue
from tutor.study.own_line import SideLine
from tutor.text import Message


class Lesson(Activity):
    key = ""  # what its progress is kept under; nothing for a game that came as a text
    location: Location | None = None  # of its file, unless it is bundled

    def __init__(self, cursor: Cursor, course: Course | None = None, name: str = "") -> None:
        """`name` is the one that it has in the course."""
        super().__init__(cursor)
        self.course, self.name_in_course = course, name
        self.is_puzzle = bool(course and name in course.puzzles)
        self.own_line = SideLine(cursor, uncounted=self.is_puzzle)
        self._following = course.after(name) if course else None
        if course:
            self.key = keys_of(course)[name]
            self.location = None if course.bundled else _location_of(cursor.game)

    @classmethod
    def of_course(cls, course: Course, name: str) -> "Lesson":
        """Raises `GameError`."""
        return cls(Cursor(course.game(name)), course, name)

    @classmethod
    def of_file(cls, cursor: Cursor) -> "Lesson":
        lesson = cls(cursor)
        lesson.location = _location_of(cursor.game)
        lesson.key = marks_of(Path(lesson.location.path), cursor.game).key
        return lesson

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
        if self.course and self._following:
            host.begin(Lesson.of_course(self.course, self._following).as_meant())
        else:
            super().onward(host)

    def farewell(self) -> list[Message]:
        if not (self.course and self.completed):
            return []
        if not self._following:
            return [Message("player.course-ends")]
        return [
            Message("player.next-game", title=self.course.blurb(self._following).title, how=Cue("onward"))
        ]


def _location_of(game: Game) -> Location:
    assert game.source
    path = Path(game.source.name)
    return Location(str(path.parent.resolve() / path.name), game.source.encoding)
