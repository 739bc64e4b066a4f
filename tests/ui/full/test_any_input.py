"""Seeded keys, clicks, pastes and sizes, all sent at once: no input may crash a screen."""

import random

import pytest
from textual import events
from textual.geometry import Size
from textual.keys import key_to_character

import tutor
from tests.play.test_real_table import LINE
from tests.playing import dealt, do, resumed, sitting, think_less
from tests.ui.full.test_screens import SYMBOLS, in_a_loop
from tutor.authoring.actions import EDITS
from tutor.authoring.editing import Editing
from tutor.cli.launch import home_menu
from tutor.play.actions import PLAYER_ACTIONS
from tutor.play.activities.real_game import RealGame
from tutor.play.activities.table_entry import TableEntry
from tutor.play.menu import RecordPage
from tutor.play.puzzles import PuzzleFilter
from tutor.play.session import Session
from tutor.record.preferences import Preferences
from tutor.rules import USUAL
from tutor.script.saving import GameFile
from tutor.ui.full.app import TutorApp
from tutor.ui.full.editor_screen import EditorScreen
from tutor.ui.full.game_screen import GameScreen
from tutor.ui.full.menu_screens import HomeScreen, RecordScreen

BOUND = {key for action in (*PLAYER_ACTIONS, *EDITS) for key in action.keys.split()}
KEYS = [*sorted(BOUND - {"q", "|", "1-7"}), *["enter", "escape", "right"] * 4, "tab"]
PASTES = [
    "ah up",
    "draw 3x",
    "7c",
    "2h 9d ks",
    "[b]\x1b[2J",
    "go 9",
    "one\ntwo",
    "fix 7c 7d",
    "-",
    "2 9c8d",
    "count 3",
]


def editor(_):
    editing = Editing(GameFile(tutor.load("sample"), "edited.yaml"), "en")
    return EditorScreen(Session(editing), editing)


def record(menu):
    for deal in range(1, 25):
        do(Session(dealt(str(deal), USUAL), menu.record), "draw")
    return RecordScreen(menu, RecordPage())


MODES = {
    "home": HomeScreen,
    "lesson": lambda menu: GameScreen(resumed(menu, "sample")),
    "quiz": lambda menu: GameScreen(sitting(tutor.load("sample"), quiz=True)),
    "own game": lambda menu: GameScreen(Session(dealt("24", USUAL), menu.record)),
    "practice": lambda menu: GameScreen(menu.practise(PuzzleFilter())),
    "record": record,
    "editor": editor,
    "entering a table": lambda menu: GameScreen(Session(TableEntry(Preferences()), menu.record)),
    "real table": lambda menu: GameScreen(
        Session(RealGame.at(tutor.loads(LINE).start, counted=False), menu.record)
    ),
}


def key(name):
    return events.Key(name, key_to_character(name))


def any_input(rng):
    kind = rng.random()
    if kind < 0.78:
        return [key(rng.choice(KEYS))]
    if kind < 0.84:
        return [events.Paste(rng.choice(PASTES))]
    if kind < 0.87:
        size = Size(rng.randint(20, 160), rng.randint(5, 50))
        return [events.Resize(size, size)]
    x, y = rng.randrange(100), rng.randrange(36)
    return [kind(None, x, y, 0, 0, 1, False, False, False) for kind in (events.MouseDown, events.MouseUp)]


async def survives(mode, sent):
    """An error in a screen is raised when the program ends."""
    menu = home_menu()
    app = TutorApp(MODES[mode](menu), SYMBOLS, menu.record, home=lambda: HomeScreen(menu))
    app.exit = lambda new_lesson: None  # the editor has a mode of its own
    async with app.run_test(size=(100, 36)) as pilot:
        for event in sent:
            app.post_message(event)
        await pilot.pause()
        return app.return_code is None


@pytest.fixture(autouse=True)
def _quick_and_aside(monkeypatch, tmp_path):
    think_less(monkeypatch)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("mode", MODES)
@in_a_loop
async def test_no_input_crashes_a_screen(mode, seed):
    rng = random.Random(f"{mode} {seed}")
    assert await survives(mode, [event for _ in range(150) for event in any_input(rng)])


@pytest.mark.parametrize(("mode", "keys"), [("home", "enter n"), ("lesson", "question_mark t")])
@in_a_loop
async def test_a_key_right_after_a_change_of_screen(mode, keys):
    assert await survives(mode, map(key, keys.split()))
