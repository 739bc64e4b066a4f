"""The games that no script leads, and among them the player's own."""

from dataclasses import replace

from tutor.play.activities.activity import Activity
from tutor.play.cursor import Cursor
from tutor.play.events import Begin, Events, Search
from tutor.play.own_line import OwnLine
from tutor.play.searches import ChooseDeal
from tutor.record.games import PlayedGame
from tutor.record.logs import Start
from tutor.rules import Rules, deal_numbered
from tutor.script import Game


class UnscriptedGame(Activity):
    """A game that no author's line leads: the player's own, or one at a real table."""

    has_script = False
    own_line: OwnLine

    def __init__(self, game: PlayedGame) -> None:
        """Open a recorded game at its last move. Raises `MessageError` or `GameError` if it is damaged."""
        super().__init__(Cursor(Game(game.log.start.table())))
        self.own_line = OwnLine(self.cursor, game)
        self.whole = self.own_line.restore(game, self.here)  # unless the record is damaged
        self.deal = game.log.start.deal

    @property
    def game(self) -> PlayedGame:
        assert self.own_line.game
        return self.own_line.game


class OwnGame(UnscriptedGame):
    @classmethod
    def dealt(cls, deal: str, rules: Rules, winnable_only: bool = False, day: str = "") -> "OwnGame":
        """Start a numbered deal. `winnable_only` is for the deals that follow. Raises `MessageError`."""
        start = Start.at(deal_numbered(deal, rules), deal)
        return cls(replace(PlayedGame.new(start), winnable_only=winnable_only, day=day))

    @property
    def has_sequel(self) -> bool:
        return True

    def sequel(self) -> Events:
        choice = ChooseDeal(self.here.table.rules, self.game.winnable_only)
        return [Search(choice, lambda deal: [Begin(OwnGame.dealt(deal, *choice))], "player.dealing")]
