"""A game of the player's own, on a numbered deal."""

from dataclasses import replace

from tutor.rules import Rules, deal_numbered
from tutor.script import Game
from tutor.study.activities.activity import Activity, Host
from tutor.study.cursor import Cursor
from tutor.study.notes import Cue
from tutor.study.requests import ChooseDeal
from tutor.study.store import OWN_GAME, Bookmark
from tutor.text import Message


class OwnGame(Activity):
    key = OWN_GAME
    has_script = False

    def __init__(self, deal: str, rules: Rules, winnable_only: bool = False) -> None:
        """`winnable_only` is for the deals that follow. Raises `MessageError` if there is no such deal."""
        super().__init__(Cursor(Game(deal_numbered(deal, rules))))
        self.deal, self.title = deal, Message("player.deal", deal=deal)
        self._next_deal = ChooseDeal(rules, winnable_only)

    @property
    def completed(self) -> bool:
        return self.here.table.won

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

    def farewell(self) -> list[Message]:
        return [Message("player.new-deal", how=Cue("onward"))]
