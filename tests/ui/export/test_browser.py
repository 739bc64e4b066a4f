"""The page in Chromium. The `visit` fixture also checks that the console and the network stay silent."""

from itertools import pairwise

import pytest

import tutor
from tests.helpers import NEARLY_WON, with_moves
from tests.ui.export.games import HOSTILE, LESSON, TALLEST, long_game, saying
from tests.ui.reader import END, ENTER, ESCAPE, HOME, LEFT, RIGHT, STOCK, TAB, card, column
from tutor.ui.web.encoding import card_code

PHONE = (360, 740)
HEADING = "#notes h2"


def test_keys_and_buttons_step_through_the_game(visit, sample):
    reader = visit(sample, motion="no-preference")
    assert "Seven columns" in reader.text("#notes")
    reader.press(RIGHT, RIGHT, RIGHT, LEFT)
    assert (reader.text(HEADING), reader.link) == ("2. 2♥ to F shows 6♠", "#2")
    assert "Foundation of hearts: two of hearts" in reader.piles
    assert "Column 4: 1 card face down, six of spades" in reader.piles
    reader.press(END, RIGHT)
    assert reader.text("#count") == "19 / 19"
    reader.press(HOME, LEFT)
    for button, link in (("#next", "#1"), ("#last", "#19"), ("#back", "#18"), ("#first", "#0")):
        reader.click(button)
        assert reader.link == link


def test_the_cards_on_the_page_are_those_that_the_player_sees(visit):
    game = tutor.loads(long_game(60, draw=3))
    reader = visit(game)
    drawn = reader.run("""
        const place = (e) => ["--x", "--z"].map((name) => Number(e.style.getPropertyValue(name)));
        return Array.from({length: 61}, () => {
          const cards = [...document.querySelectorAll("#board .card")];
          const columns = cards.filter((e) => e.style.getPropertyValue("--y") > 100);
          const seen = columns.map((e) => [...place(e), e.dataset.card, Boolean(e.firstChild)]);
          document.getElementById("next").click();
          return [cards.length, seen];
        })""")
    for at, (count, seen) in enumerate(drawn):
        expected = [c for down, up in game.table(at).view().columns for c in down + up]
        assert count == 52
        assert [each[2:] for each in sorted(seen)] == [[card_code(c), c.known] for c in expected]


def test_a_swipe_steps(visit, sample):
    reader = visit(sample, "#2", size=PHONE)
    y = reader.box("#board")["bottom"] - 10
    reader.swipe(250, y, -120)
    assert reader.link == "#3"
    reader.swipe(100, y, 120)
    assert reader.link == "#2"


def test_a_variation_by_click_and_by_key(visit, sample):
    reader = visit(sample, "#11")
    reader.click("#notes .chip")
    assert (reader.text(HEADING), reader.link) == ("11. 9♣ to 2! shows 4♥", "#v1-11")
    assert "Column 3: 1 card face down, four of hearts" in reader.piles
    reader.press(ESCAPE)
    assert reader.link == "#11"
    reader.press("v", LEFT)
    assert reader.link == "#10"


@pytest.mark.parametrize(("link", "heading"), [("#v2-2", "2. 6♥ to 1 shows K♣"), ("#99/fr", "The start")])
def test_a_link_opens_its_move(visit, link, heading):
    assert visit(LESSON, link).text(HEADING) == heading


def test_the_move_list_keeps_cards_and_answers_until_they_are_reached(visit, sample):
    reader = visit(sample)
    first, third = ('#moves .move[data-stop="1"]', '#moves .move[data-stop="3"]')
    assert (reader.text(first), reader.text(third)) == ("1. your move", "3. …")
    reader.run("document.querySelector(arguments[0]).click()", first)
    assert (reader.text(first), reader.text(third)) == ("1. A♥ to F", "3. …")
    reader.click("#reveal")
    assert reader.text(third) == "3. 8♦ to 3"
    assert reader.each("#moves .secret, #moves [hidden]", "1") == []


def test_a_question_takes_wrong_tries_and_then_the_answer(visit):
    reader = visit(LESSON)
    assert reader.text("#ask") == "Question: Which move turns up a card?"
    reader.click(card("6D"), column(6))
    assert reader.text("#reply") == "Not allowed: 6♦ is red, like Q♦; column 6 takes a black jack."
    reader.click(card("AH"), card("AH"))
    assert reader.text("#reply").endswith("Try again.")
    reader.click(card("6D"), column(1))
    assert (reader.text(".verdict"), reader.link) == ("Right!", "#1")
    reader.click(STOCK)
    assert (reader.text(".verdict"), reader.link) == ("Right!", "#2")
    assert reader.text("#question") == ""


def test_a_wrong_answer_follows_its_refutation_and_comes_back(visit):
    reader = visit(LESSON)
    reader.click(STOCK)
    assert "Not the move" in reader.text(".verdict")
    assert "The stock can wait." in reader.text("#notes")
    reader.press(RIGHT)
    assert reader.text('#moves .move[data-stop="1"]') == "1. your move"
    reader.click("#notes .primary")
    assert reader.link == "#0"


