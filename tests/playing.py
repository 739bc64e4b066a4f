"""Driving a session as a player would, and the games that the players' tests share."""

from functools import partial
from unittest.mock import patch

import tutor
from tutor import search
from tutor.play.actions import by_line
from tutor.play.activities.lesson import Lesson
from tutor.play.activities.own_game import OwnGame
from tutor.play.activities.quiz import Quiz
from tutor.play.cursor import Cursor
from tutor.play.events import Note, Remark
from tutor.play.menu import CourseLesson
from tutor.play.session import Session
from tutor.record.attempts import Attempt
from tutor.record.games import PlayedGame
from tutor.record.logs import Start
from tutor.record.preferences import Preferences
from tutor.text import Voice
from tutor.ui.lines.player import LinePlayer
from tutor.ui.lines.printer import Printer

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

ONE_CHANCE_WIN = ["draw", "as up", "draw", "2s up, 3s up, 4s up, 5s up, 6s up, 7s up, 8s up, 9s up", "finish"]

# The 19 cards that a column can hold at most.
LONGEST = """\
deal:
  columns: [empty, empty, empty, empty, empty, empty,
            xx xx xx xx xx xx / KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H AS]
  foundations: 5C 4D
  stock: 24
"""


def sitting(game, quiz=False):
    lesson = Lesson(Cursor(tutor.loads(game) if isinstance(game, str) else game))
    if quiz:
        lesson.quiz = Quiz(lesson.cursor, Attempt("", "quiz"))
    return Session(lesson)


def dealt(deal, rules, **more):
    return OwnGame.dealt(deal, Preferences().with_rules(rules), **more)


def own_game(text, record=None):
    """The player's own game, on a table that no deal's number gives."""
    return Session(OwnGame(PlayedGame.new(Start.at(tutor.loads(text).start))), record)


def resumed(menu, name):
    """A lesson of the menu's course, or a file, where it was left."""
    in_course = name in menu.course.lessons
    return menu.resume(
        Lesson.of_course(menu.course, name) if in_course else Lesson.of_file(Cursor(tutor.load(name)))
    )


def ticks(menu):
    return [entry.name for entry in menu.entries() if isinstance(entry, CourseLesson) and entry.progress.done]


def told(session, *lines):
    """Type each line into the line player. Gives the notes that came of the last."""
    player = LinePlayer(session, Printer(Voice()))
    for line in lines:
        with patch.object(session, "apply", wraps=session.apply) as apply:
            player.perform(*by_line(player.actions, line))
    return [event for call in apply.call_args_list for event in call.args[0] if isinstance(event, Note)]


def do(session, *lines):
    return codes(told(session, *lines))


def codes(notes):
    return [note.message.code.split(".")[1] for note in notes if isinstance(note, Remark)]


def line_of(session):
    return list(map(str, session.cursor.line))


def think_less(monkeypatch):
    """For tests that play or review whole games, and are not about the quality of the advice."""
    for name in ("plans", "weigh"):
        monkeypatch.setattr(search, name, partial(getattr(search, name), quick=True))
