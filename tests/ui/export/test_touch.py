"""Making moves on the page's table, by finger, mouse and keys."""

import pytest

from tests.ui.export.games import LESSON
from tests.ui.reader import ENTER, FOUNDATIONS, WASTE, card, column

TABLE = """\
rules: {draw: 3}
deal:
  columns: [/ 9C 8D 7S, xx / 10H, xx xx / KD, empty,
    xx xx xx xx / AH, xx xx xx xx xx / 4C, xx xx xx xx xx xx / JD]
  foundations: 2S
  waste: 5S 3H 2C
  stock: 21
moves:
  - move: MOVE
    ask: Which?
"""


def asking(move):
    return TABLE.replace("MOVE", move)


@pytest.mark.parametrize(
    ("move", "taps"),
    [
        ("9C to 2", [card("9C"), card("10H")]),
        ("9C to 2", [card("7S"), card("10H")]),
        ("9C to 2", [card("10H"), card("9C")]),
        ("9C to 2", [card("KD"), card("9C"), card("10H")]),
        ("9C to 2", [card("7S"), card("9C"), card("9C")]),
        ("KD to 4", [column(4), card("KD")]),
        ("AH to F", [FOUNDATIONS, card("AH")]),
        ("AH to F", [card("AH"), FOUNDATIONS]),
        ("AH to F", [card("JD"), card("AH"), card("AH")]),
    ],
)
def test_taps_play_what_the_reader_meant(visit, move, taps):
    reader = visit(asking(move), size=(375, 553))
    reader.tap(*taps)
    assert (reader.text(".verdict"), reader.link) == ("Right!", "#1")


def test_a_card_dragged_sideways_by_a_finger_is_played_and_steps_nowhere(visit):
    reader = visit(asking("KD to 4"), size=(375, 553))
    reader.touch(card("JD"), card("4C"))
    reader.touch(card("JD"), card("10H"))
    assert reader.text("#reply").startswith("Not allowed: J♦ is red")
    assert reader.text("#count") == "0 / 1"
    reader.touch(card("KD"), column(4))
    assert reader.text(".verdict") == "Right!"


def test_what_cannot_be_played_is_told_its_rule(visit):
    reader = visit(asking("KD to 4"))
    covered = "Not allowed: {} is covered; only the waste's top card, 2♣, can be played."
    for act, selectors, reply in (
        (reader.drag, [card("3H"), card("4C")], covered.format("3♥")),
        (reader.click, [card("5S")], covered.format("5♠")),
        (reader.drag, [card("AH"), WASTE], "Cards reach the waste only from the stock."),
        (reader.click, [card("4C"), card("4C")], "4♣ has no place to go."),
        (reader.click, [card("4C"), card("JD")], "Not allowed: 4♣"),
        (reader.click, [column(4), card("JD")], "Not allowed: J♦ is not a king"),
        (reader.drag, [card("7S"), card("10H")], "Not allowed: 7♠"),
    ):
        act(*selectors)
        assert reader.text("#reply").startswith(reply)
        assert reader.each('.dragged, [data-mark="picked"]', "1") == []


def test_a_covered_waste_card_is_told_its_rule_between_questions_too(visit):
    reader = visit(asking("KD to 4"), "#1")
    reader.drag(card("3H"), card("4C"))
    assert reader.text("#reply").startswith("Not allowed: 3♥ is covered")
    reader.tap(card("5S"))
    assert reader.text("#reply").startswith("Not allowed: 5♠ is covered")


def test_a_card_with_two_places_waits_for_the_choice(visit):
    reader = visit(LESSON)
    reader.click(card("6D"), card("6D"))
    assert reader.text("#reply") == "6♦ has more than one place. Choose one."
    assert len(reader.each('.frame[data-mark="target"]', "1")) == 2


def test_keys_move_a_run_by_its_pile(visit):
    reader = visit(asking("9C to 2"))
    reader.run("document.querySelector('.piles .column').focus()")
    reader.press(ENTER, "2")
    assert reader.text(".verdict") == "Right!"


def test_between_questions_the_games_move_is_played_and_another_gets_a_word(visit):
    reader = visit(LESSON, "#2")
    reader.touch(card("6H"), card("7S"))
    assert "does not make that move here" in reader.text("#reply")
    assert reader.link == "#2"
    reader.touch(card("AH"), FOUNDATIONS)
    assert reader.link == "#3"
