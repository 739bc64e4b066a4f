import pytest

import tutor
from tests.coach.games import RULE_SETS, TRAP, codes, many_hints, table_with
from tests.helpers import DEAL, NEARLY_WON, plain
from tutor import search
from tutor.coach.advice import briefing, is_costly
from tutor.coach.comparison import why
from tutor.present.advice import comparison_blocks
from tutor.text import Voice


def test_the_hint_itself_is_the_best(sample):
    weighed = why(sample.table(10), "9c")
    assert (str(weighed.move), weighed.verdict, weighed.as_good) == ("9C to 2", "best", True)
    assert weighed.chance == weighed.best.chance


def test_a_move_that_gets_nowhere_is_not_as_good(sample):
    weighed = why(sample.table(10), "2C to 4")
    assert (weighed.as_good, codes(weighed.drawbacks)) == (False, ["gains-nothing"])


def test_in_a_sure_win_any_useful_move_is_as_good():
    table = tutor.loads(NEARLY_WON).table()
    verdicts = {move: why(table, move).verdict for move in ("QH to F", "QS to F", "KH to 4")}
    assert sorted(verdicts.values()) == ["as-good", "best", "idle"]
    assert verdicts["KH to 4"] == "idle"


def test_a_move_that_throws_the_game_away():
    weighed = why(tutor.loads(TRAP).table(), "draw")
    assert (weighed.verdict, weighed.chance, weighed.best.chance) == ("worse", 0, 1)
    assert weighed.drawbacks[0].text == "That passes over 10H, which you can use now."


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_why_agrees_with_the_hint_and_with_the_next_one(rules):
    for table, advice in [pair for pair in many_hints(rules) if pair[1].alternatives][::12]:
        for other in advice.alternatives:
            weighed, after = why(table, other.move), table.play(other.move)
            assert other.chance in (None, weighed.chance)
            assert not (weighed.as_good and other in briefing(advice).left_out)
            assert not (weighed.verdict == "worse" and codes(other.reasons) == ["about-as-good"])
            if after.view() == table.view().play(other.move):
                assert weighed.chance == tutor.hint(after).chance


def test_a_move_that_the_hint_objects_to_is_not_as_good_even_at_no_cost(monkeypatch):
    table = table_with("6H", last="xx xx xx xx xx xx / 6D")
    plan = search.Plan(tuple(map(tutor.Move, ["draw", "6H to 1", "5S to 1"])), 0.6, "turn")
    monkeypatch.setattr(search, "plans", lambda view, **_: (plan,))
    monkeypatch.setattr(search, "weigh", lambda view, move: search.Plan((move,), 0.6, "turn"))
    weighed = why(table, "6D to 1")
    assert (weighed.verdict, weighed.objected, codes(weighed.drawbacks)) == ("idle", True, ["takes-place"])
    assert plain(comparison_blocks(weighed, Voice())).startswith("6D to 1 costs little, but draw is")


def test_an_illegal_move_is_refused(sample):
    with pytest.raises(tutor.IllegalMove, match="not one rank below"):
        why(sample.table(0), "8D to 1")


def test_nothing_is_compared_while_a_card_has_no_name():
    weighed = why(tutor.loads(DEAL).table().play("9C to 7"), "AH to F")
    assert (weighed.verdict, weighed.best.status, weighed.as_good) == ("open", "needs-card", False)


@pytest.mark.parametrize(
    ("best", "chance", "costly"),
    [(0.5, 0.48, False), (0.5, 0.47, True), (0.02, 0.0, True), (0.02, 0.015, False), (0.004, 0.0, False)],
)
def test_a_costly_move_gives_away_points_or_half_of_a_small_chance(best, chance, costly):
    assert is_costly(best, chance) == costly


def test_in_a_lost_game_nothing_is_said_for_a_move():
    table = tutor.loads(TRAP).table().play("draw")
    weighed = [why(table, move) for move in table.legal_moves()]
    assert {(w.merits, w.drawbacks) for w in weighed if w.verdict != "best"} == {((), ())}
