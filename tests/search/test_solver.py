import copy
import json
import pickle
from collections import Counter
from dataclasses import FrozenInstanceError, asdict, fields, replace
from itertools import islice
from pathlib import Path

import pytest

import tutor
from benchmarks.deals import shuffled_deal
from tests.helpers import NEARLY_WON, one_pass_short, picture, random_game
from tests.search.reference import HOUSE_SETS, HOUSES, RULE_SETS, SOME_HOUSE_SETS, can_reach, small_table
from tutor import search
from tutor.rules import LENIENT, UNKNOWN, USUAL, Column, IllegalMove, Rules, fresh_table, parse_cards
from tutor.search import COMPILED, solutions
from tutor.search.bridge import moves_for_line, position_of
from tutor.search.core.advances import advance_finder

# Verdicts from another program's search without pruning.
POSITIONS = [
    json.loads(line) for line in Path(__file__).with_name("positions.jsonl").read_text().splitlines()
]

# Reported to ShootMe/Klondike-Solver (its number 10), which called it lost.
BACK_FROM_FOUNDATION = (
    "011061012013133132131021051014053042134023043033032062031034022052024041054064063044121122123124111112"
    "113114101102103104091092093094081082083084071072073074"
)


def wins(table, moves):
    try:
        for move in moves:
            table = table.play(move)
    except IllegalMove:
        return False
    return table.won


def hard_table():
    tables = (shuffled_deal(seed, USUAL) for seed in range(50))
    return next(table for table in tables if search.winnable(table, 3000) is None)


@pytest.mark.sampled
@pytest.mark.parametrize("rules", RULE_SETS + SOME_HOUSE_SETS, ids=str)
def test_a_search_without_pruning_agrees(rules):
    slow_verdicts = Counter()
    for seed in range(3000):
        if slow_verdicts[False] == 3:
            break
        table = small_table(f"{rules} {seed}", rules)
        verdict = search.winnable(table)
        if not verdict or seed < 6:
            slow = can_reach(table, lambda table: table.won, 1000)
            assert slow in (verdict, None), seed
            slow_verdicts[slow] += 1
    assert slow_verdicts[True] >= 2
    assert slow_verdicts[False] == 3


@pytest.mark.sampled
@pytest.mark.parametrize("house", HOUSES, ids=str)
def test_it_agrees_where_only_a_house_rule_loses_the_game(house):
    confirmed = 0
    for seed in range(3000):
        *_, table = random_game(small_table(seed, Rules(1 + seed % 2 * 2, 1, **house)), seed, 12)
        if search.winnable(table) or not search.winnable(replace(table, rules=Rules(*table.rules[:2]))):
            continue
        slow = can_reach(table, lambda table: table.won, 1000)
        assert not slow, seed
        confirmed += slow is False
        if confirmed == (3 if COMPILED else 1):
            return
    pytest.fail("too few tables were decided")


def wins_by_all_advances(table, limit):
    """Uses no advances that can wait, safe stock cards, better wastes, blame or easier games."""
    deal, position = position_of(table)
    seen, waiting = set(), [position]
    while waiting and len(seen) < limit:
        position = waiting.pop()
        if position.home.bit_count() == 52:
            return True
        if position.identity() not in seen:
            seen.add(position.identity())
            waiting += advance_finder().advances(deal, position, False)
    return None if waiting else False


def near_misses(rules):
    """Tables a move off a win that the solver calls lost. An unsound rule would misjudge these."""
    for seed in range(20):
        table = shuffled_deal(seed, rules)
        for move in search.solve(table).moves[:60] if search.winnable(table, 500) else ():
            others = map(table.after, table.legal_moves())
            yield from (other for other in others if search.winnable(other, 100) is False)
            table = table.after(move)


@pytest.mark.sampled
@pytest.mark.parametrize(
    "rules", [rules for rules in RULE_SETS + SOME_HOUSE_SETS if rules != Rules(3, 1)], ids=str
)
def test_the_pruning_of_advances_loses_no_win(rules):
    verdicts = (wins_by_all_advances(table, 500) for table in near_misses(rules))
    decided = (verdict for verdict in verdicts if verdict is not None)
    assert set(islice(decided, None if COMPILED else 2)) == {False}


@pytest.mark.parametrize(
    "case", POSITIONS, ids=lambda case: f"{case['draw']}-{case['passes']}-{case['verdict']}"
)
def test_labelled_positions(case):
    columns = list(map(parse_cards, case["columns"]))
    table = fresh_table(columns, parse_cards(case["stock"]), Rules(case["draw"], case["passes"]))
    for move in case["moves"].split(", "):
        table = table.play(move)
    solution = tutor.solve(table)
    assert solution.verdict == case["verdict"]
    assert wins(table, solution.moves) == (case["verdict"] == "winnable")


def test_a_win_that_needs_a_card_back_from_its_foundation():
    table = tutor.loads(BACK_FROM_FOUNDATION).table()
    fetched = False
    for move in search.shorten(table, tutor.solve(table)).moves:
        fetched |= move.kind == "column" and table.on_foundation(move.card)
        table = table.play(move)
    assert table.won
    assert fetched


