"""An activity that lies over another one for a while, on the same game."""

from tutor.rules import Card, Move, WrittenMove
from tutor.study.activities.activity import Activity, Host
from tutor.study.activities.questions import Question
from tutor.study.stops import Stop
from tutor.text import Message


class Overlay(Activity):
    """Leaves to the activity under it all that it does not override."""

    def __init__(self, under: Activity) -> None:
        super().__init__(under.cursor)
        self.under = under
        self.own_line, self.title, self.deal = under.own_line, under.title, under.deal
        self.has_script, self.is_puzzle = under.has_script, under.is_puzzle

    @property
    def base(self) -> Activity:
        return self.under.base

    def play(self, move: Move, written: WrittenMove, host: Host) -> None:
        self.under.play(move, written, host)

    def fix(self, old: Card, new: Card) -> None:
        self.under.fix(old, new)

    def asks_at(self, stop: Stop) -> Question | None:
        return self.under.asks_at(stop)

    def note_help(self) -> None:
        self.under.note_help()

    def reveal(self, host: Host) -> None:
        self.under.reveal(host)

    @property
    def completed(self) -> bool:
        return self.under.completed

    @property
    def has_sequel(self) -> bool:
        return self.under.has_sequel

    def onward(self, host: Host) -> None:
        self.under.onward(host)

    @property
    def first_move(self) -> bool:
        return self.under.first_move

    def standing(self) -> list[Message]:
        return self.under.standing()

    def farewell(self) -> list[Message]:
        return self.under.farewell()
