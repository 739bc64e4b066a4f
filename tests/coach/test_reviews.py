from dataclasses import replace
from itertools import pairwise

import pytest

import tutor
from tests.coach.games import RULE_SETS, TRAP, coached, table_with
from tests.helpers import DEAL, NEARLY_WON, with_moves
from tutor import search
from tutor.coach.comparison import why
from tutor.coach.reviews import look_back, review
from tutor.present.advice import review_blocks
from tutor.rules import DRAW, USUAL, deal_numbered, parse_move
from tutor.text import Voice
from tutor.ui.as_json import review_json
from tutor.ui.rich_text import draw_blocks

# Drawing covers 7S for good, before the card that 4S hides has shown whether it is needed.
LAST_PASS = (
    "7H 6S 5D 4C | 1/9H 8S 7D 6C | 1/4S | 1/6H 5C | 1/QH JS 10H 9C | 1/KD QS JD 10S 9D"
    " | 2/QD JC 10D 9S 8H 7C 6D 5S 4D 3C | foundations AC 2D 5H AS | waste 7S | stock KC 10C JH 2C QC"
    " | pass 3 | draw 3 | passes 3"
)


def reviewed(text):
    game = tutor.loads(text)
    return review(game.start, game.moves)


def words(result):
    return draw_blocks(review_blocks(result, Voice()), Voice()).plain


def conclusion(result):
    return " ".join(map(Voice().word, result.conclusion()))


@pytest.fixture
def solver_says(monkeypatch):
    """Stands in for the solver, whose limits are hard to reach on purpose."""

    def install(verdict_at):
        def solve(at, seconds):
            verdict = verdict_at(at)
            return search.Solution(verdict, stopped="time" if verdict == "unknown" else None)

        monkeypatch.setattr(search, "solve", solve)

    return install


def test_a_blunder_is_marked_and_is_no_bad_luck():
    result = reviewed(with_moves("[KC to 3, draw]", TRAP))
    assert [(move.n, move.mark) for move in result.moves] == [(1, None), (2, "blunder")]
    assert (result.hindsight, result.lost_at, result.cause) == ("lost-by-move", 2, "mistake")
    assert (
        tutor.solve(tutor.loads(TRAP).table().play("KC to 3").play(result.moves[1].better)).verdict
        == "winnable"
    )
    assert "10H" in str(result.moves[1].comment)
    assert result.chances == [1, 1, 0]


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_careless_play_is_charted_as_the_hints_judge_it_and_no_fall_is_called_luck(rules):
    game = coached(rules, 3, 0.15)[:150]
    tables = [table for table, _ in game]
    moves = [next(m for m in a.legal_moves() if a.after(m) == b) for a, b in pairwise(tables)]
    result = review(tables[0], moves)
    assert result.chances == [advice.chance for _, advice in game]
    for judged, (table, advice) in zip(result.moves, game, strict=False):
        change = judged.chance - advice.chance
        assert judged.decision + judged.luck == pytest.approx(change)
        if table.view().after(judged.move) == table.after(judged.move).view():
            assert judged.luck == 0
        if judged.decision <= -0.1 and judged.move != advice.move:
            assert judged.mark in ("mistake", "blunder")
            assert why(table, judged.move).verdict == "worse"


def test_a_fall_with_no_new_card_is_a_mistake_and_says_what_was_lost(monkeypatch):
    def plans(view, **_):
        turn = (tutor.Move("5H to 2"), tutor.Move("4S to 2"))
        return (search.Plan(turn, 0.55 if len(view.waste) == 1 else 0.45, "turn"),)

    monkeypatch.setattr(search, "plans", plans)
    table = tutor.loads(LAST_PASS).table()
    (judged,) = review(table, [DRAW]).moves
    assert (judged.mark, judged.decision, judged.luck) == ("mistake", -0.1, 0)
    assert judged.chance == why(table, DRAW).chance == tutor.hint(table.play(DRAW)).chance
    if search.COMPILED:  # the interpreted build plays too few shuffles to find this cause
        assert "covers 7S" in str(judged.comment)


def three_draws(monkeypatch, chances):
    """The advisor draws, with these chances in turn. The obvious move, 6D onto 7C, is worth 30%."""
    monkeypatch.setattr(
        search, "plans", lambda view, **_: (search.Plan((DRAW,), chances[len(view.waste)], "draw"),)
    )
    monkeypatch.setattr(search, "weigh", lambda view, move: search.Plan((move,), 0.3, "turn"))
    monkeypatch.setattr(search, "solve", lambda table, seconds: search.Solution("winnable"))
    return review(table_with("9S 9C 8H", last="xx xx xx xx xx xx / 6D"), [DRAW] * 3)


