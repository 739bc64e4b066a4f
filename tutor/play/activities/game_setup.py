"""Asking how the player wants to play, and then dealing."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from tutor.play.activities.activity import Form
from tutor.play.activities.own_game import dealing
from tutor.play.card_entry import says_nothing
from tutor.play.events import Events
from tutor.record.database import Record
from tutor.record.preferences import Preferences
from tutor.rules import Rules
from tutor.rules.deals import DIFFICULTIES
from tutor.rules.scores import SCORINGS
from tutor.script.read.deals import read_given_rules
from tutor.text import Message, MessageError, spellings

Choice = TypeVar("Choice", bound=str)

PREFERENCES = (*Rules._fields, "score", "difficulty")


class GameSetup(Form):
    """One question for each of the player's preferences. An empty answer keeps the one that stands."""

    def __init__(self, record: Record, preferences: Preferences, topic: str = PREFERENCES[0]) -> None:
        super().__init__(preferences.rules)
        self._record, self.preferences, self.topic = record, preferences, topic

    def take_input(self, text: str) -> Events:
        if text:
            answer = "unlimited" if self.topic == "passes" and says_nothing(text) else text
            self.preferences = with_answers(self.preferences, {str(self.topic): answer})
            self._show(replace(self.here.table, rules=self.preferences.rules))
        if self.topic == PREFERENCES[-1]:
            return [dealing(self._record, self.preferences, winnable_only=True, remember=True)]
        self.topic = PREFERENCES[PREFERENCES.index(self.topic) + 1]
        return []

    def back(self) -> bool:
        place = PREFERENCES.index(self.topic)
        self.topic = PREFERENCES[max(place - 1, 0)]
        return place > 0


def with_answers(preferences: Preferences, answers: Mapping[str, str]) -> Preferences:
    """The preferences, changed by texts under any of the `PREFERENCES`. Raises `MessageError`."""
    changed = preferences.with_given(read_given_rules(answers))
    if "score" in answers:
        changed = replace(changed, scoring=_one_of(SCORINGS, "scoring", answers["score"]))
    if "difficulty" in answers:
        changed = replace(changed, difficulty=_one_of(DIFFICULTIES, "grade", answers["difficulty"]))
    return changed


def _one_of(choices: tuple[Choice, ...], topic: str, text: str) -> Choice | None:
    """The choice that the text names in any language, or None if it leaves the matter open."""
    for choice in choices:
        if text.lower() in spellings(f"{topic}.{choice}"):
            return choice
    if text.lower() not in ("", "-", *spellings(f"{topic}.open")):
        names = [Message(f"{topic}.{choice}") for choice in (*choices, "open")]
        raise MessageError(Message("cli.one-of", choices=names))
    return None
