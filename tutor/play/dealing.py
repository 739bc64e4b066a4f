"""Choosing a deal: any one, one that can be won, or one of a grade that the hints win."""

import json
import random
import time
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tutor.play.searches import ReportShare
from tutor.rules import Rules, deal_numbered
from tutor.rules.deals import Difficulty
from tutor.text import Message

FILE = Path(__file__).with_name("graded.jsonl")  # written by `training/graded_deals.py`
SECONDS = 30  # after which no further deal is tried

_DEALS = range(1, 1_000_000)


def random_deal(rules: Rules, winnable_only: bool) -> str:
    while True:
        deal = str(random.choice(_DEALS))
        if not winnable_only or is_winnable(deal, rules):
            return deal


def is_winnable(deal: str, rules: Rules) -> bool:
    """Whether a quick search finds a win, with all cards known."""
    from tutor.search import winnable

    return bool(winnable(deal_numbered(deal, rules)))


class ChooseDeal(NamedTuple):
    """Choose the number of a random deal. There is none if no deal of the grade is found in time."""

    rules: Rules
    winnable_only: bool = False
    difficulty: Difficulty | None = None
    played: frozenset[str] = frozenset()  # the listed deals that are not to come again

    @property
    def searches(self) -> bool:
        """Whether it may take more than a moment."""
        return bool(self.difficulty) and not self._listed()

    @property
    def failure(self) -> Message:
        return Message("player.no-graded-deal", grade=Message(f"grade.{self.difficulty}"), n=SECONDS)

    def run(self, report: ReportShare = lambda _: None) -> str | None:
        if not self.difficulty:
            return random_deal(self.rules, self.winnable_only)
        if listed := self._listed():
            return random.choice(listed)
        from tutor.coach.difficulty import is_graded_win

        started = time.monotonic()
        while (share := (time.monotonic() - started) / SECONDS) < 1:
            report(share)
            deal = str(random.choice(_DEALS))
            if is_graded_win(deal_numbered(deal, self.rules), self.difficulty):
                return deal
        return None

    def _listed(self) -> list[str]:
        return [
            deal for deal in listed_deals().get((self.rules, self.difficulty), ()) if deal not in self.played
        ]


@cache
def listed_deals() -> dict[tuple[Rules, Difficulty | None], list[str]]:
    """The deals that were graded beforehand, for the common rules."""
    rows = map(json.loads, FILE.read_text("ascii").splitlines())
    return {(Rules(*row["rules"]), row["difficulty"]): row["deals"].split() for row in rows}
