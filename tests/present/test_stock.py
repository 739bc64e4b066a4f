"""The stock in sight, and the keys that follow a plan through it."""

import random

import pytest

import tutor
from tests.playing import do, line_of, own_game, sitting, told
from tutor.present.display import present
from tutor.rules import DRAW, REDEAL, USUAL, Rules, deal_numbered
from tutor.rules.table import draws_left, next_pass
from tutor.text import Voice


def words(blocks):
    return "\n".join("".join(run.text for run in block) for block in blocks)


@pytest.fixture
def session():
    session = sitting(tutor.load("puzzle-4"))
    do(session, "seen")
    return session


def test_the_triples_of_this_pass_and_the_next(session):
    assert words(present(session, Voice(), "keys").stock).splitlines()[1:] == [
        "Waste: 8S-7D-[4D]",
        "Still to come: 9H-5D-[5H]  7S-4H-[6D]",
        "Next pass: 8S-7D-[4D]  9H-5D-[5H]  7S-4H-[6D]",
    ]
    do(session, "seen")
    assert present(session, Voice(), "keys").stock == []


def test_what_comes_of_taking_a_card(session):
    session.notes = told(session, "seen 5h")
    assert words(present(session, Voice(), "keys").notes).splitlines() == [
        "If you take 5H:",
        "5D comes free.",
        "Next pass: 8S-7D-[4D]  9H-5D-[7S]  4H-[6D]",
        "New on top: 7S.",
    ]
    assert "4D lies on it" in str(told(session, "seen 7d")[0].message)


@pytest.mark.parametrize("rules", [Rules(1), Rules(3), USUAL], ids=str)
def test_the_draws_are_those_that_play_brings_and_show_no_unseen_card(rules):
    rng, table = random.Random(1), deal_numbered(24, rules)
    for _ in range(60):
        foretold = draws_left(table.view()) + next_pass(table.view())
        ahead = table
        for cards in foretold:
            ahead = ahead if ahead.stock else ahead.play(REDEAL)
            assert all(
                not card.known or card == real for card, real in zip(cards, ahead.shown_by(DRAW), strict=True)
            )
            assert table.stock_seen or all(card in table.waste for card in cards if card.known)
            ahead = ahead.play(DRAW)
        taken = [move for move in table.legal_moves() if move.card in table.waste]
        table = table.play(rng.choice(taken) if taken else table.stock_move or table.legal_moves()[0])


def test_one_key_draws_to_the_plans_card_and_one_plays_the_plan():
    session = own_game(
        "KH | 1/9C | - | - | - | - | - | foundations 7C KD QH 10S | stock JS QS JC KS 8C QC KC | passes 1"
    )
    plan = list(map(str, tutor.hint(session.here.table).plan))
    do(session, "draw on")
    assert (line_of(session), plan[session.here.number]) == (plan[: session.here.number], "JS to F")
    assert do(session, "draw on") == ["no-draw-needed"]
    do(session, "start", "plan")
    assert line_of(session) == plan
