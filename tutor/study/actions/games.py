"""Actions on whole games: dealing one, saving one, going on to the next."""

import os
import random
from pathlib import Path

from tutor.rules import Rules, deal_numbered
from tutor.script import Game, Passage, bundled_course, dumps, write_atomically
from tutor.study.activities.questions import Quiz
from tutor.study.session import Session, Work
from tutor.text import printable

_RANDOM_DEALS = range(1, 1_000_000)


def random_deal(rules: Rules, winnable_only: bool = False) -> str:
    while True:
        deal = str(random.choice(_RANDOM_DEALS))
        if not winnable_only or is_winnable(deal, rules):
            return deal


def is_winnable(deal: str, rules: Rules) -> bool:
    """Whether a quick search finds a win, with all cards known."""
    from tutor.search import winnable

    return bool(winnable(deal_numbered(deal, rules)))


def own_game(deal: str, rules: Rules) -> Game:
    """Raises `MessageError` if there is no such deal."""
    return Game(deal_numbered(deal, rules))


def lesson(name: str) -> Game:
    return bundled_course().game(name)


def is_puzzle(name: str) -> bool:
    return name in bundled_course().puzzles


def blurb(name: str) -> tuple[Passage, Passage]:
    return bundled_course().blurb(name)


def onward(session: Session, _: str) -> None:
    """To the course's next game, or after the player's own game to a new deal."""
    rules, winnable_only = session.here.table.rules, session.winnable_only
    if session.deal:
        session.work = Work(
            "player.dealing",
            lambda _: random_deal(rules, winnable_only),
            lambda deal: session.open(own_game(deal, rules), deal=deal),
        )
    elif name := session.following:
        session.open(lesson(name), name)
        if is_puzzle(name) and not session.quiz:
            session.quiz = Quiz()
    else:
        session.say("player.no-next-game")


def suggested_file(session: Session) -> str:
    stem = f"deal-{session.deal}" if session.deal else f"my-{Path(session.name).stem or 'game'}"
    return session.saved_as or f"{stem}.yaml"


def save(session: Session, argument: str) -> None:
    """Write the moves that led here as a game file. Only this session's own file is ever overwritten."""
    name = printable(argument).strip("\"'") or suggested_file(session)
    path = os.path.expanduser(name)  # noqa: PTH111  (unlike Path.expanduser, it never raises)
    if path != session.saved_as and os.path.lexists(path):
        session.say("player.file-exists", "bad", file=path)
        return
    study = session.study
    write_atomically(path, dumps(study.named_start(), study.line, number=session.deal or None).encode())
    session.saved_as = path
    session.say("player.saved", "good", file=path)
