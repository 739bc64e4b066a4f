"""The full-screen editor, driven by keys."""

import asyncio

import pytest
from textual import events
from textual.keys import key_to_character

import tutor
from tests.ui.full.test_screens import in_a_loop
from tutor.authoring.edit_text import rescue_typed
from tutor.authoring.editing import Editing
from tutor.play.session import Session
from tutor.record.database import Record
from tutor.script.saving import GameFile
from tutor.text import Voice
from tutor.ui.full.app import TutorApp
from tutor.ui.full.editor_screen import EditorScreen, TextBox
from tutor.ui.full.panels import MoveList


@pytest.fixture
def press(tmp_path):
    """Gives the activity, the game as saved, and whether the editor has ended."""

    def session(keys, deal="{number: 24}", burst=""):
        path = tmp_path / "game.yaml"
        path.write_text(f"deal: {deal}\n")
        editing = Editing(GameFile(tutor.load(path), str(path)), "en")
        app = TutorApp(EditorScreen(Session(editing), editing), Voice("en", "symbols"), Record())

        async def drive():
            async with app.run_test(size=(80, 24)) as pilot:
                for key in burst.split():
                    app.post_message(events.Key(key, key_to_character(key)))
                await pilot.press(*keys.split())
                await pilot.pause()
                if editing.typing:
                    assert app.query_one(TextBox).region in app.screen.region
                return app.return_code is not None

        ended = asyncio.run(drive())
        return editing, tutor.load(path), ended

    return session


def test_a_move_with_commentary_and_a_mark(press):
    _, game, ended = press("3 3 c q x enter u escape ! ! enter ctrl+s q")
    [step] = game.main.steps
    assert (str(step.move), str(step.say), step.mark, ended) == ("AC to F", "qx\nu", "good", True)


def test_keys_typed_before_the_text_box_opens_are_text(press):
    _, game, _ = press("", burst="c x comma space q enter 1 ctrl+s")
    assert str(game.main.steps[0].say) == "x, q\n1"


def test_a_card_is_asked_for_until_it_is_possible(press):
    _, game, _ = press("space 4 s enter 6 h enter ctrl+s", "{up: 4S 8D 9C AH 7C 3D 10H}")
    assert str(game.table().waste) == "(6H,)"


@pytest.mark.parametrize(
    ("keys", "moves", "ends"),
    [("q y", 1, True), ("ctrl+c n", 0, True), ("q escape", 0, False), ("u q", 0, True)],
)
def test_leaving_asks_first(press, keys, moves, ends):
    _, game, ended = press("space " + keys)
    assert (len(game.moves), ended) == (moves, ends)


def test_commentary_that_is_being_typed_can_be_rescued(press):
    editing, _, _ = press("c h i")
    rescue_typed(editing)
    assert editing.text("say") == "hi"


@in_a_loop
async def test_a_click_in_the_move_list_keeps_the_text_that_is_being_typed():
    editing = Editing(GameFile(tutor.load("sample"), "unsaved.yaml"), "en")
    app = TutorApp(EditorScreen(Session(editing), editing), Voice("en", "symbols"), Record())
    async with app.run_test(size=(100, 36)) as pilot:
        await pilot.press("right", "c", "X")
        app.screen.moves.post_message(MoveList.Chosen(1))
        await pilot.pause()
        await pilot.press("c", "Y", "escape")
    assert editing.text("say").endswith("XY")


@pytest.mark.parametrize(("old", "new"), [("Game", "x"), ("A game, move by move", "x"), ("Mine", "Minex")])
def test_typing_replaces_a_title_that_was_made_up_and_goes_on_with_the_authors(press, old, new):
    _, game, _ = press("T x enter ctrl+s", f"{{number: 24}}\ntitle: {old}")
    assert str(game.title) == new
