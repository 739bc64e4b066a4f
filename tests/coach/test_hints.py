import random

import pytest

import tutor
from tests.coach.games import RULE_SETS, coached, codes, many_hints, table_with
from tests.helpers import DEAL, NEARLY_WON, picture
from tutor import search
from tutor.coach.hints import explain, hint_towards
from tutor.rules import DRAW, UNKNOWN, parse_move
from tutor.search import COMPILED

each_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def test_the_sample_games_hints(sample):
    first, later = tutor.hint(sample.table(0)), tutor.hint(sample.table(10))
    assert (str(first.move), codes(first.reasons)) == ("AH to F", ["ace-up", "turns-up"])
    assert (str(later.move), codes(later.reasons)) == ("9C to 2", ["turns-up"])
    assert "column 3" in later.reasons[0].text
    assert (str(later.alternatives[0].move), codes(later.alternatives[0].reasons)) == (
        "2C to 4",
        ["gains-nothing"],
    )


@pytest.mark.parametrize(
    ("at", "move", "expected"),
    [
        (1, "2H to F", ["two-up", "turns-up"]),
        (7, "10H to 2", ["turns-up"]),
        (8, "4S to 4", ["empties-column"]),
        (10, "draw", ["look-through"]),
        (17, "KH to 1", ["makes-room"]),
    ],
)
def test_any_move_can_be_explained(sample, at, move, expected):
    assert codes(explain(sample.table(at), parse_move(move).move)) == expected


def test_won_and_needs_card():
    assert tutor.hint(picture("empty", foundations="KC KD KH KS")).status == "won"
    unnamed = tutor.hint(tutor.loads(DEAL).table().play("9C to 7"))
    assert (unnamed.status, unnamed.move, unnamed.chance) == ("needs-card", None, None)
    assert "column 3" in unnamed.reasons[0].text


def test_stuck_says_why():
    dead = picture(
        "|".join("xx " * n + f"/ {rank}S" for n, rank in enumerate("KQJT987")),
        rules="{passes: 1}",
        waste="xx " * 22 + "AH 6S",
    )
    advice = tutor.hint(dead)
    assert (advice.status, advice.move) == ("stuck", None)
    assert codes(advice.reasons) == ["blocked", "no-pass-left", "stock-spent", "out-of-reach"]
    assert advice.reasons[-1].text.startswith("AH would fit")


@pytest.mark.parametrize(("best", "second"), [("9C to 2", "2C to 4"), ("2C to 4", "9C to 2")])
def test_a_hint_is_the_searchs_best_plan(sample, monkeypatch, best, second):
    best, second = parse_move(best).move, parse_move(second).move
    plans = search.Plan((best,), 0.618, "prepare"), search.Plan((second,), 0.414, "prepare")
    monkeypatch.setattr(search, "plans", lambda view, **_: plans)
    advice = tutor.hint(sample.table(10))
    assert (advice.plan, advice.chance) == ((best,), 0.62)
    assert second in [other.move for other in advice.alternatives]


@each_rule_set
def test_unseen_cards_change_nothing_in_a_hint(rules):
    rng = random.Random(1)
    for table, advice in many_hints(rules)[::25]:
        unseen = list(table.view().missing())
        shuffled = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
        for swap in (shuffled, dict.fromkeys(unseen, UNKNOWN)):
            assert tutor.hint(table.with_cards(tuple(swap.get(c, c) for c in table.cards()))) == advice


@pytest.mark.skipif(not COMPILED, reason="the interpreted engine plays only openings here")
@each_rule_set
def test_obeying_hints_ends_and_the_last_words_hold(rules):
    for number in (1, 2):
        game = coached(rules, number, 0.0)
        said = {code for _, advice in game for code in codes(advice.reasons)}
        assert game[-1][1].status in ("won", "stuck")
        assert ("only-tidying" if game[-1][0].won else "sure-win") not in said


def test_hints_finish_an_open_game():
    table = tutor.loads(NEARLY_WON).table()
    for _ in range(5):
        table = table.play(tutor.hint(table).move)
    assert table.won


def test_the_aim_is_the_same_all_along_a_plan(sample):
    table = sample.table(10)
    advice = tutor.hint(table)
    assert str(advice.aim) == "turn up a card in column 3"
    assert advice.aim == hint_towards(table, advice.plan).aim != hint_towards(table, [DRAW]).aim


@pytest.mark.parametrize(
    ("moves", "plan", "idea", "pointer"),
    [
        ("draw, draw, 6H to 1, 5S to 1, draw", 4, "turn-stock", "Think of 6H"),
        ("draw, draw, 6H to 1, draw", 3, "fetch", "Think of 6H"),
        ("4D to 6, draw, draw, 6H to 1, 5S to 1", 1, "turn", "Look at 4D in column 7"),
        ("draw, 4D to 6", 1, "draw", "Look to the stock"),
    ],
)
def test_nudges_can_lead_to_an_authors_move(moves, plan, idea, pointer):
    table = table_with("9S 6H", last="xx xx xx xx xx xx / 4D")
    line = [tutor.Move(move) for move in moves.split(", ")]
    advice = hint_towards(table, line)
    assert (advice.plan, advice.idea.code) == (tuple(line[:plan]), f"advice.idea-{idea}")
    assert str(advice.pointer).startswith(pointer)
