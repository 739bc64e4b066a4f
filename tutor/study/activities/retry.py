"""Trying a mistake of a review again."""

from typing import TYPE_CHECKING, NamedTuple

from tutor.rules import Move, WrittenMove
from tutor.script import Passage
from tutor.study.activities.activity import Activity, Host
from tutor.study.activities.overlay import Detour
from tutor.study.notes import Cue, Weighed
from tutor.study.requests import WeighMove
from tutor.study.stops import Stop
from tutor.text import Message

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


class Retry(Detour):
    def __init__(self, under: Activity, debrief: Debrief, number: int) -> None:
        super().__init__(under)
        self.debrief, self.number = debrief, number
        self.cursor.jump(debrief.stops[number - 1])

    @property
    def _before_mistake(self) -> bool:
        return self.here is self.debrief.stops[self.number - 1] and not self.question

    def awaits_answer(self, stop: Stop) -> bool:
        return stop is self.debrief.stops[self.number - 1] or super().awaits_answer(stop)

    def play(self, move: Move, written: WrittenMove, host: Host) -> None:
        def hear_coach(comparison: "Comparison") -> None:
            if comparison.as_good:
                self.under.play(move, written, host)
                host.say("player.right", "good")
            else:
                host.say("player.not-it", "bad")
            host.tell(Weighed(comparison, secret=not comparison.as_good))

        if self._before_mistake:
            host.ask(WeighMove(self.here.table, move), hear_coach)
        else:
            super().play(move, written, host)

    def leave(self, host: Host) -> None:
        self.cursor.jump(self.debrief.stops[-1])
        host.begin(self.under)

    def task(self) -> Message | Passage | None:
        mistake = self.debrief.review.moves[self.number - 1].move
        return Message("player.retry", move=mistake) if self._before_mistake else super().task()

    def directions(self) -> list[Message]:
        return [Message("player.retrying", how=Cue("return"))]
