"""A costly move is explained by what playing it out shows."""

import json
import random
from functools import reduce
from itertools import accumulate

import pytest

import tutor
from tests.coach.games import (
    ONLY_RED_SEVEN,
    RULE_SETS,
    SURE_WIN,
    TRAP_ON_THE_WASTE,
    TWINS,
    TWO_RED_TENS,
    codes,
    many_hints,
    table_of,
)
from tests.search.samples import compiled_only
from tutor.coach.advice import briefing
from tutor.coach.forks import hinted_game
from tutor.coach.hints import rank
from tutor.coach.narration import narrate
from tutor.rules import USUAL, Move, View, deal_numbered


@compiled_only
@pytest.mark.parametrize(
    ("line", "move", "card", "reasons"),
    [
        (ONLY_RED_SEVEN, "6C to 3", "6S", ["contested-place", "cannot-carry"]),
        (TWO_RED_TENS, "10D to 6", "10H", ["contested-place", "cannot-carry"]),
        (TRAP_ON_THE_WASTE, "3S to 3", "3C", ["contested-place", "holds-up-suit"]),
    ],
)
def test_the_true_cause_is_named_and_the_hint_warns_of_it(line, move, card, reasons):
    weighed = tutor.why(table_of(line), move)
    found = weighed.consequence
    assert (str(found.card), codes(weighed.drawbacks), str(found.line[0])) == (card, reasons, move)
    assert found.after_move > 0.3 > found.after_best
    assert [other.consequence for other in weighed.best.alternatives if str(other.move) == move] == [found]


def test_a_consequence_is_worded_in_the_language_asked_for():
    english, german = (
        tutor.why(table_of(ONLY_RED_SEVEN), "6C to 3", lang).consequence for lang in ("en", "de")
    )
    assert english.text.startswith(
        "6C takes the only place that 6S has, on 7H. Then 6S cannot come down to make a place for 5H, "
        "and the 2 cards under 5H stay face down. 6S stays stuck in 100% of simulated games"
    )
    assert "In simulierten Partien" in german.text


@compiled_only
def test_it_rests_on_seen_cards_and_holds_in_hinted_games():
    table, rng = table_of(TWO_RED_TENS), random.Random(1)
    missing = table.missing()
    worlds = [table.filled_with(rng.sample(missing, len(missing))) for _ in range(12)]
    (found,) = {tutor.why(world, "10D to 6").consequence for world in worlds[:3]}
    after_move, after_best = (
        sum(
            all(plan.moves[0].card != found.card for _, plan in hinted_game(world.play(move)))
            for world in worlds
        )
        for move in ("10D to 6", "draw")
    )
    assert after_move - after_best >= len(worlds) * (found.after_move - found.after_best) / 2


@compiled_only
def test_every_tempting_fault_is_told_with_a_line_on_known_cards():
    faults = [
        (table, hint, other)
        for rules in RULE_SETS.values()
        for table, hint in many_hints(rules)
        for other in hint.alternatives
        if other.mark
    ]
    for table, hint, other in faults:
        told = briefing(hint)
        assert other.move in [getattr(each, "move", None) for each in (*told.left_out, *told.broken_habits)]
        if found := other.consequence:
            assert found.after_move > found.after_best
            assert not reduce(View.play, found.line[:-1], table.view()).unnamed_places()
            reduce(tutor.Table.play, found.line, table)
    assert any(other.consequence for _, _, other in faults)


FREE_TO_MOVE = (
    "- | KD | 2/JC 10H 9S | 1/5H 4C | 1/6H 5C 4D | 3/JD | 4/QC JH 10S 9H 8S 7H | foundations AC 3D 2H 4S"
    " | waste 6D KS 7S 7D 6S | stock 7C KC QS 8H 10D 8C 5S 9C 4H 5D | pass 4 | draw 3"
)
OVERRATED = (
    "KS QD JS 10D 9S 8H 7C 6H 5S | KD QS JD 10C | 1/8C | 1/10H | 1/4D | 3/KC QH JC | 2/8S 7H 6C"
    " | foundations AD 4H 4S | waste 8D 7S 5C JH 4C 6D 7D 2D 6S | stock QC 9H 2C 9D | pass 5 | draw 3"
)
STOCK_PARTLY_SEEN = (
    "QC | 1/4D | 2/9D 8C | 3/9S | 4/2S | 3/8S | 6/7C 6D | foundations AC AD AH"
    " | waste 8H 9C 2C JH QS 4C KS 6C JD 7D 5S QD 10H KH 7S 8D | stock 5"
)


