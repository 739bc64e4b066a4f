"""Plans are made for human hands, and a table has one chance."""

import random
from itertools import islice, pairwise
from statistics import median

import pytest

from benchmarks.deals import shuffled_deal
from tests.helpers import picture, random_game
from tests.search.reference import RULE_SETS
from tests.search.samples import compiled_only, obeyed, obeyed_deal
from tutor import search
from tutor.rules import DRAW, LENIENT, REDEAL, USUAL, Rules, parse_card, parse_move
from tutor.script import read_table_line
from tutor.search import choice
from tutor.search.bridge import moves_for, number_of, position_of
from tutor.search.choice import Way
from tutor.search.core.advances import advance_finder


def games(rules):
    return [obeyed_deal(seed, rules) for seed in range(15 if search.COMPILED else 1)]


def with_nothing_new(game):
    """Each two plans in a row between which no card showed."""
    for (table, plan), (_, then) in pairwise(game):
        if then and not table.view().after(plan.moves[0]).unnamed_places():
            yield plan, then


def assert_steady(game):
    for plan, then in with_nothing_new(game):
        assert then.chance == plan.chance or then.aim == "tidy"
        if plan.moves[1:] and plan.aim not in ("win", "tidy"):
            assert then.moves == (plan.moves[1:2] if then.aim == "safe" else plan.moves[1:])


@pytest.mark.sampled
@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_plan_and_chance_stand_until_a_new_card_shows(rules):
    for game in games(rules):
        assert_steady(game)


@compiled_only
@pytest.mark.parametrize("rules", [Rules(3), USUAL], ids=str)
def test_they_stand_with_rollouts_too(rules):
    assert_steady(list(islice(obeyed(shuffled_deal(2, rules), quick=False), 60)))


@pytest.mark.sampled
@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_no_card_is_moved_twice_running_for_nothing_new(rules):
    for game in games(rules):
        for plan, then in with_nothing_new(game):
            assert plan.moves[0].turns_stock or plan.moves[0].card != then.moves[0].card


@compiled_only
@pytest.mark.parametrize("deal", ["fresh 326", "fresh 506"], ids=["lost", "as good as won"])
def test_nor_is_it_at_the_end_of_a_game(deal):
    for plan, then in with_nothing_new(list(obeyed(shuffled_deal(deal, USUAL), quick=False))):
        assert plan.moves[0].turns_stock or plan.moves[0].card != then.moves[0].card


@pytest.mark.sampled
@compiled_only
@pytest.mark.parametrize(("rules", "most"), [(LENIENT, 165), (Rules(3), 155), (USUAL, 115)], ids=str)
def test_won_games_are_short(rules, most):
    assert median(len(game) - 1 for game in games(rules) if game[-1][0].won) <= most


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_a_move_weighs_what_the_next_hint_will_say(rules):
    quiet = [
        (view, move)
        for table in random_game(shuffled_deal(4, rules), 4, 80)
        for view in [table.view()]
        for move in view.legal_moves()
        if not view.after(move).unnamed_places()
    ]
    for view, move in random.Random(0).sample(quiet, min(len(quiet), 6 if search.COMPILED else 1)):
        then = search.plans(view.after(move))
        assert search.weigh(view, move).chance == (then[0].chance if then else 0)


@compiled_only
def test_turning_the_plans_card_sooner_is_never_worse():
    """By its own rollouts, 5C to 4 is ten points worse, since they miss the long way to QC."""
    view = read_table_line(
        "KH QS JH 10S 9D 8C 7D 6S 5D 4C 3D | 1/QD JC 10H 9S 8H 7C 6D 5S | KD | 8D 7S 6H | 3/10C | 3/5C | -"
        " | foundations 2C AD 4H 3S | waste 4S 7H | stock 9C 9H QH QC 10D KC 5H JD"
        " | pass 2 | draw 3 | passes 3"
    ).view()
    best = search.plans(view)[0]
    assert (best.moves[0], str(best.moves[-1])) == (DRAW, "5C to 4")
    assert search.weigh(view, best.moves[-1]).chance == best.chance
    assert search.weigh(view, parse_move("5C to 7").move).chance < best.chance


@pytest.mark.parametrize("rules", [LENIENT, Rules(3)], ids=str)
def test_the_trouble_of_reaching_a_stock_card_is_its_draws(rules):
    differences = []
    for table, _ in obeyed_deal(0, rules):
        deal, position = position_of(view := table.view())
        for advance in advance_finder().advances(deal, position, False):
            way = Way.of(deal, position, (advance,))
            if way.first_drawn is not None:
                draws = sum(move.turns_stock for move in moves_for(view, way.advances)[0])
                shuttles = len(advance_finder().route(deal, position, advance)) - 1
                differences.append(way.trouble(deal, position) - way.later_trouble - draws - shuttles)
    assert set(differences) == {0}


def test_cards_are_taken_as_they_come_by():
    """Taking 4H first and 5C in the next pass reaches the same table, with one redeal more."""
    table = picture(
        "empty | xx / 6S 5H 4S | xx / JS 10H 9S | xx xx xx / 7C | xx xx xx xx / 9D 8C | xx xx xx xx / JD"
        " | xx xx xx xx xx xx / 9H 8S",
        "{draw: 3}",
        foundations="4C 2D 3H",
        waste="3D JC 5C 4D JH 4H 9C KS 3S 8H 10S QD",
        stock=0,
        pass_number=2,
    )
    assert search.plans(table.view())[0].moves.count(REDEAL) == 2


def test_forgotten_cards_under_the_waste_do_not_lose_the_game():
    table = picture("empty", "{passes: 1}", foundations="KC KD JH QS", waste="xx xx KS", stock=0)
    assert search.plans(table.view())[0].chance > 0.9


def test_unnamed_stock_cards_are_drawn_to_be_seen():
    table = picture("KH | xx / 5C", "{draw: 3}", foundations="3C KD QH 7S", stock=14, pass_number=2)
    plan = next(plan for plan in search.plans(table.play("KH to F").view()))
    assert (plan.moves, plan.aim) == ((DRAW,), "look")


@pytest.mark.parametrize(("under", "waste", "strands"), [("8D", "KS 8H", True), ("KS", "8D 8H", False)])
def test_a_card_in_passing_leaves_the_last_place_to_a_twin_that_is_not_in_the_stock(under, waste, strands):
    table = picture(
        "/ KC QD JC 10D 9C | / KH QC JD 10C 9D 8C | / KD QS JH 10S"
        f" | empty | empty | JS 10H 9S / 9H | {under} / QH",
        foundations="7C 7D 6H 8S",
        waste=f"7H {waste}",
        stock=0,
    )
    after = position_of(table.play("8H to 1").view())
    assert choice._strands_twin(number_of(parse_card("8H")), *after) == strands
