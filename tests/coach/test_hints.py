import random

import pytest

import tutor
from tests.helpers import DEAL, NEARLY_WON, picture, random_game
from tutor.rules import LENIENT, USUAL, deal_numbered
from tutor.text import Voice


def codes(reasons):
    return [reason.code for reason in reasons]


def test_the_sample_games_hints(sample):
    first, later = tutor.hint(sample.table(0)), tutor.hint(sample.table(10))
    assert (str(first.move), codes(first.reasons)) == ("AH to F", ["ace-up", "turns-up"])
    assert (str(later.move), codes(later.reasons)) == ("9C to 2", ["turns-up"])
    assert "column 3" in later.reasons[0].text
    assert [(str(other.move), codes(other.reasons)) for other in later.alternatives] == [
        ("2C to 4", ["gains-nothing"])
    ]


def test_statuses():
    assert tutor.hint(picture("empty", foundations="KC KD KH KS")).status == "won"
    assert tutor.hint(tutor.loads(DEAL).table().play("9C to 7")).status == "needs-card"
    dead = picture(
        "|".join("xx " * n + f"/ {rank}S" for n, rank in enumerate("KQJT987")),
        rules="{passes: 1}",
        waste="xx " * 23 + "6S",
    )
    assert (tutor.hint(dead).status, tutor.hint(dead).move) == ("stuck", None)


@pytest.mark.parametrize("rules", [LENIENT, USUAL])
def test_hints_do_not_depend_on_unseen_cards(rules):
    rng = random.Random(1)
    for table in list(random_game(deal_numbered(3, rules), 3, 40))[::8]:
        unseen = list(table.view().missing())
        swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
        assert tutor.hint(table.with_cards(tuple(swap.get(c, c) for c in table.cards()))) == tutor.hint(table)


@pytest.mark.parametrize("rules", [LENIENT, USUAL])
@pytest.mark.parametrize("number", range(1, 5))
def test_obeying_hints_ends_and_every_reason_has_words(rules, number):
    table = deal_numbered(number, rules)
    for _ in range(1000):
        advice = tutor.hint(table)
        reasons = advice.reasons + tuple(reason for other in advice.alternatives for reason in other.reasons)
        assert all(Voice("de", "symbols").word(reason.message) for reason in reasons)
        if advice.move is None:
            break
        table = table.play(advice.move)
    assert advice.status in ("won", "stuck")


def test_hints_finish_an_open_game():
    table = tutor.loads(NEARLY_WON).table()
    for _ in range(5):
        table = table.play(tutor.hint(table).move)
    assert table.won
