"""The games that no script leads, and among them the player's own."""

from dataclasses import replace

from tutor.record.games import PlayedGame
from tutor.record.logs import Start
from tutor.rules import Rules, deal_numbered
from tutor.rules.scores import standard_score, vegas_score
from tutor.script import Game, Passage
from tutor.study.activities.activity import Activity, Host
from tutor.study.cursor import Cursor
from tutor.study.notes import Cue
from tutor.study.own_line import OwnLine
from tutor.study.requests import ChooseDeal
from tutor.text import Message


class UnscriptedGame(Activity):
    """A game of the record, at the end of its line."""

    has_script = False
    own_line: OwnLine

    def __init__(self, game: PlayedGame) -> None:
        """Raises `MessageError` or `GameError` if its start makes no sense."""
        super().__init__(Cursor(Game(game.log.start.table())))
        self.own_line = OwnLine(self.cursor, game)
        self.whole = self.own_line.take_up(game, self.here)  # unless the record is damaged
        self.title, self.deal = title_of(game), game.log.start.deal

    @property
    def game(self) -> PlayedGame:
        assert self.own_line.game
        return self.own_line.game

    @property
    def completed(self) -> bool:
        return self.here.table.won

    def directions(self) -> list[Message]:
        later = self.cursor.end.number - self.here.number
        if later > 1:
            return [Message("player.looking-back", n=self.cursor.end.number, how=Cue("end"))]
        if self.game.log.outcome in ("given up", "put away") and not later:
            return [Message("player.given-up"), *self.farewell()]
        return []


class OwnGame(UnscriptedGame):
    @classmethod
    def dealt(cls, deal: str, rules: Rules, winnable_only: bool = False, day: str = "") -> "OwnGame":
        """`winnable_only` is for the deals that follow. Raises `MessageError` if there is no such deal."""
        start = Start.at(deal_numbered(deal, rules), deal)
        return cls(replace(PlayedGame.new(start), winnable_only=winnable_only, day=day))

    @property
    def has_sequel(self) -> bool:
        return True

    def onward(self, host: Host) -> None:
        choice = ChooseDeal(self.here.table.rules, self.game.winnable_only)
        host.ask(choice, lambda deal: host.begin(OwnGame.dealt(deal, *choice)), "player.dealing")

    @property
    def first_move(self) -> bool:
        return not self.cursor.end.previous

    def directions(self) -> list[Message]:
        if self.first_move and self.deal and not self.game.log.outcome:
            return [Message("player.own-start"), Message("foreign.numbering", deal=self.deal)]
        return super().directions()

    @property
    def points(self) -> Message | None:
        if not self.deal:
            return None
        if self.here.table.rules.passes:
            dollars = vegas_score(self.here.table)
            return Message("player.vegas", sign="-" if dollars < 0 else "+", n=abs(dollars))
        steps = ((step.before, step.move) for stop in self.here.path() for step in stop.steps if step.move)
        return Message("player.points", n=standard_score(steps))

    def farewell(self) -> list[Message]:
        return [Message("player.new-deal", how=Cue("onward"))]


def title_of(game: PlayedGame) -> Message:
    start = game.log.start
    if start.real:
        return Message("entry.title")
    if start.deal:
        return Message("player.days-deal" if game.day else "player.deal", deal=start.deal, day=game.day)
    if game.title:
        return Message("player.played-on", title=Passage(tuple(game.title.items())))
    return Message("player.own-table")
