"""How the player likes to play: what they chose last, to be offered for the next game."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Literal

from tutor.record.database import UNREADABLE, Record, decode
from tutor.rules import GivenRules, Rules
from tutor.rules.deals import Difficulty
from tutor.rules.scores import Scoring

_SETTING = "preferences"


@dataclass(frozen=True)
class Preferences:
    draw: Literal[1, 3] = 1
    passes: int | None = None
    take_back: bool = True
    whole_runs: bool = False
    scoring: Scoring | None = None  # until one is chosen, it goes by the passes
    difficulty: Difficulty | None = None

    @property
    def rules(self) -> Rules:
        return Rules(self.draw, self.passes, self.take_back, self.whole_runs)

    def with_rules(self, rules: Rules) -> "Preferences":
        return replace(self, **rules._asdict())

    def with_given(self, rules: GivenRules) -> "Preferences":
        return self.with_rules(rules.over(self.rules))

    def with_stock_of(self, rules: Rules) -> "Preferences":
        """These preferences with another draw and number of passes."""
        return self.with_rules(self.rules._replace(draw=rules.draw, passes=rules.passes))


def preferences_in(record: Record) -> Preferences:
    with suppress(*UNREADABLE):  # also if there are none yet
        return decode(Preferences, json.loads(record.setting(_SETTING)))
    return Preferences()


def remember(record: Record, preferences: Preferences) -> None:
    if preferences != preferences_in(record):
        record.keep_setting(_SETTING, json.dumps(asdict(preferences)))