def test_an_accepted_answer_is_played_and_the_game_goes_on(visit):
    reader = visit(LESSON)
    reader.drag(card("6D"), column(5))
    assert "right too" in reader.text(".verdict")
    assert "Column 5: 4 cards face down, seven of spades, six of diamonds" in reader.piles
    reader.press(RIGHT)
    assert reader.text(HEADING) == "1. 6♦ to 1 shows 2♠"


def test_a_question_by_keyboard_alone(visit):
    reader = visit(LESSON)
    for _ in range(20):
        reader.press(TAB)
        if (
            reader.run("return document.activeElement.ariaLabel")
            == "Column 3: 2 cards face down, six of diamonds"
        ):
            break
    reader.press(ENTER, "1")
    assert reader.text(".verdict") == "Right!"


def test_a_variation_can_be_the_answer(visit, sample):
    reader = visit(sample, "#10")
    reader.click("#solve")
    assert reader.link == "#v1-11"


def test_an_illegal_claim_is_shown_with_its_reason(visit):
    reader = visit(LESSON, motion="no-preference")
    assert (
        reader.text(".refused p:first-child")
        == "10♥ on Q♦ is illegal: 10♥ is red, like Q♦; column 6 takes a black jack."
    )
    moving = """document.querySelector(".refused button").click();
                return document.querySelector(arguments[0]).getAnimations().length"""
    assert reader.run(moving, card("10H")) > 0


def test_a_won_game_says_so(visit):
    moves = [f"{name} to F" for name in ("QH", "QS", "KS", "KC", "KH")]
    assert visit(with_moves(str(moves), NEARLY_WON), "#5").text(".verdict") == "The game is won."


def test_the_language_switch_keeps_the_place_and_goes_into_the_link(visit, sample):
    reader = visit(sample, "#6")
    reader.click("#languages [lang=de]")
    assert (reader.text(HEADING), reader.link) == ("6. D♦ auf 2 zeigt B♠", "#6/de")
    assert reader.text(card("QD")) == "D"
    reader.driver.refresh()
    assert reader.run("return [document.title, document.documentElement.lang]") == ["Das Beispielspiel", "de"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_theme_follows_the_system_until_it_is_switched(visit, scheme):
    reader = visit(LESSON, scheme=scheme)

    def is_dark():
        return reader.each("body", r"getComputedStyle(e).backgroundColor.match(/\d+/)[0] < 128")[0]

    assert is_dark() == (scheme == "dark")
    reader.click("#theme")
    reader.driver.refresh()
    assert is_dark() != (scheme == "dark")


@pytest.mark.parametrize("size", [PHONE, (1280, 700), (844, 390)])
def test_the_longest_column_and_the_fan_fit_the_screen(visit, size):
    reader = visit(TALLEST, size=size)
    assert reader.run("return document.documentElement.scrollWidth") <= size[0]
    assert reader.box(card("AS"))["bottom"] < reader.box("#table")["bottom"] <= size[1]
    assert reader.box("#controls")["bottom"] <= size[1]
    fan = [reader.box(card(name)) for name in ("10C", "10D", "QC")]
    assert all(right["x"] - left["x"] > left["width"] / 2 for left, right in pairwise(fan))
    assert fan[-1]["right"] < reader.box(card("4C"))["left"]


def test_the_buttons_stay_on_top_on_a_phone(visit, sample):
    reader = visit(sample, "#3", size=PHONE)
    reader.click("#next", "#next", "#back")
    assert reader.link == "#4"


def test_choosing_a_move_on_a_phone_brings_the_text_back(visit, sample):
    reader = visit(sample, "#12", size=PHONE)
    reader.click("#progress")
    assert reader.text("#notes") == ""
    reader.click('#moves .move[data-stop="13"]')
    assert reader.link == "#13"
    assert reader.text(HEADING).startswith("13.")


def test_the_printed_form_holds_the_whole_game(visit):
    reader = visit(LESSON)
    assert reader.printed("#study") == ""
    assert reader.text("#paper figcaption") == "The start After move 1 After move 3"
    for words in (
        "Two sixes",
        "Which move turns up",
        "Also right: 6♦ to 5.",
        "The stock can wait.",
        "illegal",
    ):
        assert words in reader.text("#paper")


def test_an_authors_text_stays_text(visit):
    reader = visit(saying(HOSTILE))
    assert reader.driver.title == reader.text("#title") == reader.text("#ask p") == HOSTILE
    reader.press(RIGHT)
    reader.send("Page.printToPDF")
    assert reader.text("#notes").count(HOSTILE) == 2
    assert reader.each("#paper", "e.textContent")[0].count(HOSTILE) == 6
    assert reader.run("return [window.hacked, document.images.length, document.scripts.length]") == [
        None,
        0,
        2,
    ]
