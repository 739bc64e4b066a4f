"""What there is to choose at the start: going on, a game of the course, or a game of one's own."""

import os
from dataclasses import dataclass

from tutor.disk.store import OWN_GAME, Place, Progress
from tutor.rules import LENIENT, USUAL, Rules
from tutor.script import Passage, bundled_course
from tutor.study.actions.games import blurb, is_puzzle
from tutor.study.actions.playing import start_quiz
from tutor.study.activities.questions import Quiz
from tutor.study.resuming import deal_new, resume
from tutor.study.session import Session


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    place: Place | None = None  # where the game stands, if it is under way
    number: int = 0  # in the course, from 1; 0 is an offer to go on
    done: bool = False
    rules: Rules | None = None  # for a new game of one's own

    @property
    def blurb(self) -> tuple[Passage, Passage]:
        """The title and the summary, if it is a game of the course."""
        return blurb(self.name) if self.name in bundled_course().lessons else (Passage(), Passage())

    def open(self, progress: Progress, quiz: bool = False) -> Session:
        """Raises `GameError` or `MessageError`."""
        if self.rules:
            return deal_new(progress, self.rules, winnable_only=True)
        session = resume(progress, self.name)
        quiz = quiz or (is_puzzle(self.name) and not self.place)
        if quiz and not session.deal and not session.quiz:
            session.study.go(0)
            start_quiz(session, Quiz())
        return session


def entries(progress: Progress) -> list[Entry]:
    """First the latest game under way, and the player's own if that is another."""
    names = bundled_course().lessons
    places = {name: place for name, place in progress.places.items() if place.moves}
    there = [name for name in places if name in names or name == OWN_GAME or os.path.lexists(name)]
    going = dict.fromkeys([*there[-1:], *(name for name in there if name == OWN_GAME)])
    return [
        *(Entry(name, places[name]) for name in going),
        *(Entry(name, places.get(name), n, name in progress.done) for n, name in enumerate(names, 1)),
        *(Entry(OWN_GAME, rules=rules) for rules in (LENIENT, USUAL)),
    ]


def suggested(menu: list[Entry]) -> int:
    """The index of the first entry that is not done."""
    return next(index for index, entry in enumerate(menu) if not entry.done)
