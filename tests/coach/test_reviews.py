from dataclasses import replace

import pytest

import tutor
from tests.coach.games import RULE_SETS, TRAP, coached
from tests.helpers import DEAL, NEARLY_WON, with_moves
from tutor import search
from tutor.coach.hindsight import look_back
from tutor.coach.reviews import review
from tutor.rules import DRAW, USUAL, deal_numbered, parse_move
from tutor.search import losses
from tutor.study.presenter.review import review_blocks
from tutor.text import Voice
from tutor.ui.render.text import draw_blocks


def reviewed(text):
    game = tutor.loads(text)
    return review(game.start, game.moves)


def conclusion(result):
    return " ".join(map(Voice().word, result.conclusion()))


@pytest.fixture
def solver_says(monkeypatch):
    """Stands in for the solver, whose limits are hard to reach on purpose."""

    def install(verdict_at):
        def solve(at, seconds):
            verdict = verdict_at(at)
            return search.Solution(verdict, stopped="time" if verdict == "unknown" else None)

        monkeypatch.setattr(losses, "solve", solve)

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
    assert (result.start, result.moves[0].mark, result.cause) == (0.02, "dubious", "mistake")
    assert "much of a small chance" in draw_blocks(review_blocks(result, Voice()), Voice()).plain
