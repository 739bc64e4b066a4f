"""The page in Chromium: what both ways must do, and then what is the page's own part."""

from itertools import islice
from urllib.parse import quote

import pytest

from tests.play.test_own_rules import SPLIT
from tests.ui.reader import ENTER, ESCAPE, LEFT, RIGHT, STOCK, TAB, card, column
from tests.ui.web.player import PHONE, PHONE_ON_ITS_SIDE
from tests.ui.web.tab import Tab, code, words

DEAL = "#deal=7&draw=3&passes=3"
DONE = "#keypad .primary"


def native_hints(link):
    tab = Tab(link.lstrip("#"))
    while not (tab.screen["parts"]["review"] or "lost" in words(tab.screen["parts"]["task"])):
        yield words(tab.type("hint 3")["parts"]["notes"])
        if "lost" not in words(tab.screen["parts"]["task"]):
            tab.act("plan")


def unspaced(texts):
    return ["".join(text.split()) for text in texts]


def test_a_lesson_a_reload_and_a_search_that_is_cancelled(either_way, player):
    player.open(either_way, PHONE)
    player.read("The course")
    player.wait()
    player.choose("2")
    player.wait()
    player.press(RIGHT, RIGHT, RIGHT, LEFT)
    player.read("2. 2♥ to F")
    piles = player.piles
    player.reload("#lesson=sample&at=2")
    assert (player.piles, player.text("#status")) == (piles, "2/19")

    player.follow("lesson=three-passes")
    player.type("end")
    player.type("back")
    player.press("e")
    player.until(lambda: player.text("#cancel"))
    player.click("#cancel")
    player.wait()
    player.type("hint 3")
    assert (player.text("#part-notes")[:5], player.text("#search, .chart")) == ("Hint:", "")


def test_a_game_to_its_review_has_the_native_hints_and_goes_into_the_record(either_way, player):
    player.open(either_way + DEAL, PHONE)
    player.wait()
    hints = list(player.obey())
    assert len(hints) > 5
    assert unspaced(hints) == unspaced(native_hints(DEAL))
    assert player.is_in_the_text(".chart")
    for link in ("#deal=24&draw=1", "#deal=24&draw=3", "#deal=24&draw=1&passes=3"):
        player.follow(link)
        assert unspaced(islice(player.obey(), 15)) == unspaced(islice(native_hints(link), 15))
    player.follow("record")
    player.reload("#record")
    assert "Deal 7" in player.text(".past")


def test_cards_are_played_by_finger_mouse_and_keys(served, player):
    player.open(served + DEAL, PHONE)
    player.wait()
    for play in (
        lambda: player.touch(card("QD"), column(7)),
        lambda: player.drag(card("QD"), column(7)),
        lambda: player.click(card("QD"), column(7)),
        lambda: player.click(card("QD"), card("QD")),
        lambda: player.press("3", "7"),
        lambda: (
            player.run("board.querySelectorAll('button')[8].focus()"),
            player.press(ENTER, *TAB * 4, ENTER),
        ),
    ):
        play()
        player.wait()
        assert player.piles[-1] == "Column 7: 6 cards face down, king of spades, queen of diamonds"
        player.click("#back")
        player.wait()
        assert player.piles[-1] == "Column 7: 6 cards face down, king of spades"


def test_a_card_that_does_not_fit_goes_back_and_a_hint_is_an_arrow(served, player):
    player.open(served + DEAL, PHONE)
    player.wait()
    before = player.box(card("5C"))
    player.drag(card("5C"), column(2))
    player.read("column 2 takes a black 10", "[aria-live]")
    assert player.box(card("5C")) == before
    player.type("hint 3")
    arrow, queen, king = player.boxes(".arrow", card("QD"), card("KS"))
    assert queen["left"] < arrow["left"] < queen["right"] < king["left"] < arrow["right"] < king["right"]


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE], ids=str)
def test_on_a_phone_the_table_and_its_text_are_in_sight_together(served, player, size):
    player.open(served, size, "dark", browser_language="de")
    for link, lines in (
        ("lesson=three-passes&at=60", []),
        (DEAL, ["tipp 3"]),
        ("table", ["3", "3", "1", "5c"]),
    ):
        player.follow(link)
        for line in lines:
            player.type(line)
        table, text, controls = player.boxes("#table", "#text", "#controls")
        cards = player.each("#board .card", "e.getBoundingClientRect().toJSON()")
        assert all(each["bottom"] <= table["bottom"] and each["right"] <= table["right"] for each in cards)
        assert (controls["bottom"], controls["right"]) == size[::-1]
        assert text["top"] >= table["bottom"] or text["left"] >= table["right"]
        assert player.is_in_the_text("#parts > :not(:empty) > p")
        assert player.run("return document.documentElement.lang") == "de"


def test_a_table_is_tapped_in(served, player):
    player.open(served, PHONE)
    player.wait()
    player.choose("A hint for my table")
    for answer in "331":
        player.wait()
        player.choose(answer, "#keypad button")
    cards = (f'#keypad [data-card="{code(name)}"]' for name in ("5C", "JH", "QD", "9C", "5H", "KD", "KS"))
    for key in [*(key for each in cards for key in (each, DONE)), DONE, DONE]:
        player.wait()
        player.click(key)
    player.read("Hint: Q♦ to 7")


def test_on_a_phone_one_chooses_rules_and_refuses_a_hint(served, player):
    player.open(served, PHONE)
    player.wait()
    player.choose("Choose rules")
    chosen = {"difficulty": "hard", "take_back": "false", "score": "vegas"}
    player.run(
        "Object.entries(arguments[0]).forEach(([n, v]) => document.getElementsByName(n)[0].value = v)", chosen
    )
    player.choose("Start")
    player.read("(hard)", "#title")
    player.wait()
    player.click(STOCK)
    player.read("1. draw")
    player.wait()
    player.follow("deal=7&whole_runs=true")
    player.read("in all -$104", "#status")
    assert player.box("#more")["right"] <= PHONE[0]
    player.follow(f"table={quote(SPLIT)}")
    player.read("Hint: ")
    player.wait()
    player.choose("My app won't let me", "#controls button")
    player.read("House rules: no take-backs and whole runs.")
    player.wait()
    player.press("1", "6")
    player.read('"whole runs"', "#part-notes")


def test_the_language_and_the_theme_are_remembered(served, player):
    player.open(served + DEAL)
    player.wait()
    light = player.each("#side", "getComputedStyle(e).backgroundColor")
    player.press("t", "?")
    player.choose("Deutsch")
    player.read("Gabe 7")
    player.reload(DEAL)
    player.click(STOCK)
    player.press(ESCAPE)
    player.read("1. ziehen")
    assert player.each("#side", "getComputedStyle(e).backgroundColor") != light