def test_leaving_a_trap_aside_is_credited_once_and_is_no_fault_to_programs(monkeypatch):
    result = three_draws(monkeypatch, [0.6] * 4)
    assert [(move.shown_mark, move.better) for move in result.moves] == [
        ("good", None),
        (None, None),
        (None, None),
    ]
    assert "1. draw!  Well found: the obvious move, 6D to 1," in words(result)
    first = review_json(result, "en")["moves"][0]
    assert (first["mark"], first["text"], first["credit"]["mark"], result.marked) == (None, "", "good", [])


def test_a_fall_after_the_hints_own_move_is_the_coachs_and_no_luck(monkeypatch):
    result = three_draws(monkeypatch, [0.35, 0.35, 0.2, 0.2])
    assert [(move.decision, move.luck, move.mark) for move in result.moves][1] == (-0.15, 0, None)
    assert "At move 2 you played the hint" in words(result)


def test_a_game_that_was_lost_from_its_start():
    result = review(tutor.loads(TRAP).table().play(DRAW), [parse_move("KC to 3").move])
    assert (result.hindsight, result.lost_at, result.marked) == ("lost-from-deal", None, [])


def test_a_won_game():
    result = reviewed(with_moves("[QH to F, KH to F, KS to 3, QS to F, KS to F, KC to F]", NEARLY_WON))
    assert (result.hindsight, result.won, conclusion(result)) == ("winnable", True, "The game was won.")


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_obeying_the_hints_earns_no_mark_and_any_loss_is_bad_luck(rules):
    game = coached(rules, 2, 0.0)
    result = review(game[0][0], [advice.move for _, advice in game[:-1]])
    assert result.marked == []
    assert result.cause in (None, "bad-luck")
    if result.lost_at:
        verdicts = [tutor.solve(game[at][0]).verdict for at in (result.lost_at - 1, result.lost_at)]
        assert verdicts == ["winnable", "lost"]


def test_marks_do_not_depend_on_cards_that_were_never_seen():
    table = start = deal_numbered(8, USUAL)
    moves = []
    for _ in range(12):
        moves.append(table.legal_moves()[0])
        table = table.play(moves[-1])
    unseen = table.view().missing()
    swap = dict(zip(unseen, reversed(unseen), strict=True))
    other = start.with_cards(tuple(swap.get(card, card) for card in start.cards()))
    first, second = (
        [(move.mark, move.better) for move in review(deal, moves).moves] for deal in (start, other)
    )
    assert first == second


def test_unknown_cards_leave_hindsight_open(sample):
    result = review(tutor.loads(DEAL).start, sample.moves)
    assert (result.hindsight, result.lost_at, result.proof.stopped) == ("unknown", None, None)
    assert "leaves cards unknown" in conclusion(result)
    assert None not in result.chances


def test_a_move_made_while_a_card_has_no_name_is_not_judged():
    result = reviewed(with_moves("[9C to 7, AH to F]", DEAL))
    assert (result.chances[1:], result.moves[1].mark) == ([None, None], None)


def test_progress_runs_up_to_its_total(sample):
    seen = []
    review(sample.start, sample.moves[:3], lambda done, total: seen.append(done / total))
    assert seen == sorted(seen)
    assert (seen[0], seen[-1]) == (0, 1)


@pytest.mark.parametrize("lost_at", [1, 17, 40])
def test_the_losing_move_is_found_past_tables_that_are_too_hard(solver_says, lost_at):
    solver_says(lambda at: "unknown" if at in (10, 20, 21) else "lost" if at >= lost_at else "winnable")
    found = look_back(range(41), seconds=5)
    assert (found.outcome, found.first_lost, found.stopped) == ("lost-by-move", lost_at, None)


def test_running_out_of_time_is_said_with_what_is_known(solver_says, sample):
    solver_says(lambda table: {21: "winnable", 20: "unknown"}.get(table.hidden, "lost"))
    result = review(sample.start, sample.moves[:3])
    assert (result.hindsight, result.lost_at, result.proof.stopped) == ("unknown", None, "time")
    assert conclusion(result) == (
        "The solver ran out of time before it could settle the question. "
        "It could be won at the start. After 2 moves it was lost."
    )


def test_giving_away_all_of_a_small_chance_is_no_bad_luck(monkeypatch):
    def shrunk(plan):
        return replace(plan, chance=plan.chance / 50)

    plans, weigh = search.plans, search.weigh
    monkeypatch.setattr(search, "plans", lambda *args, **how: tuple(map(shrunk, plans(*args, **how))))
    monkeypatch.setattr(search, "weigh", lambda *args, **how: shrunk(weigh(*args, **how)))
    result = reviewed(with_moves("[draw]", TRAP))
    assert (result.chance, result.moves[0].mark, result.cause) == (0.02, "dubious", "mistake")
    assert "much of a small chance" in words(result)
