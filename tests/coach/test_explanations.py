"""Given plans in words. They are handed in here, so that no choice of the search is pinned."""

import pytest

import tutor
from tests.coach.games import codes, table_with
from tests.helpers import picture, plain
from tests.search.samples import compiled_only
from tutor import search
from tutor.present.advice import hint_blocks
from tutor.rules import parse_move
from tutor.text import Voice


@pytest.fixture
def advised(monkeypatch):
    def advise(table, moves, aim="turn"):
        plan = search.Plan(tuple(parse_move(move).move for move in moves.split(", ")), 0.62, aim)
        monkeypatch.setattr(search, "plans", lambda view, **_: (plan,))
        return tutor.hint(table)

    return advise


def words(advice, lang="en", level=3):
    return plain(hint_blocks(advice, Voice(lang, "symbols"), level)).splitlines()


def test_a_plan_in_both_languages(advised):
    advice = advised(table_with("9S 6H"), "draw, draw, 6H to 1, 5S to 1")
    assert codes(advice.reasons) == ["leads-to-turn", "makes-room", "reaches-card"]
    assert words(advice) == [
        "Hint: draw",
        "The aim is to move 5♠, which turns up one of the 5 face-down cards in column 6.",
        "1. Draw twice and put 6♥ on 7♣, to make a place for 5♠.",
        "2. Put 5♠ on 6♥, which turns up a card in column 6.",
        "",
        "Chance of winning by following the hints: about 60%.",
    ]
    assert words(advice, "de")[2] == "1. Zieh zweimal und leg 6♥ auf 7♣, als Platz für 5♠."


def test_the_first_levels_give_the_idea_and_then_the_card(advised):
    advice = advised(table_with("9S 6H"), "draw, draw, 6H to 1, 5S to 1")
    idea = "Hint: With help from the stock, you can turn up a card."
    assert words(advice, level=1) == [idea]
    assert words(advice, level=2) == [idea, "Think of 6♥, which you have seen in the stock."]


def test_a_card_taken_to_shift_the_triples(advised):
    table = table_with("9S 9C QH 9H 8S 8C 6H", "{draw: 3}")
    advice = advised(table, f"draw, QH to 2, {'draw, ' * 7}redeal, draw, draw, 6H to 1, 5S to 1")
    assert words(advice)[2:4] == [
        "1. Draw once and put Q♥ on K♣, to shift the triples and reach 6♥.",
        "2. Draw to the end of the stock, redeal, draw twice and put 6♥ on 7♣, to make a place for 5♠.",
    ]


def test_cards_going_up_in_a_row_are_one_step(advised):
    table = picture("/ 10H | / JH | / QH | KS / KH", foundations="KC KD 9H QS")
    advice = advised(table, "10H to F, JH to F, QH to F, KH to F")
    assert advice.steps[0].word(Voice()) == "Put up 10H, JH and QH, so that KH can follow."


def test_going_against_a_habit_is_said_with_its_reason(advised):
    table = table_with("6H", last="xx xx xx xx xx xx / 6D")
    advice = advised(table, "draw, 6H to 1, 5S to 1")
    assert advice.reasons[-1].code == "against-turn"
    assert advice.reasons[-1].text == (
        "As a rule you would turn up a card first, with 6D to 1. Not this time. "
        "6D takes the place on 7C, which is better spent on 6H."
    )
    assert not any(line.startswith("And 6♦ to 1?") for line in words(advice))


def test_the_shorter_column_first_is_against_the_habit(advised):
    table = table_with("6H", last="xx xx xx xx xx xx / 6D")
    assert codes(advised(table, "6D to 1").reasons) == ["turns-up", "most-hidden"]
    assert codes(advised(table, "5S to 7").reasons) == ["turns-up", "against-deepest"]


def test_a_steps_reason_is_what_the_aim_needs_it_for(advised):
    table = tutor.loads(
        "- | 1/6S 5H | 2/2D | 3/7C | 4/9D 8C | 4/JD 10S 9H | 5/2S | foundations 2C 3H"
        " | waste 3D JC 5C 4D JH AD 4H 9C 3C | stock 4C KS 3S 9S 10H 8S 4S 8H QD | pass 6 | draw 3"
    ).table()
    plan = f"3C to F, {'draw, ' * 3}redeal, {'draw, ' * 5}4S to 2, draw, redeal, {'draw, ' * 3}4C to F"
    advice = advised(table, f"{plan}, 3H to 2, 2S to 2")
    assert words(advice)[2] == "1. Put 3♣ up, to shift the triples and reach 4♠."
    assert [step.aside for step in advice.steps] == [False, False, True, False, False]
    assert "zieh fünfmal" in words(advice, "de")[3]


@compiled_only
def test_a_shortcut_is_turned_down_for_what_it_loses(advised):
    table = tutor.loads(
        "5C 4D 3C 2D | 1/KC QH JS 10H 9S 8H | KD QS JD 10C 9D 8C | 1/3S | 9C 8D 7C 6H | 3/QD JC 10D | 4/3D"
        " | foundations 2C 4H 2S | waste 5D 4C 7H 9H 8S 6C 10S 5S | stock 6S 4S | pass 11 | draw 3"
    ).table()
    said = advised(table, "2D to 4, 3C to F, 3S to 1").reasons[-1].text
    assert (
        "That turns up the same card, but the plan plays 3C first, which would not work afterwards." in said
    )


def test_a_stock_without_names_is_to_be_gone_through(advised):
    assert codes(advised(table_with(""), "draw", "look").reasons)[0] == "name-stock"


def test_many_draws_are_not_counted(advised):
    advice = advised(table_with("9S 9C 9H 9D 8S 6H"), f"{'draw, ' * 6}6H to 1, 5S to 1")
    assert words(advice)[2] == "1. Draw until 6♥ comes and put 6♥ on 7♣, to make a place for 5♠."
