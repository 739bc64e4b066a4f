import json
import random

import pytest

import tutor
from tests.playing import think_less
from tests.ui.web.tab import FOUNDATION_PILE, WASTE_PILE, Tab, code, column_pile, words
from tutor.coach import hints
from tutor.play.menu import Menu
from tutor.record.database import Record
from tutor.record.storage import RecordFile
from tutor.ui.web.encoding import FACE_DOWN
from tutor.ui.web.game_screen import ACTIONS
from tutor.ui.web.site.searching import search
from tutor.ui.web.visit import Visit

DEAL = "deal=7&draw=3&passes=3"  # it shows 5C JH QD 9C 5H KD KS
BAD_REQUEST = ["The page asked for something that the tutor does not know."]


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    think_less(monkeypatch)


def test_the_home_screen_has_each_group_once_and_every_row_opens():
    tab = Tab()
    groups = tab.screen["groups"]
    assert [group["name"] for group in groups] == ["course", "play", "practice"]
    for link in (
        link for group in groups for row in group["rows"] for link in (row["link"], row.get("quiz"))
    ):
        if link:
            assert (tab.open(link)["kind"], tab.notices) == ("record" if link == "record" else "game", [])


def test_a_screen_lists_the_legal_moves_and_a_card_alone_goes_to_its_place():
    assert Tab(DEAL).screen["legal"] == [f"{code('QD')}{column_pile(7)}"]
    for pile in (column_pile(7), ""):
        tab = Tab(DEAL)
        tab.play("QD", pile)
        assert tab.moves == ["1. Q♦ to 7"]


def test_a_drop_that_breaks_a_rule_says_which():
    tab = Tab(DEAL)
    tab.play("5C", FOUNDATION_PILE)
    assert (tab.moves, tab.screen["tones"]) == ([], ["bad"])
    assert "5♣ to F is illegal" in tab.text


def test_no_screen_holds_a_hidden_card_nor_answers_to_one():
    tab, table = Tab(DEAL), tutor.deal(7, 3, 3).start
    _, stock, *_, last = tab.screen["table"].split("|")
    assert (stock, last) == (FACE_DOWN * 24, FACE_DOWN * 6 + code("KS"))
    assert tab.screen["line"].split(" | ")[:3] == ["5C", "1/JH", "2/QD"]
    guesses = (str(card) for card in table.cards() if card not in table.view().cards())
    replies = {words(tab.play(card, column_pile(7))["parts"]["notes"]).split(" ", 8)[-1] for card in guesses}
    assert len(replies) == 1


def test_a_hint_is_the_librarys_and_is_drawn_as_an_arrow():
    tab = Tab(DEAL)
    assert "arrows" not in tab.act("hint")["marks"]
    assert str(tutor.hint(tutor.deal(7, 3, 3).start).move) == "QD to 7"
    assert tab.act("hint", "3")["marks"]["arrows"] == [[code("QD"), column_pile(3), column_pile(7)]]


def test_a_search_is_announced_and_its_result_is_dropped_once_it_is_cancelled():
    tab = Tab(DEAL)
    asked = tab.ask("act", action="hint", argument="3")
    assert asked["searching"]
    assert (tab.ask("stop")["searching"], tab.screen["job"]) == (None, 0)
    assert tab.visit.complete(asked["job"], search(asked["search"], print)) is None


def test_a_fault_in_the_engine_costs_only_the_answer(monkeypatch):
    tab = Tab(DEAL)
    monkeypatch.setattr(hints, "hint", lambda _: 1 / 0)
    asked = tab.ask("act", action="hint", argument="")
    assert "ZeroDivisionError" in tab.visit.complete(asked["job"], search(asked["search"], print))
    tab.draw()
    assert tab.moves == ["1. draw"]


def test_a_game_ends_in_its_review_with_a_chart_and_a_mistake_to_try_again():
    tab = Tab("deal=24&draw=1&passes=1")
    while "stuck" not in tab.text:
        tab.type("draw") if tab.screen["table"].split("|")[1] else tab.type("hint 3", "plan")
    (chart,) = (block["chart"] for block in tab.screen["parts"]["review"] if "chart" in block)
    assert len(chart["chances"]) == len(tab.moves) + 1
    tab.act("retry", str(chart["marked"][0]))
    assert "Find a better move" in tab.text


