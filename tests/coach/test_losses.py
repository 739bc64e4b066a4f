"""A game is called lost only with a proof, and the proof names what blocks it."""

import json
import random

import pytest

import tutor
from tests.coach.games import RULE_SETS, TRAP, codes
from tests.helpers import picture, plain, random_game
from tutor import search
from tutor.coach.comparison import why
from tutor.coach.outlook import immovable_cards
from tutor.present.advice import hint_blocks
from tutor.rules import LENIENT, UNKNOWN, deal_numbered
from tutor.rules.deadlock import deadlock
from tutor.text import Voice

BLOCKED = """\
rules: {draw: 1, passes: 1}
deal:
  columns: [3C, xx QS, xx xx 5H, 9S 9C 4H 8H, xx xx xx xx KD, xx xx xx xx xx 7C, xx xx xx xx xx xx 10D]
"""
# No line of moves shifts QD or 3D, but some cards can still go up.
DEAD_END = (
    "5C 4D 3S 2D | KH | KD QS JD 10C 9D 8C | QC | KC QH JS 10H 9S 8H | 3/QD JC 10D 9C 8D 7C 6H 5S | 4/3D"
    " | foundations 3C 4H 2S | waste 5D 4C 7H 9H 8S 6C 10S 6S 4S | stock 0 | pass 11 | draw 3"
)


def flat(result):
    return " ".join(result.stdout.split())


def last_pass_with(waste):
    columns = "/ 3C | xx / QS | xx xx / 5H | xx xx xx / 2H | xx xx xx xx / KD | xx xx xx xx xx / 7C"
    return picture(f"{columns} | xx xx xx xx xx xx / 10D", "{passes: 1}", waste=waste, stock=20)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_no_table_that_can_be_won_is_called_blocked(rules):
    rng, blocked = random.Random(0), 0
    for number in range(1, 61):
        for table in list(random_game(deal_numbered(number, rules), number, 100))[::20]:
            forgetful = table.with_cards(
                tuple(c if table.column_of(c) or rng.random() < 0.8 else UNKNOWN for c in table.cards())
            )
            if deadlock(table) or deadlock(forgetful) or deadlock(table.view()):
                blocked += 1
                assert search.winnable(table, 20_000 if search.COMPILED else 500) is not True, str(table)
    assert blocked


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_card_that_is_called_immovable_never_moves(rules):
    named = 0
    for number in range(1, 200):
        table = deal_numbered(number, rules)
        for card, wanted, beneath, _ in deadlock(table):
            named += 1
            for later in random_game(table, number, 200):
                assert any((down + up)[: len(beneath) + 1] == (*beneath, card) for down, up in later.columns)
                assert not later.on_foundation(wanted)
    assert named


def test_solve_names_the_cards_that_block_a_game(run):
    assert tutor.solve(tutor.loads(BLOCKED).table()).verdict == "lost"
    assert "8♥ can never move: it lies on 9♣ and 9♠, the only cards that it fits on, and on 4♥" in flat(
        run("solve", "-", stdin=BLOCKED)
    )
    found = json.loads(run("solve", "-", "--json", stdin=BLOCKED).stdout)
    assert (found["verdict"], found["stopped"], found["reasons"][0]["code"]) == ("lost", None, "buries-own")


def test_a_hint_knows_nothing_of_a_block_that_lies_face_down():
    assert not tutor.hint(tutor.loads(BLOCKED).table()).lost


def test_a_hint_sees_a_block_on_the_waste_of_the_last_pass():
    advice = tutor.hint(last_pass_with("9S 9C 4H 8H"))
    assert (advice.lost, advice.chance, advice.status) == (True, 0, "move")
    assert codes(advice.reasons) == ["only-tidying", "buries-own"]
    assert why(last_pass_with("9S 9C 4H 8H"), "draw").chance == 0
    assert not tutor.hint(last_pass_with("9S 9D 4H 8H")).lost


def test_forgotten_cards_prove_no_loss():
    table = picture("empty", foundations="KC KD JH QS", waste="xx xx KS", stock=0)
    advice = tutor.hint(table)
    assert (advice.lost, str(advice.move), tutor.solve(table).verdict) == (False, "KS to F", "winnable")
    assert advice.chance != 0
    assert "only-tidying" not in codes(advice.reasons)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_lost_game_says_what_blocks_it_and_gives_no_move(level):
    assert plain(hint_blocks(tutor.hint(tutor.loads(DEAD_END).table()), Voice(), level)) == (
        "This game can no longer be won.\nNo line of moves can shift 3D or QD, so 7 cards stay face down."
    )


def test_the_rest_of_a_lost_game_is_there_on_request(run):
    found = json.loads(run("hint", "-", "--json", stdin=DEAD_END).stdout)
    assert (found["lost"], found["status"], found["plan"][0]) == (True, "move", found["move"])
    assert "Hint:" not in flat(run("hint", "-", stdin=DEAD_END))
    assert "--play-on" in flat(run("hint", "-", stdin=DEAD_END))
    assert flat(run("hint", "-", "--play-on", stdin=DEAD_END)).startswith("Hint: ")


def test_a_loss_with_every_card_known_names_the_cards_and_the_review(run):
    text = flat(run("hint", "-", "--then", "draw", stdin=TRAP))
    assert "10♥" in text
    assert "tutor review" in text


def test_many_cards_that_block_each_other_are_told_in_one_sentence():
    table = next(t for n in range(1, 5000) if len(deadlock(t := deal_numbered(n, LENIENT))) > 2)
    (reason,) = immovable_cards(table)
    assert reason.code == "all-stuck"
    assert set(reason.message["cards"]) <= {stuck.card for stuck in deadlock(table)}
