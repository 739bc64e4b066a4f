"""How far the learner has got in each lesson, and knowing a lesson again after its file has changed."""

import json
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache, reduce
from pathlib import PurePath
from typing import ClassVar, NamedTuple, Self
from zlib import crc32

from tutor.record.attempts import Score
from tutor.record.database import Record
from tutor.record.logs import moves_in
from tutor.script import Course, Game, GameError, Passage
from tutor.text import printable


@dataclass(frozen=True)
class Place:
    """What a window shows of a game, in a form that can be stored or put into an address."""

    at: int = 0  # moves of the script's main line
    then: list[str] = field(default_factory=list)  # what would have to be typed after those
    game: str = ""  # the address of a game of one's own that goes on from there
    look: int | None = None  # the move in sight, if the player looks back from that game's end
    quiz: str = ""  # the key of an attempt

    @property
    def number(self) -> int:
        return self.at + len(moves_in(tuple(self.then))) if self.look is None else self.look


@dataclass(frozen=True)
class Progress:
    table: ClassVar[str] = "lessons"
    key: str  # the name of a bundled lesson, or else the text of its `Marks`
    done: bool = False
    found: int = 0  # in the best quiz that was taken to its end
    asked: int = 0
    place: Place | None = None  # None unless it is under way
    touched: float = 0  # when that place was last changed

    @property
    def score(self) -> Score | None:
        return Score(self.found, self.asked) if self.asked > 0 else None

    def merged(self, other: Self) -> Self:
        best = max(self, other, key=lambda each: (each.found / max(each.asked, 1), each.asked))
        later = max(
            self,
            other,
            key=lambda each: (each.touched, each.place.number if each.place else -1, repr(each.place)),
        )
        return replace(later, key=self.key, done=self.done or other.done, found=best.found, asked=best.asked)

    def columns(self) -> dict[str, object]:
        return {"under_way": self.place is not None}


class Marks(NamedTuple):
    """What a teacher's lesson is known by. Any one of them may change, since none is a path or a number."""

    folder: str
    file: str
    title: str = ""
    deal: str = ""  # a checksum, as `moves` is; empty where the lesson could not be read
    moves: str = ""

    @property
    def key(self) -> str:
        return json.dumps(self)

    def likeness(self, other: "Marks") -> tuple[bool, ...]:
        """What two lessons' marks have in common, the weightiest first. Empty for different lessons."""
        folder, file, title, deal, moves = (bool(a) and a == b for a, b in zip(self, other, strict=True))
        name = unnumbered(self.file) == unnumbered(other.file)
        if not (self.deal and other.deal):
            known = file or (name and bool(unnumbered(self.file)))
        elif deal:
            known = title or moves or (folder and file)
        else:
            known = folder and title and name
        return (deal, title, moves, name, file) if known else ()


def marks_of(path: PurePath, game: Game | None = None) -> Marks:
    """The marks of the lesson at an absolute path."""
    folder, file = (unicodedata.normalize("NFC", printable(name)) for name in (path.parent.name, path.stem))
    if game is None:
        return Marks(folder, file)
    deal, moves = [*game.start.cards(), *game.start.rules], game.moves
    return Marks(folder, file, str(game.title), _checksum(deal), _checksum(moves))


@lru_cache(maxsize=8)
def keys_of(course: Course) -> dict[str, str]:
    """The key of each lesson, by its name."""
    if course.bundled:
        return {name: name for name in course.lessons}
    folder, keys = course.folder.resolve(), {}
    for name in course.lessons:
        game = None
        with suppress(GameError):
            game = course.game(name)
        keys[name] = marks_of(folder / f"{name}.yaml", game).key
    return keys


def read_marks(key: str) -> Marks | None:
    """The marks that a key holds, or None for a bundled lesson's key."""
    with suppress(ValueError, TypeError, RecursionError):
        return Marks(*map(str, json.loads(key)))
    return None


def title_of(key: str) -> Passage:
    """The title that a key holds, for a lesson whose file is not at hand."""
    marks = read_marks(key)
    return Passage((("en", (marks.title or marks.file) if marks else key),))


class Recogniser:
    """Finds, among the keys that some lessons have now, the one that an earlier key stood for."""

    def __init__(self, keys: Iterable[str]) -> None:
        self._marks = {key: read_marks(key) for key in keys}

    def __call__(self, earlier: str) -> str | None:
        if earlier in self._marks:
            return earlier
        if not (wanted := read_marks(earlier)):
            return None
        likeness = {key: wanted.likeness(marks) for key, marks in self._marks.items() if marks}
        return max(filter(likeness.get, likeness), key=likeness.__getitem__, default=None)


def progress_in(record: Record, keys: Iterable[str]) -> dict[str, Progress]:
    """For each of these lessons, all that was kept under its present key and its earlier ones."""
    found = {key: [Progress(key)] for key in keys}
    present_key = Recogniser(found)
    for progress in record.select(Progress):
        if key := present_key(progress.key):
            found[key].append(progress)
    return {key: reduce(Progress.merged, versions) for key, versions in found.items()}


def last_read(record: Record) -> Progress | None:
    """The progress of the lesson under way that was read last."""
    return next(iter(record.select(Progress, "WHERE under_way ORDER BY touched DESC LIMIT 1")), None)


def unnumbered(name: str) -> str:
    return re.sub(r"[\d\s._-]", "", name).lower()


def _checksum(values: Iterable[object]) -> str:
    return f"{crc32(' '.join(map(str, values)).encode()):x}"
