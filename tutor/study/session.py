"""One sitting: the activity, what its last action said and left to do, and what the engine has found."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from tutor.record.database import Record
from tutor.record.logs import Outcome
from tutor.rules import Move
from tutor.study.activities.activity import Activity, PlaybackKind
from tutor.study.activities.retry import Debrief
from tutor.study.cursor import Cursor
from tutor.study.notes import LAST_LEVEL, Hinted, Note, Remark, Tone
from tutor.study.recorder import Recorder, subject_of
from tutor.study.requests import Ending, Request
from tutor.study.stops import Stop
from tutor.text import Message

if TYPE_CHECKING:
    from tutor.coach.advice import Hint

T = TypeVar("T")


class Pending(NamedTuple):
    """A search that the session waits for. Only the request has to leave it."""

    request: Request[Any]
    then: Callable[[Any], None]
    label: str | None  # the code of what to say meanwhile


class Playback(NamedTuple):
    """Steps forward that are taken without being asked for. The front end sets their pace."""

    kind: PlaybackKind
    steps: int


class Session:
    def __init__(self, activity: Activity, record: Record | None = None) -> None:
        self.activity, self.record = activity, record or Record()
        self.recorder = Recorder(self.record, activity)
        self.notes: list[Note] = []
        self.pending: Pending | None = None
        self.playback: Playback | None = None
        self.wants_stock: bool | None = None  # in sight; until the player says, the activity does
        self.wants_warnings = False
        self._kept_switches = ("", "")  # those two as they were last saved, and for which subject
        # Of the table at the cursor:
        self.hinted: Hinted | None = None
        self.hint_level = 0
        self.ending: Ending | None = None
        self.warned: set[Move] = set()
        self.proved_lost = False  # by a look at the hidden cards
        # Of the game:
        self.debrief: Debrief | None = None
        self.pursued: tuple[Stop, Hint] | None = None  # the last plan that was given, and where
        self.playing_out = False  # the player knows that the game is lost, and wants hints all the same
        self.saved: dict[str, str] = {}  # the file to which it was last saved, and with what text

    @property
    def cursor(self) -> Cursor:
        return self.activity.cursor

    @property
    def here(self) -> Stop:
        return self.cursor.here

    @property
    def stock_in_sight(self) -> bool:
        return self.activity.needs_stock if self.wants_stock is None else self.wants_stock

    @property
    def can_finish(self) -> bool:
        return bool(self.ending and self.ending.finish)

    @property
    def plan(self) -> tuple[Move, ...]:
        """The moves of the hint, once it has been given in full."""
        given = self.hinted and self.hinted.level >= LAST_LEVEL and not self.lost
        return self.hinted.hint.plan if self.hinted and given else ()

    @property
    def lost(self) -> bool:
        """Whether the hint has just said so, and held its move back."""
        return bool(
            self.hinted and self.hinted.hint.lost and self.hinted.hint.move and not self.hinted.play_on
        )

    @property
    def stuck(self) -> bool:
        return bool(self.ending and self.ending.stuck)

    @property
    def over(self) -> bool:
        return self.stuck or self.lost or self.activity.completed

    @property
    def awaits_move(self) -> bool:
        """Whether the player is to move, rather than to read on."""
        playing = self.activity.question or not (self.activity.has_script and self.here.scripted)
        return bool(playing) and not (self.over or self.can_finish or self.activity.asking)

    @property
    def warns(self) -> bool:
        """A question judges its answers itself, and a move at a real table has been made already."""
        activity = self.activity
        return self.wants_warnings and not (activity.awaits_answer(self.here) or activity.follows)

    def begin(self, activity: Activity) -> None:
        if activity.base is not self.activity.base:
            self.debrief, self.pursued, self.playing_out, self.saved = None, None, False, {}
        self.activity = activity

    def tell(self, note: Note) -> None:
        self.notes.append(note)

    def say(self, code: str, tone: Tone = "plain", /, **facts: object) -> None:
        self.tell(Remark(Message(code, **facts), tone))

    def ask(
        self, request: Request[T], then: Callable[[T], None], label: str | None = "player.thinking"
    ) -> None:
        self.pending = Pending(request, then, label)

    def play_back(self, kind: PlaybackKind, steps: int) -> None:
        self.playback = Playback(kind, steps) if steps else None

    def forget_table(self) -> None:
        self.hinted, self.hint_level, self.ending, self.warned, self.proved_lost = None, 0, None, set(), False

    def catch_up(self) -> bool:
        """Follow the game to where other windows have taken it. Gives whether there was anything new."""
        if moved := self.recorder.catch_up(self.activity):
            self.forget_table()
            self.pending, self.playback, self.debrief, self.pursued = None, None, None, None
            self.say("player.caught-up")
        return moved

    def remember(self) -> None:
        switches = self._switches()
        self.recorder.save(self.activity, self._outcome(), even_unplayed=bool(switches))
        subject = subject_of(self.activity)
        if (subject, switches) != self._kept_switches and (switches or self._kept_switches[0] == subject):
            self.record.keep_setting(f"switches {subject}", switches)
        self._kept_switches = subject, switches

    def recall_switches(self) -> None:
        """Have the warnings and the stock as they were when this game was left."""
        subject = subject_of(self.activity)
        switches = self.record.setting(f"switches {subject}").split()
        self.wants_warnings = "warn" in switches
        self.wants_stock = "stock" in switches if {"stock", "no-stock"} & set(switches) else None
        self._kept_switches = subject, self._switches()

    def tell_troubles(self) -> None:
        for trouble in self.record.take_troubles():
            self.tell(Remark(trouble, "bad"))

    def _switches(self) -> str:
        stock = {None: "", True: "stock", False: "no-stock"}[self.wants_stock]
        return f"warn {stock}".strip() if self.wants_warnings else stock

    def _outcome(self) -> Outcome | None:
        if self.can_finish:
            return "won"
        return "lost" if self.stuck or self.proved_lost or (self.hinted and self.hinted.hint.lost) else None
