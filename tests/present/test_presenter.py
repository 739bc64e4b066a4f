import json
import subprocess
import sys
from dataclasses import asdict

import pytest

from tests.playing import ONE_CHANCE, own_game, sitting, told
from tutor.present.display import present
from tutor.text import Voice

FRONT_END = """
import sys
from tutor.script import bundled_course
from tutor.play.actions import by_line
from tutor.play.actions import ACTIONS
from tutor.play.activities.lesson import Lesson
from tutor.play.menu import Menu
from tutor.present.display import present
from tutor.record.database import Record
from tutor.text import Voice

session = Menu(bundled_course(), Record()).resume(Lesson.of_course(bundled_course(), "sample"))
action, argument = by_line(ACTIONS, "hint 3")
session.act(action.run, argument)
session.complete(session.pending, session.pending.request.run(print))
print(present(session, Voice(), "keys").notes[0][0].text, {"rich", "textual", "typer"} & set(sys.modules))
"""


def test_a_front_end_needs_no_terminal_and_no_disk(data_folder):
    assert subprocess.check_output([sys.executable, "-c", FRONT_END], text=True) == "Hint: AH to F set()\n"
    assert list(data_folder.iterdir()) == []


@pytest.mark.parametrize(("typed", "words"), [("hint", "again"), ("why draw", "weaker"), ("draw", "Chance")])
def test_a_display_is_plain_data(typed, words):
    session = own_game(ONE_CHANCE)
    session.notes = told(session, "draw", typed)
    assert words in json.dumps(present(session, Voice(), "keys"), default=asdict)


@pytest.mark.parametrize(("controls", "how"), [("keys", "press r"), ("typing", 'type "return"')])
def test_directions_fit_the_front_ends_controls(sample, controls, how):
    session = sitting(sample)
    told(session, "draw")
    [[directions]] = present(session, Voice(), controls).directions
    assert how in directions.text