def test_the_stock_in_sight_and_warnings_are_switches():
    tab = Tab(DEAL)
    tab.draw()
    assert (any(tab.screen["switched"].values()), tab.screen["parts"]["stock"]) == (False, [])
    tab.act("seen")
    assert [name for name, on in tab.act("warn")["switched"].items() if on] == ["seen", "warn"]
    assert "Waste: J♣-A♦-[7♥]" in tab.text


def test_a_quiz_is_answered_on_the_board():
    tab, first = Tab("lesson=sample&quiz"), tutor.load("sample").moves[0]
    assert "Your move" in tab.text
    tab.play(str(first.card), FOUNDATION_PILE)
    assert tab.screen["tones"][0] == "good"


def test_a_table_is_entered_by_taps_and_then_followed():
    tab = Tab("table")
    tab.type("3", "3", "1")
    for card in ("5C", "JH", "QD", "9C", "5H", "KD"):
        tab.tapped(card)
        tab.confirm()
    assert code("5C") not in tab.screen["keypad"]["cards"]
    keypad = tab.tapped("KS")["keypad"]
    assert (keypad["count"], sorted(keypad["cards"])) == (6, sorted(map(code, ["KS", "QH"])))
    for _ in range(3):
        tab.confirm()
    assert tab.screen["line"] == Tab(DEAL).screen["line"]
    assert "Hint: Q♦ to 7" in tab.text
    tab.act("did")
    tab.tapped("QH")
    tab.act("did")
    tab.tapped("JC", "AD", "7H")
    assert tab.screen["table"].split("|")[1 + WASTE_PILE] == "".join(map(code, ["JC", "AD", "7H"]))


def test_saving_is_a_download_whatever_path_is_typed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tab = Tab(DEAL, RecordFile())
    tab.draw()
    for line in ("save", "save here.yaml", f"save {tmp_path / 'there.yaml'}"):
        download = tab.type(line)["download"]
        assert (download["name"], tutor.loads(download["text"]).moves) == (
            "deal-7.yaml",
            [tutor.Move("draw")],
        )
    assert list(tmp_path.iterdir()) == []


def test_the_terminal_goes_on_where_the_page_left_off(run):
    Tab(DEAL, RecordFile()).type("qd 7")
    assert "1. Q♦ to 7" in run("play", "--resume", stdin="moves\n").stdout.replace("QD", "Q♦")


def test_it_speaks_the_first_language_that_it_knows():
    tab = Tab(DEAL, languages=["fr", "de", "en"])
    assert (tab.screen["title"], tab.screen["nextLanguage"]["code"]) == ("Gabe 7", "en")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "[" * 100_000,
        '{"do": "quit"}',
        '{"do": "open", "link": 5}',
        '{"do": "play", "move": "a13"}',
        '{"do": "play", "move": "?7"}',
    ],
    ids=lambda text: text[:30],
)
def test_a_request_outside_the_protocol_changes_nothing(text):
    visit = Visit(Menu(tutor.script.bundled_course(), Record()))
    before = visit.answer(json.dumps({"do": "open", "link": DEAL}))
    assert visit.answer(text) == before | {"notices": BAD_REQUEST}


@pytest.mark.parametrize("link", [DEAL, "lesson=rules&quiz", "lesson=sample", "table", "practice"])
def test_any_taps_and_actions_give_a_screen_whose_link_leads_back(link):
    rng, tab = random.Random(link), Tab(link)
    names = [action.name for action in ACTIONS if action.name not in ("auto", "winnable", "review", "retry")]
    for _ in range(50):
        keypad = tab.screen["keypad"]
        match rng.randrange(4):
            case 0 | 1 if keypad and keypad["cards"] and not keypad["chosen"]:
                tab.send("tap-key", key=rng.choice(keypad["cards"]))
            case 0 | 1 | 2 if keypad and keypad["answers"]:
                tab.confirm()
            case 0 if not keypad:
                tab.send("play", move=rng.choice(tab.screen["legal"] or ["a7"]))
            case 1:
                tab.send("visit", row=rng.randrange(-2, 9))
            case _:
                tab.act(rng.choice(names))
        assert tab.notices == []
    assert Tab(tab.screen["link"], tab.record).screen["kind"] == "game"
