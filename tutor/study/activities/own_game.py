"""The games that no script leads, and among them the player's own on a numbered deal."""

from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.rules import Rules, deal_numbered
from tutor.rules.scores import standard_score, vegas_score
from tutor.script import Game
from tutor.study.activities.activity import Activity, Host
from tutor.study.cursor import Cursor
from tutor.study.notes import Cue
from tutor.study.record import games, schedule
from tutor.study.record.database import Database, day_of
from tutor.study.record.games import Cost
from tutor.study.requests import ChooseDeal
from tutor.study.stops import Stop
from tutor.study.store import OWN_GAME, Bookmark
from tutor.text import Message

if TYPE_CHECKING:
    from tutor.coach.reviews import Review


class UnscriptedGame(Activity):
    """A game that the player plays, and that goes into their record."""

    has_script = False
    hinted = False

    @property
    def completed(self) -> bool:
        return self.here.table.won

    def note_help(self) -> None:
        self.hinted = True

    def bookmark(self, place: Bookmark) -> Bookmark:
        return replace(super().bookmark(place), started=self.started, hinted=self.hinted)

    def keep_record(self, database: Database) -> None:
        if self.here.number:
            games.keep(database, self.bookmark_here(), self.completed)

    def keep_review(self, database: Database, review: "Review", stops: list[Stop]) -> None:
        from tutor.study.practice.exercises import from_mistake

        costs = []
        for judged in review.marked:
            exercise = from_mistake(stops[judged.n - 1].table, judged, day_of(self.started))
            schedule.add(database, exercise)
            costs.append(Cost(judged.n, exercise.topic, -(judged.decision or 0)))
        games.keep_review(database, self.bookmark_here(), costs)


class OwnGame(UnscriptedGame):
    key = OWN_GAME

    def __init__(self, deal: str, rules: Rules, winnable_only: bool = False) -> None:
        """`winnable_only` is for the deals that follow. Raises `MessageError` if there is no such deal."""
        super().__init__(Cursor(Game(deal_numbered(deal, rules))))
        self.deal, self.title = deal, Message("player.deal", deal=deal)
        self._next_deal = ChooseDeal(rules, winnable_only)

    @property
    def has_sequel(self) -> bool:
        return True

    def onward(self, host: Host) -> None:
        host.ask(self._next_deal, lambda deal: host.begin(OwnGame(deal, *self._next_deal)), "player.dealing")

    def bookmark(self, place: Bookmark) -> Bookmark:
        return replace(super().bookmark(place), winnable_only=self._next_deal.winnable_only)

    @property
    def first_move(self) -> bool:
        return not self.here.previous

    def directions(self) -> list[Message]:
        return [Message("player.own-start"), Message("foreign.numbering", deal=self.deal)] * self.first_move

    @property
    def points(self) -> Message | None:
        if self.here.table.rules.passes:
            dollars = vegas_score(self.here.table)
            return Message("player.vegas", sign="-" if dollars < 0 else "+", n=abs(dollars))
        steps = ((step.before, step.move) for stop in self.here.path() for step in stop.steps if step.move)
        return Message("player.points", n=standard_score(steps))

    def farewell(self) -> list[Message]:
        return [Message("player.new-deal", how=Cue("onward"))]