def test_without_take_backs_that_deal_is_lost():
    table = tutor.loads(BACK_FROM_FOUNDATION).table()
    assert tutor.solve(replace(table, rules=table.rules._replace(take_back=False))).verdict == "lost"


@pytest.mark.parametrize(
    ("passes", "verdict"), [(1, "lost"), (2, "winnable"), (23, "winnable"), (99, "winnable")]
)
def test_a_pass_limit_decides(passes, verdict):
    assert tutor.solve(tutor.loads(one_pass_short(passes)).table()).verdict == verdict


@pytest.mark.parametrize("rules", [LENIENT, Rules(3), USUAL, HOUSE_SETS[-1]], ids=str)
def test_shortened_lines_win_and_have_no_spare_move(rules):
    lengths = []
    for table in (shuffled_deal(seed, rules) for seed in range(5)):
        if search.winnable(table, 1000):
            moves = search.shorten(table, tutor.solve(table), seconds=0.2 if COMPILED else 1).moves
            assert wins(table, moves)
            assert not any(wins(table, moves[:n] + moves[n + 1 :]) for n in range(len(moves)))
            lengths.append(len(moves))
    assert lengths


def test_a_won_game_needs_no_moves():
    table = picture("", foundations="KC KD KH KS")
    assert search.shorten(table, tutor.solve(table)) == search.Solution("winnable")


def test_a_line_is_replayed_when_first_read_and_never_shown_unless_it_wins(monkeypatch):
    table, lines = tutor.loads(NEARLY_WON).table(), []

    def a_move_short(*arguments):
        lines.append(moves_for_line(*arguments))
        return lines[-1][:-1]

    kept = tutor.solve(table)
    moves = kept.moves
    monkeypatch.setattr(solutions, "moves_for_line", a_move_short)
    solution = tutor.solve(table)
    assert (solution.verdict, lines) == ("winnable", [])
    for _ in range(2):
        with pytest.raises(RuntimeError, match="does not win"):
            solution.moves  # noqa: B018
    assert kept.moves is moves


@pytest.mark.parametrize(
    "use",
    [
        lambda solution: solution,
        lambda solution: pickle.loads(pickle.dumps(solution)),
        lambda solution: replace(solution, stopped="time"),
        lambda solution: asdict(solution)["moves"],
        copy.copy,
        copy.deepcopy,
        hash,
        repr,
    ],
)
def test_a_solution_whose_moves_were_not_read_is_the_same_value(use):
    table = tutor.loads(NEARLY_WON).table()
    written = tutor.Solution("winnable", tutor.solve(table).moves)
    assert wins(table, written.moves)
    assert use(tutor.solve(table)) == use(written)


def test_a_solution_stays_frozen_and_has_no_other_attributes():
    solution = tutor.solve(tutor.loads(NEARLY_WON).table())
    with pytest.raises(FrozenInstanceError):
        solution.moves = ()
    assert not hasattr(solution, "move")
    public = [field.name for field in fields(solution) if not field.name.startswith("_")]
    assert public == ["verdict", "moves", "stopped", "sample"]


def test_it_says_that_time_ran_out():
    reports = []
    solution = tutor.solve(hard_table(), seconds=0, progress=lambda *report: reports.append(report))
    assert (solution.verdict, solution.stopped, solution.moves) == ("unknown", "time", ())
    assert reports[0][1] >= 300


def test_it_says_that_memory_ran_out(monkeypatch):
    monkeypatch.setattr(solutions, "MEMORY", 10_000)
    solution = tutor.solve(hard_table())
    assert (solution.verdict, solution.stopped) == ("unknown", "memory")


@pytest.mark.parametrize("seconds", [-1, float("nan")])
def test_nonsense_seconds_are_refused(seconds):
    with pytest.raises(ValueError, match="seconds"):
        tutor.solve(tutor.loads(NEARLY_WON).table(), seconds)


def test_unknown_cards_give_a_share_and_no_verdict(monkeypatch):
    monkeypatch.setattr(solutions, "ARRANGEMENTS", 5)
    table = tutor.loads("deal: {up: AS AD 2C AH 2S AC 2H}").table()
    solution = tutor.solve(table)
    assert (solution.verdict, solution.moves) == ("unknown", ())
    assert (solution.sample.unknown_cards, solution.sample.size, solution.sample.complete) == (45, 5, False)
    assert solution.sample.share > 0


def test_a_few_unknown_cards_are_tried_in_every_order():
    solution = tutor.solve(picture("KS | xx / KH | xx / QS", foundations="KC QD JH JS"))
    assert solution.sample == search.Sample(unknown_cards=2, size=2, won=2, lost=0, complete=True)
    assert solution.verdict == "winnable"


def test_the_only_unknown_card_is_the_one_that_is_left():
    solution = tutor.solve(picture("KS | xx / KH", foundations="KC KD QH JS"))
    assert (solution.verdict, solution.sample) == ("winnable", None)
    assert "QS to F" in map(str, solution.moves)


def test_a_table_on_which_no_card_can_show_is_lost_whatever_they_are():
    table = next(
        t for seed in range(400) if not (t := small_table(seed, Rules(1, 1))).choices() and not t.stock
    )
    hidden = tuple(Column((UNKNOWN,) * len(down), up) for down, up in table.columns)
    assert search.proof(replace(table, columns=hidden)).verdict == "lost"
