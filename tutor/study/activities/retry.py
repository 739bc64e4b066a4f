"""Trying a mistake of a review again."""

from typing import TYPE_CHECKING, NamedTuple

from tutor.rules import Move, WrittenMove
from tutor.script import Game, Line, Passage
from tutor.study.activities.activity import Activity, Host
from tutor.study.cursor import Cursor
from tutor.study.notes import Cue, Weighed
from tutor.study.own_line import SideLine
from tutor.study.requests import WeighMove
from tutor.study.stops import Stop
from tutor.text import LANGUAGES, Message, as_commentary

if TYPE_CHECKING:
    from tutor.coach.comparison import Comparison
    from tutor.coach.reviews import Review


class Debrief(NamedTuple):
    """A review, and the stops of the game that it is about, by move number."""

    review: "Review"
    stops: list[Stop]

    def mark_at(self, stop: Stop) -> str | None:
        return (
            self.review.moves[stop.number - 1].shown_mark
            if stop in self.stops[stop.number : stop.number + 1]
            else None
        )

    @property
    def mistakes(self) -> list[int]:
        """The numbers of the moves for which the review knows a better one."""
        return [move.n for move in self.review.moves if move.mark and move.better]


class Retry(Activity):
    """It plays in a copy of the game up to the mistake, and so changes nothing of the game under it."""

    has_script = False

    def __init__(self, under: Activity, number: int) -> None:
        """The mistake is the move with this number on the way to the cursor of `under`."""
        game, moves = under.cursor.game, under.cursor.line
        before = Cursor(Game(under.cursor.named_start()))
        for move in moves[: number - 1]:
            before.play(WrittenMove(move))
        steps = tuple(stop.played for stop in before.here.path() if stop.played)
        deal = as_commentary([Message("player.deal", deal=under.deal)], LANGUAGES)
        title = Passage(tuple(deal.items())) if under.deal else game.title
        super().__init__(Cursor(Game(before.game.start, Line(steps), title)))
        self.cursor.go(None)
        self.under, self.number, self._mistake = under, number, moves[number - 1]
        self.title, self.deal = under.title, under.deal
        self.own_line = SideLine(self.cursor, uncounted=True, goes_on=False)

    @property
    def base(self) -> Activity:
        return self.under.base

    @property
    def lasting(self) -> Activity:
        return self.under

    def awaits_answer(self, stop: Stop) -> bool:
        return stop is self.cursor.main[-1]

    def play(self, move: Move, written: WrittenMove, host: Host) -> None:
        def hear_coach(comparison: "Comparison") -> None:
            if comparison.as_good:
                self.cursor.play(written, bare=True)
                host.say("player.right", "good")
            else:
                host.say("player.not-it", "bad")
            host.tell(Weighed(comparison, secret=not comparison.as_good))

        if self.awaits_answer(self.here):
            host.ask(WeighMove(self.here.table, move), hear_coach)
        else:
            super().play(move, written, host)

    @property
    def can_leave(self) -> bool:
        return True

    def leave(self, host: Host) -> None:
        host.begin(self.under)

    @property
    def completed(self) -> bool:
        return self.here.table.won

    @property
    def has_sequel(self) -> bool:
        return self.under.has_sequel

    def onward(self, host: Host) -> None:
        self.under.onward(host)

    def task(self) -> Message | Passage | None:
        return (
            Message("player.retry", move=self._mistake) if self.awaits_answer(self.here) else super().task()
        )

    def directions(self) -> list[Message]:
        return [Message("player.retrying", how=Cue("return"))]
