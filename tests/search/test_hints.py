import random
import zlib
from dataclasses import replace
from itertools import chain, islice

import pytest

import tutor
from benchmarks.deals import shuffled_deal
from tests.helpers import NEARLY_WON, picture, random_game
from tests.search.reference import HOUSE_SETS, RULE_SETS, SOME_HOUSE_SETS, can_reach, small_table
from tests.search.samples import advised_deal, compiled_only, obeyed, obeyed_deal
from tutor import search
from tutor.rules import DRAW, LENIENT, USUAL, Rules
from tutor.search import COMPILED, choice, hints, race
from tutor.search.bridge import position_of
from tutor.search.core import rollouts


def forget():
    for cache in (
        hints._plan,
        choice.shortlist,
        choice.worth,
        race.rollouts_from,
        choice.winning_advances,
    ):
        cache.cache_clear()


def progress(table):
    return table.hidden, len(table.stock + table.waste), -sum(table.foundations)


@pytest.mark.sampled
@pytest.mark.parametrize("rules", RULE_SETS + SOME_HOUSE_SETS, ids=str)
def test_obeying_ends_without_a_repeat_and_is_stuck_only_when_nothing_helps(rules):
    for seed in range((4 if rules.house else 12) if COMPILED else 1):
        # Odd seeds start from a game played at random, as a learner might hand one over.
        *_, start = random_game(shuffled_deal(seed, rules), seed, 26)
        seen = set()
        for table, plan in obeyed(start) if seed % 2 else obeyed_deal(seed, rules):
            name = table.view()
            name = name.columns, name.stock, name.waste, rules.passes and name.pass_number
            assert name not in seen, seed
            seen.add(name)
            assert plan is None or 0 <= plan.chance <= 1
        if not table.won:
            assert table.stock_seen or not table.stock
            assert not can_reach(table, lambda later, last=table: progress(later) < progress(last), 300), seed


@pytest.mark.parametrize("rules", [LENIENT, Rules(3), USUAL, SOME_HOUSE_SETS[1]], ids=str)
def test_every_plan_is_legal_and_does_what_it_aims_at(rules):
    games = (advised_deal(seed, rules) for seed in range(4 if COMPILED else 1))
    for table, plans in chain.from_iterable(games):
        for plan in plans:
            end = table
            for move in plan.moves:
                end = end.play(move)
            assert table.hidden - end.hidden == (plan.aim == "turn") or plan.aim in ("safe", "win", "tidy")


@pytest.mark.parametrize("rules", [LENIENT, Rules(3), USUAL], ids=str)
def test_a_plan_does_not_depend_on_what_was_asked_before(rules):
    tables = list(islice(obeyed(shuffled_deal(5, rules), quick=False), 40))
    for table, plan in random.Random(0).sample(tables, 5):
        forget()
        assert next(iter(search.plans(table.view())), None) == plan


@pytest.mark.parametrize("rules", [LENIENT, Rules(3), USUAL], ids=str)
def test_a_quick_hint_tries_no_world(rules):
    forget()
    assert len(list(obeyed(shuffled_deal(5, rules)))) > 20
    assert race.rollouts_from.cache_info().misses == 0


def test_the_draws_along_a_plan_cost_no_search():
    table = next(
        table
        for table, plan in obeyed(shuffled_deal(1, LENIENT), quick=False)
        if plan.aim == "turn" and plan.moves[:2] == (DRAW, DRAW)
    )
    planner = rollouts.planner_for(*position_of(table.view()))
    work = planner.work
    assert search.plans(table.play(DRAW).view())[0].moves[0].kind in ("draw", "foundation")
    assert planner.work == work


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_once_all_is_known_a_winnable_game_is_won_by_a_short_way(rules):
    detours = []
    for seed in range(8 if COMPILED else 2):
        table = small_table(seed, rules)
        for move in tutor.solve(table).moves:
            if table.hidden or (table.stock and not table.stock_seen):
                table = table.play(move)
        if search.winnable(table):
            *way, (last, _) = obeyed(table)
            assert last.won
            detours.append(len(way) - len(search.shorten(table, tutor.solve(table), 0.05).moves))
    assert sum(detours) <= (3 if COMPILED else 4) * len(detours)  # the interpreted beam is narrower


def test_the_last_hidden_card_is_deduced():
    *way, (last, _) = obeyed(tutor.loads(NEARLY_WON).table())
    assert last.won
    assert [plan.chance for _, plan in way] == [1.0] * 5


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_a_card_that_turns_at_no_cost_comes_before_new_stock_cards(rules):
    table = replace(tutor.loads("deal: {up: 4S 8D 9C KH 7C 3D 10H}").table(), rules=rules)
    assert table.uncovers(search.plans(table.view())[0].moves[0])


def test_a_move_that_throws_the_game_away_weighs_nothing():
    view = picture(
        "/ KH QS JD 10S 9H | / KC QH JC 10H 9S 8D 7S 6H | / KD QC JH 10C 9D 8S 7H 6C | 8H",
        "{passes: 2}",
        foundations="5C 7D 4H 6S",
        waste="JS 8C 5H",
        stock="9C QD 10D KS 7C",
        pass_number=2,
    ).view()
    assert search.weigh(view, DRAW).chance == 0
    assert search.weigh(view, search.plans(view)[0].moves[0]).chance == 1


@pytest.mark.parametrize(
    ("rule_sets", "checksum"), [(RULE_SETS, 2989255742), (HOUSE_SETS, 2955878787)], ids=["usual", "house"]
)
def test_the_features_are_those_that_the_networks_learned(rule_sets, checksum):
    """Weights for slightly different rows still win often, so no rate would show the slip. Train anew."""
    rows = []
    for seed, rules in enumerate(rule_sets):
        for table in random_game(shuffled_deal(seed, rules), seed, 100):
            deal, position = position_of(table.view())
            rows += sorted(rollouts.planner_for(deal, position).network.rows(deal, position))
    assert zlib.crc32(str(rows).encode()) == checksum


@pytest.mark.slow
@compiled_only
@pytest.mark.parametrize(
    ("rules", "games", "least"),
    [(LENIENT, 40, 21), (Rules(3), 40, 16), (Rules(1, 3), 40, 14), (USUAL, 150, 14)],
    ids=str,
)
def test_each_network_wins_its_share(rules, games, least):
    """Each bound is about two standard errors below what quick hints win."""
    ends = [obeyed_deal(seed, rules)[-1][0] for seed in range(games)]
    assert sum(table.won for table in ends) >= least
