"""One sitting: the activity, what its last action said and left to do, and what the engine has found."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from tutor.rules import Move
from tutor.study.activities.activity import Activity, PlaybackKind
from tutor.study.activities.retry import Debrief
from tutor.study.cursor import Cursor
from tutor.study.notes import LAST_LEVEL, Hinted, Note, Remark, Tone
from tutor.study.requests import Ending, Request
from tutor.study.stops import Stop
from tutor.study.store import Store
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
    def __init__(self, activity: Activity, store: Store | None = None) -> None:
        self.activity, self.store = activity, store or Store()
        self.notes: list[Note] = []
        self.pending: Pending | None = None
        self.playback: Playback | None = None
        self.wants_stock: bool | None = None  # in sight; until the player says, the activity does
        self.wants_warnings = False
        # Of the table at the cursor:
        self.hinted: Hinted | None = None
        self.hint_level = 0
        self.ending: Ending | None = None
        self.warned: set[Move] = set()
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

    def remember(self) -> None:
        activity, store = self.activity, self.store
        with store.database.together():
            activity.keep_record(store.database)
            if activity.key is not None:
                store.keep_place(activity.key, None if activity.completed else activity.bookmark_here())
                if activity.mastered:
                    store.keep_done(activity.key)

    def tell_troubles(self) -> None:
        for trouble in self.store.take_troubles():
            self.tell(Remark(trouble, "bad"))