@compiled_only
def test_a_card_that_can_move_at_once_is_not_called_stuck():
    assert str(tutor.why(table_of(FREE_TO_MOVE), "6S to 7").consequence.card) == "7C"


@compiled_only
def test_a_card_is_not_called_stuck_while_its_plan_still_works():
    table = table_of(
        "KC QH JS 10H 9C 8D 7C 6H 5S 4H | KH QS JH 10C 9D 8C 7D 6C | 1/7H | 1/QD | - | 3/8S | 3/7S"
        " | foundations 4C 2D 3H AS | waste 4S 10S JD 9S | stock JC 5C 6S 3S KD 9H 2S KS | pass 5 | draw 3"
    )
    weighed = tutor.why(table, "7H to 6")
    assert weighed.mark
    assert "6H" not in " ".join(reason.text for reason in weighed.drawbacks)


@compiled_only
def test_a_move_that_always_strands_a_card_has_no_chance():
    weighed = tutor.why(table_of(OVERRATED), "4D to 1")
    assert (weighed.consequence.after_move, weighed.chance, weighed.mark) == (1, 0.01, "blunder")


def test_a_free_look_at_the_stock_costs_nothing():
    weighed = tutor.why(table_of(STOCK_PARTLY_SEEN), "draw")
    assert weighed.chance >= weighed.best.chance


@compiled_only
def test_a_tie_follows_the_habit():
    assert str(tutor.hint(deal_numbered(105, USUAL).play("AD to F")).move) == "KS to 1"


def test_a_draft_comments_on_the_card_that_moves():
    table = table_of(
        "KD QC JD | 10S 9D 8C | KS QH JS 10H 9S 8D | 2/10D | 1/9H 8S 7H 6S 5H | 1/KC QD | 6H 5S 4H"
        " | foundations 7C 7D AH 3S | waste 8H 9C JH QS KH 7S | stock 4S | pass 3"
    )
    moves = [Move(f"{card} to F") for card in ("8C", "8D", "9D")]
    said = [
        each.sentences for each in narrate(list(accumulate(moves, tutor.Table.play, initial=table)), moves)
    ]
    assert [n for n, sentences in enumerate(said) if "Once 9D is up" in " ".join(map(str, sentences))] == [2]


def test_a_sure_win_takes_no_card_back_for_nothing():
    assert tutor.hint(table_of(SURE_WIN)).plan == (Move("KD to 3"),)


def test_twins_that_need_one_place_prove_a_loss(run):
    solved = json.loads(run("solve", "-", "--json", stdin=TWINS).stdout)
    assert (solved["verdict"], solved["reasons"][0]["code"]) == ("lost", "one-place-for-two")


@compiled_only
def test_all_ranks_every_sensible_move_with_the_hint_first(run):
    ranked = json.loads(run("hint", "-", "--all", "--json", stdin=TRAP_ON_THE_WASTE).stdout)
    moves, chances = zip(*((each["move"], each["chance"]) for each in ranked["moves"]), strict=True)
    assert (moves[0], moves[-1], len(moves)) == (ranked["move"], "3S to 3", 4)
    assert list(chances) == sorted(chances, reverse=True)
    assert ranked["moves"][-1]["consequence"].keys() == {"card", "after_move", "after_best", "text", "line"}
    assert "4. 3♠ to 3? " in run("hint", "-", "--all", stdin=TRAP_ON_THE_WASTE).stdout


def test_a_lost_game_has_no_ranking():
    assert rank(tutor.load("lost-game").table(11)).moves == ()
