"""A course: a folder of games, in the order in which to study them."""

import re
import sys
import unicodedata
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tutor.script.game import Game, Passage
from tutor.script.problems import GameError, Problem, Report, Span
from tutor.script.read.fields import Fields, nearest
from tutor.script.read.games import read_game
from tutor.script.read.steps import parse_game
from tutor.script.source import Source
from tutor.script.syntax.nodes import YamlMap, YamlNode, find
from tutor.script.syntax.parse import parse
from tutor.text import Message, printable

ENDINGS = (".yaml", ".yml")
_COURSE_KEYS = ("title", "summary", "language", "lessons", "puzzles")


class Blurb(NamedTuple):
    """What a menu shows of a lesson."""

    title: Passage
    summary: Passage


class Course:
    """The lessons in a folder. A fault in one, or in `course.yaml`, leaves the others usable."""

    def __init__(self, folder: Path, bundled: bool = False, encoding: str | None = None) -> None:
        """Raises `GameError` if the folder cannot be listed."""
        self.folder, self.bundled = folder, bundled
        self.encoding = encoding  # of those of its files that are not in Unicode
        self.name = _readable(folder.resolve().name)
        self.title, self.summary = Passage((("en", self.name),)), Passage()
        self.problems: list[Problem] = []  # of `course.yaml`
        self.index: Source | None = None  # that file
        self.puzzles: frozenset[str] = frozenset()  # they open as a quiz, so that no step gives them away
        self._files, self.clashes = _games_in(folder)
        self.lessons = tuple(self._files)
        self._read: dict[str, Game | GameError] = {}
        if "course" in self._files:
            self._read_index()

    def after(self, name: str) -> str | None:
        """The next lesson that can be read, if there is one."""
        later = self.lessons[self.lessons.index(name) + 1 :]
        return next((each for each in later if not self.fault(each)), None)

    def source(self, name: str) -> Source:
        """A lesson's text. Raises `GameError`."""
        if name in self.clashes:
            raise GameError([self.clashes[name]])
        return Source.read(str(self._files[name]), self.encoding)

    def game(self, name: str) -> Game:
        """A lesson's game, which is read only once. Raises `GameError`."""
        if name not in self._read:
            try:
                self._read[name] = read_game(self.source(name))
            except GameError as error:
                self._read[name] = error
        if isinstance(found := self._read[name], GameError):
            raise found
        return found

    def fault(self, name: str) -> Problem | None:
        """The first error that keeps the lesson from being read. The bundled ones are known to have none."""
        try:
            if not self.bundled:
                self.game(name)
        except GameError as error:
            return next(problem for problem in error.problems if problem.severity == "error")
        return None

    def blurb(self, name: str) -> Blurb:
        if self.bundled:
            return _head_of(self.source(name))
        untitled = Passage((("en", name),))
        if self.fault(name):
            return Blurb(untitled, Passage())
        game = self.game(name)
        return Blurb(game.title or untitled, game.summary)

    def _read_index(self) -> None:
        report = Report(str(self._files["course"]))
        try:
            source = self.source("course")
            root = parse(source, report)
        except GameError as error:
            self.problems = list(error.problems)
        else:
            if isinstance(root, YamlMap) and find(root, "deal"):  # a game that happens to have this name
                return
            self.index = source
            self._read_keys(Fields(report), root)
            self.problems = report.problems
        self.lessons = tuple(name for name in self.lessons if name != "course")

    def _read_keys(self, fields: Fields, root: YamlNode) -> None:
        values = fields.keyed(root, _COURSE_KEYS)
        fields.read_language(values.get("language"))
        self.title = fields.text(values.get("title")) or self.title
        self.summary = fields.text(values.get("summary"))
        if "lessons" in values:
            self.lessons = self._named(fields, values["lessons"]) or self.lessons
        if "puzzles" in values:
            self.puzzles = frozenset(self._named(fields, values["puzzles"]))

    def _named(self, fields: Fields, node: YamlNode) -> tuple[str, ...]:
        names = []
        for item in fields.items(node):
            if (text := fields.scalar(item)) is None:
                continue
            if (name := _readable(_stem(text))) in names:
                fields.report.error(item.span, "file.lesson-twice", name=name)
            elif name in self._files:
                names.append(name)
            else:
                near = nearest(name, self._files)
                code = "file.no-lesson-near" if near else "file.no-lesson"
                fields.report.error(item.span, code, name=text, near=near)
        return tuple(names)


@cache
def bundled_course() -> Course:
    """The course that comes with the program. It lies in the package, or beside it in a checkout."""
    package = Path(__file__).parent.parent
    home = package if (package / "games").is_dir() else package.parent
    return Course(home / "games", bundled=True)


def _games_in(folder: Path) -> tuple[dict[str, Path], dict[str, Problem]]:
    """The files by name, with numbers in their order, and a fault for each name that two files have.

    Hidden files and an editor's recovered ones are left out.
    """

    def order(path: Path) -> list[str]:
        parts = re.split(r"([0-9]+)", _readable(path.name).lower())
        return [part.zfill(30) if part.isdigit() else part for part in parts]

    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() in ENDINGS and path.is_file()]
    except OSError as error:
        raise Report(str(folder)).fatal(Span(), "file.unreadable", why=error.strerror) from None
    kept = (path for path in sorted(paths, key=order) if not re.search(r"^\.|\.recovered(-\d+)?$", path.stem))
    files: dict[str, Path] = {}
    clashes = {}
    for path in kept:
        name = _readable(path.stem)
        if first := files.get(name):
            clash = Message("file.same-name", other=first.name, name=name)
            clashes[name] = Problem(str(path), Span(), clash)
        else:
            files[name] = path
    return files, clashes


def _readable(name: str) -> str:
    """A file's name as it is typed. On disk it may have decomposed accents, or bytes that are no text."""
    data = name.encode(errors=sys.getfilesystemencodeerrors())  # a locale may have left UTF-8 undecoded
    return unicodedata.normalize("NFC", printable(data.decode(errors="replace")))


def _stem(name: str) -> str:
    return name.rpartition(".")[0] if name.lower().endswith(ENDINGS) else name


@cache
def _head_of(source: Source) -> Blurb:
    """Read only the title and summary, since reading every whole game would hold up the course's menu."""
    head = parse_game(replace(source, text=source.text.partition("\ndeal:")[0]), Report(source.name))
    return Blurb(head.title, head.summary)
