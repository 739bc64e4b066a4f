"""One sitting at one game: all that the line player and the full-screen player show."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import takewhile
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from tutor.rules import Move
from tutor.script import Game, bundled_course
from tutor.study.activities.questions import Question, Quiz
from tutor.study.cursor import Cursor
from tutor.study.notes import Advice, Note, Remark, Tone
from tutor.study.stops import Stop
from tutor.text import Message

if TYPE_CHECKING:
    from tutor.coach import Review
    from tutor.disk.store import Progress

# A long search calls this now and then with its share done, if known. Raising from it ends the search.
ReportProgress = Callable[[float | None], None]


class Work(NamedTuple):
    """A search that an action waits for. `search` touches no state, so it may run in another thread."""

    label: str | None  # the code of what to say meanwhile
    search: Callable[[ReportProgress], Any]
    then: Callable[[Any], None]


@dataclass(slots=True)
class Playback:
    """Steps forward that are taken without being asked for. The view sets their pace."""

    kind: Literal["autoplay", "refutation", "finish"]
    steps: int


class Outlook(NamedTuple):
    """How the game stands where no script goes on."""

    stop: Stop
    finish: tuple[Move, ...] = ()  # moves that were played through to the win
    stuck: bool = False


@dataclass(slots=True)
class Debrief:
    """A review, and the stops of the game that it is about."""

    review: "Review"
    stops: list[Stop]
    retrying: int = 0  # the number of the move that is being tried again

    @property
    def marks(self) -> dict[Stop, str]:
        return {self.stops[move.n]: move.mark for move in self.review.moves if move.mark}

    @property
    def mistakes(self) -> list[int]:
        """The numbers of the moves for which the review knows a better one."""
        return [move.n for move in self.review.moves if move.mark and move.better]


@dataclass(eq=False)
class Session:
    study: Cursor
    name: str = ""  # a bundled game's name or a file's full path; progress is kept under it
    deal: str = ""  # in the player's own game, the deal's number
    winnable_only: bool = False  # whether the next deal, too, should be one that can be won
    quiz: Quiz | None = None
    progress: "Progress | None" = None

    notes: list[Note] = field(default_factory=list)  # what the last action had to say
    work: Work | None = None
    playback: Playback | None = None
    advice: Advice | None = None
    hint_level: int = 0
    outlook: Outlook | None = None
    debrief: Debrief | None = None
    saved_as: str = ""

    @property
    def here(self) -> Stop:
        return self.study.here

    @property
    def question(self) -> Question | None:
        """The question that waits for an answer here."""
        return self.quiz.open_question(self.here) if self.quiz else None

    @property
    def variations(self) -> tuple[Stop, ...]:
        """Those of the next move would give its question away."""
        if self.quiz and self.quiz.refuting:
            return ()
        return self.here.variations if self.question else self.study.variations

    @property
    def retrying(self) -> bool:
        """Whether the reader stands before a mistake of the review, to try it again."""
        debrief = self.debrief
        return bool(debrief and debrief.retrying and self.here is debrief.stops[debrief.retrying - 1])

    @property
    def awaits_move(self) -> bool:
        """Whether the reader is to move, rather than to read on."""
        playing = self.question or self.deal or not self.here.scripted
        return bool(playing) and not (self.over or self.finish)

    @property
    def first_move(self) -> bool:
        """Whether this may be the reader's first move: in their own game, or at a quiz's first question."""
        if self.quiz and self.question:
            return not (self.quiz.results or self.quiz.helped)
        return bool(self.deal) and not self.here.previous

    @property
    def finish(self) -> tuple[Move, ...]:
        return self.outlook.finish if self.outlook and self.outlook.stop is self.here else ()

    @property
    def over(self) -> bool:
        """Whether the game is won or stuck, or the lesson read to its end."""
        stuck = bool(self.outlook and self.outlook.stop is self.here and self.outlook.stuck)
        return stuck or self.completed

    @property
    def completed(self) -> bool:
        won = self.here.table.won and not (self.here.scripted and self.here.replaces)
        return won or (not self.deal and self.here is self.study.main[-1])

    @property
    def following(self) -> str | None:
        """The name of the course's next game."""
        names = bundled_course().lessons
        return next(iter(names[names.index(self.name) + 1 :]), None) if self.name in names else None

    def ahead(self) -> list[Stop]:
        """The stops to which the reader may go on: in a quiz, as far as the next open question."""
        stops, quiz = self.study.ahead(), self.quiz
        if not quiz:
            return stops
        if quiz.refuting and self.here is quiz.refuting.stop.next:
            return []  # the wrong answer is the game's own move, and the rest of the game is no refutation
        return list(takewhile(lambda stop: not (stop.previous and quiz.open_question(stop.previous)), stops))

    def say(self, code: str, tone: Tone = "plain", /, **facts: object) -> None:
        self.notes.append(Remark(Message(code, **facts), tone))

    def open(self, game: Game, name: str = "", deal: str = "") -> None:
        """Turn to another game. A quiz goes on there, with a fresh score."""
        self.study, self.name, self.deal = Cursor(game), name, deal
        self.quiz = Quiz(self.quiz.mode) if self.quiz and not deal else None
        self.outlook, self.debrief, self.saved_as = None, None, ""
