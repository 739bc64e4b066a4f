"""Driving a session as a player would, and the games that the players' tests share."""

from functools import partial

import tutor
from tutor import search
from tutor.study import Cursor, dispatch
from tutor.study.actions import playing
from tutor.study.actions.table import find_action
from tutor.study.notes import Remark
from tutor.study.session import Session

# Two empty columns, and a king that frees a card.
TWO_GAPS = """\
deal:
  columns: [/ KS QH, KC / QS, JS / KH, empty, empty, / JH, / QD]
  foundations: JD QC 10H 10S
  stock: KD
"""

# Putting the ace up wins, and drawing past it buries it for good.
ONE_CHANCE = """\
rules: {draw: 1, passes: 1}
deal:
  columns: [3S, 4S, 5S, 10S / 6S, JS / 7S, QS / 8S, KS / 9S]
  foundations: KC KD KH
  stock: AS 2S
"""

# The 19 cards that a column can hold at most.
LONGEST = """\
deal:
  columns: [empty, empty, empty, empty, empty, empty,
            xx xx xx xx xx xx / KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H AS]
  foundations: 5C 4D
  stock: 24
"""


def sitting(text, **settings):
    return Session(Cursor(tutor.loads(text)), **settings)


def do(session, *lines):
    """Type each line, and wait for all that it starts. Gives the codes of what was said to the last."""
    for line in lines:
        action, argument = find_action(line) or (None, line)
        dispatch.act(session, action.run if action else playing.play, argument)
        said = codes(session)
        while (work := session.work) or session.playback:
            if work:
                dispatch.complete(session, work, work.search(lambda _: None))
            else:
                dispatch.play_on(session)
    return list(dict.fromkeys(said + codes(session)))


def codes(session):
    return [note.message.code.split(".")[1] for note in session.notes if isinstance(note, Remark)]


def line_of(session):
    return list(map(str, session.study.line))


def think_less(monkeypatch):
    """For tests that play or review whole games, and are not about the quality of the advice."""
    for name in ("plans", "weigh"):
        monkeypatch.setattr(search, name, partial(getattr(search, name), quick=True))
