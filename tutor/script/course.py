"""A course: a folder of games, in the order in which to study them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from tutor.script.draft import Passage
from tutor.script.game import Game
from tutor.script.problems import Report
from tutor.script.read.games import read_game
from tutor.script.read.steps import read_draft
from tutor.script.source import Source


class Blurb(NamedTuple):
    title: Passage
    summary: Passage


class Course(NamedTuple):
    id: str  # tells its saved progress from that of other courses; empty for the bundled one
    folder: Path
    lessons: tuple[str, ...]  # each is a NAME.yaml in the folder
    puzzles: frozenset[str] = frozenset()  # the lessons that open as a quiz, so that no step gives them away

    @classmethod
    def read(cls, course_id: str, folder: Path) -> "Course":
        lines = (folder / "course.txt").read_text("utf-8").splitlines()
        rows = [row for line in lines if (row := line.partition("#")[0].split())]
        puzzles = frozenset(name for name, *marks in rows if "puzzle" in marks)
        return cls(course_id, folder, tuple(name for name, *_ in rows), puzzles)

    def key(self, name: str) -> str:
        """What the lesson's progress is kept under."""
        return f"{self.id}/{name}" if self.id else name

    def named_by(self, key: str) -> str | None:
        return next((name for name in self.lessons if self.key(name) == key), None)

    def after(self, name: str) -> str | None:
        return next(iter(self.lessons[self.lessons.index(name) + 1 :]), None)

    def source(self, name: str) -> Source:
        path = self.folder / f"{name}.yaml"
        return Source(str(path), path.read_text("utf-8"))

    def game(self, name: str) -> Game:
        return _game(self, name)

    def blurb(self, name: str) -> Blurb:
        return _blurb(self, name)


@cache
def bundled_course() -> Course:
    """Inside the installed package, or beside it in a checkout."""
    package = Path(__file__).parent.parent
    return Course.read("", package / "games" if (package / "games").is_dir() else package.parent / "games")


@cache
def _game(course: Course, name: str) -> Game:
    return read_game(course.source(name))


@cache
def _blurb(course: Course, name: str) -> Blurb:
    """From what stands before the deal, since reading every game of a course would hold up its menu."""
    source = course.source(name)
    head = read_draft(Source(source.name, source.text.partition("\ndeal:")[0]), Report(source.name))
    return Blurb(head.title, head.summary)
