import asyncio
import threading
from functools import wraps

import pytest

import tutor
from tests.helpers import with_moves
from tests.playing import LONGEST, dealt, line_of, own_game, resumed, sitting
from tutor.cli.launch import home_menu
from tutor.play.session import Session
from tutor.present.picking import Spot
from tutor.record.storage import RecordFile
from tutor.rules import USUAL, parse_card
from tutor.text import Voice
from tutor.ui.full.app import TutorApp
from tutor.ui.full.board import Board
from tutor.ui.full.game_screen import GameScreen
from tutor.ui.full.menu_screens import HomeScreen
from tutor.ui.full.panels import MoveList

SYMBOLS = Voice("en", "symbols")
ALL_OPEN = "deal: {columns: [/ KS QH, KC, QS, KH, empty, empty, empty], foundations: KD QC JH JS}"


def in_a_loop(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def playing(session, size=(80, 24), voice=SYMBOLS):
    return TutorApp(
        GameScreen(session), voice, session.record, home=lambda: HomeScreen(home_menu())
    ).run_test(size=size)


async def press(pilot, keys=""):
    """Gives the screen's text once the keys have had their effect."""
    for key in keys.split():
        pilot.app.simulate_key(key)
        await pilot.pause(0.001)
        while (session := getattr(pilot.app.screen, "session", None)) and (
            session.pending or session.playback
        ):
            assert pilot.app.return_code is None
            await pilot.pause(0.01)
    await pilot.pause(0.04)
    return screen_text(pilot)


def screen_text(pilot):
    return "\n".join(strip.text for strip in strips(pilot))


async def write(pilot, text):
    await pilot.press(*text, "enter")
    return await press(pilot)


def strips(pilot):
    return pilot.app.screen._compositor.render_strips()


def place_of(pilot, spot):
    spots = pilot.app.screen.board.painting.spots
    return next(region.offset for region, found in spots if found == spot)


@pytest.fixture
def session():
    return resumed(home_menu(), "sample")


@pytest.fixture(autouse=True)
def _no_time_to_read(monkeypatch):
    monkeypatch.setattr("tutor.ui.full.driver.reading_time", lambda *_: 0.001)


@in_a_loop
async def test_stepping_marks_cards_by_signs_and_hides_them_again(session):
    async with playing(session) as pilot:
        text = await press(pilot, "right")
        assert all(part in text for part in ("A♥ •", "2♥ *", "1. A♥ to F", "← back"))
        text = await press(pilot, "left")
        assert "2♥" not in text
        assert "← back" not in text
        assert "19/19" in await press(pilot, "end")
        assert "Das Beispielspiel" in await press(pilot, "home l")
        await press(pilot, "t q")
    assert (pilot.app.return_code, RecordFile().setting("theme")) == (0, "light")


@pytest.mark.parametrize("size", [(72, 24), (80, 24), (100, 28), (124, 32), (140, 45)])
@in_a_loop
async def test_the_longest_column_fits(size):
    session = sitting(LONGEST)
    async with playing(session, size) as pilot:
        text = await press(pilot)
    assert all(SYMBOLS.word(card) in text for card in session.here.table.column(7).up)
    assert ("×6" in text) == (size[1] < 45)


@in_a_loop
async def test_it_follows_the_windows_size(session):
    async with playing(session) as pilot:
        assert "Building down" not in await press(pilot)
        await pilot.resize_terminal(60, 20)
        assert "needs 72x24" in await press(pilot)
        await pilot.resize_terminal(140, 45)
        assert "Building down" in await press(pilot)
        moves = pilot.app.screen.query_one(MoveList)
        row = next(n for n, row in enumerate(moves.listed.rows) if row.stop.number == 3 and not row.section)
        await pilot.click(MoveList, (8, row + 1))
        assert session.here.number == 3


@in_a_loop
async def test_long_commentary_scrolls_and_stays_text():
    say = "[b]x[/b] " + "word " * 150 + "END"
    async with playing(sitting(with_moves(f"- say: '{say}'"))) as pilot:
        text = await press(pilot)
        assert ("[b]x[/b]" in text, "↓ more" in text, "END" in text) == (True, True, False)
        assert "END" in await press(pilot, "pagedown pagedown")


@in_a_loop
async def test_next_shows_the_rest_of_a_text_first():
    session = sitting(with_moves(f"- say: {'word ' * 150} END\n- draw"))
    async with playing(session) as pilot:
        await press(pilot)
        assert ("END" in await press(pilot, "right"), session.here.number) == (True, 0)
        await press(pilot, "right")
        assert session.here.number == 1


@in_a_loop
async def test_moves_by_keys_and_by_typing(session):
    async with playing(session) as pilot:
        assert "8♦ to 1 is illegal" in await press(pilot, "2 1")
        await press(pilot, "4 f 4 4 2 3 space space w enter")
        await write(pilot, ":7c 3")
        moves = ["AH to F", "2H to F", "8D to 3", "draw", "draw", "AC to F", "7C to 3"]
        assert line_of(session) == moves
        await press(pilot, "u u U")
        assert line_of(session) == moves[:-1]
        await press(pilot, "r")
        assert session.here is session.cursor.main[3]


@in_a_loop
async def test_moves_by_mouse(session):
    async with playing(session) as pilot:
        await press(pilot)
        for spot in [Spot(4, parse_card("AH"))] * 2 + [Spot(2, parse_card("8D")), Spot(3), Spot("stock")]:
            await pilot.click(Board, place_of(pilot, spot))
        await pilot.mouse_down(Board, place_of(pilot, Spot(5, parse_card("7C"))))
        await pilot.mouse_up(Board, place_of(pilot, Spot(3)))
        await press(pilot)
        assert line_of(session) == ["AH to F", "8D to 3", "draw", "7C to 3"]
        footer = (await press(pilot)).splitlines()[-1]
        await pilot.click("#footer", (footer.index("back"), 0))
        await press(pilot)
        assert session.here.number == 3


@in_a_loop
async def test_a_hint_shows_the_idea_then_the_card_then_the_move(session):
    session.cursor.go(10)
    async with playing(session) as pilot:
        texts = [await press(pilot, "h") for _ in range(3)]
    assert [("9♣ »" in text, "10♥ ▼" in text) for text in texts] == [
        (False, False),
        (True, False),
        (True, True),
    ]
    assert "9♣ to 2" in texts[2]


@in_a_loop
async def test_keys_work_during_a_search(session, monkeypatch):
    release, hint = threading.Event(), tutor.hint
    monkeypatch.setattr("tutor.coach.hints.hint", lambda table: release.wait(10) and hint(table))
    session.cursor.go(3)
    async with playing(session) as pilot:
        await pilot.press("h")
        await pilot.pause(0.2)
        await pilot.pause()
        assert "Thinking" in screen_text(pilot)
        assert "2/19" in await press(pilot, "left")
        release.set()
        await pilot.app.workers.wait_for_complete()
        assert "Hint:" not in await press(pilot)


@in_a_loop
async def test_a_quiz_gives_nothing_away_and_ends_in_a_summary(session):
    session.activity.begin_quiz()
    async with playing(session, (140, 45)) as pilot:
        text = await press(pilot, "end")
        assert ("Your move" in text, "to F" in text) == (True, False)
        assert "Right!" in await press(pilot, "4 f")
        while not session.activity.completed:
            text = await press(pilot, "end A")
        assert "Quiz: 1 of" in text


@in_a_loop
async def test_own_game_fans_the_waste_and_is_saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = Session(dealt("24", USUAL), RecordFile())
    async with playing(session) as pilot:
        assert "4♦ Q♠ 3♥" in (await press(pilot, "space space")).splitlines()[2]
        assert "Saved as deal-24.yaml" in await press(pilot, "ctrl+s enter")
    assert tutor.load("deal-24.yaml").table() == session.here.table


@in_a_loop
async def test_the_finish_plays_to_the_win_and_the_review():
    async with playing(own_game(ALL_OPEN)) as pilot:
        assert "x finish" in await press(pilot, "2 f")
        text = await press(pilot, "x")
    assert "The game is won." in text
    assert "100%" in text


@in_a_loop
async def test_the_course_opens_a_game_and_ticks_it():
    menu = home_menu()
    async with TutorApp(HomeScreen(menu), SYMBOLS, menu.record, home=lambda: HomeScreen(menu)).run_test(
        size=(120, 30)
    ) as pilot:
        assert "✓" not in await press(pilot)
        assert "Go on:" in await press(pilot, "enter pagedown right k")
        await press(pilot, "enter")
        assert pilot.app.screen.session.here.number == 1
        assert "✓" in await press(pilot, "end k")


@in_a_loop
async def test_ascii_holds_on_every_screen(session):
    async with playing(session, (140, 34), Voice("de", "ascii")) as pilot:
        for keys in ("", "h h h", "2", "escape end", "question_mark", "escape k"):
            assert (await press(pilot, keys)).isascii()


@in_a_loop
async def test_no_color_leaves_all_colour_out_and_outlines_the_cards(session, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(session, (100, 32)) as pilot:
        assert "╭4♠" in await press(pilot, "right h")
        styles = {segment.style for strip in strips(pilot) for segment in strip if segment.style}
    assert all(not colour or colour.is_default for style in styles for colour in (style.color, style.bgcolor))


@in_a_loop
async def test_a_card_that_turns_up_unknown_is_asked_for_at_once():
    session = sitting("deal: {up: 4S 8D 9C AH 7C 3D 10H}")
    async with playing(session) as pilot:
        await press(pilot, "4 f")
        assert "shows 7♥" in await write(pilot, "7h")


@in_a_loop
async def test_the_first_question_shows_how_to_move_above_a_long_commentary():
    text = with_moves(f"[{{say: {'Words. ' * 200}}}, {{move: AH up, ask: Which one}}]")
    async with playing(sitting(text, quiz=True)) as pilot:
        assert "To move, click" in await press(pilot)


@in_a_loop
async def test_a_long_title_is_not_cut_off_by_the_programs_name():
    title = "A title that would not fit beside the name"
    async with playing(sitting(f"title: {title}\n{ALL_OPEN}")) as pilot:
        assert title in (await press(pilot)).splitlines()[0]


@in_a_loop
async def test_a_newcomer_sees_the_whole_menu_in_the_smallest_window():
    menu = home_menu()
    async with TutorApp(HomeScreen(menu), SYMBOLS, menu.record, home=lambda: HomeScreen(menu)).run_test(
        size=(80, 24)
    ) as pilot:
        text = await press(pilot)
        assert all(part in text for part in ("The course", "own game: draw 3"))


@in_a_loop
async def test_an_arrow_leads_through_the_gaps_to_its_card():
    session = sitting("deal: {number: 24}\nmoves: [{say: Look, highlight: [8C to 2, KH]}]")
    async with playing(session) as pilot:
        rows = (await press(pilot)).splitlines()
    assert any("◀" in row.partition("9♥")[2][:4] for row in rows)
    assert any("┗ 8♣" in row for row in rows)
    assert any("◆" in row.partition("K♥")[2][:3] for row in rows)


@in_a_loop
async def test_the_main_uses_stay_in_sight_on_the_smallest_home_screen():
    menu = home_menu()
    async with TutorApp(HomeScreen(menu), SYMBOLS, menu.record).run_test(size=(80, 24)) as pilot:
        for keys in ("", "end"):
            text = await press(pilot, keys)
            assert all(use in text for use in ("The sample game", "A hint for my table", "Write a lesson"))
        await pilot.click("#pinned", offset=(12, 1))
        assert "Tell me your table" in await press(pilot)
