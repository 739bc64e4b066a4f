"""From a proved decision to a whole puzzle: what follows it, its refutations, and how hard it is."""

from tutor import search
from tutor.coach.forks import Fork, appeal, hinted_game, refutation
from tutor.coach.puzzles.proof import ProvedDecision, prove
from tutor.coach.puzzles.puzzle import HARDEST, Decision, Topic
from tutor.coach.reasons.drawbacks import drawback
from tutor.coach.reasons.kinds import Trait
from tutor.rules import Move, Table

MOST_PLAYS = 4  # in a plan that a person can see to its end

_MOST_DECISIONS, _MOST_ROUTINE = 3, 6


def only_right_move_wins(table: Table, fork: Fork, proved: ProvedDecision) -> bool:
    """Whether, as these cards lie, the right move can win and the tempting one cannot."""
    lost = search.winnable(table.after(proved.tempting)) is False
    return lost and bool(search.winnable(table.after(fork.plan.moves[0])))


def play_on(start: Table, first: ProvedDecision) -> tuple[tuple[Move, ...], tuple[Decision, ...]]:
    """A puzzle's line and decisions. It goes on past the first plan while the next decision is clear too."""
    line: list[Move] = []
    decisions: list[Decision] = []
    plan_ends = 0
    for table, plan in hinted_game(start):
        at, fork = len(line), Fork.at(table.view(), plan)
        if at >= plan_ends and (len(decisions) == _MOST_DECISIONS or at > plan_ends + _MOST_ROUTINE):
            break
        proved = None
        if at == 0:
            proved = first
        elif len(decisions) < _MOST_DECISIONS:
            proved = prove(fork)
        if proved and (at == 0 or _is_worth_asking(table, fork, proved)):
            tempting, also_right, *figures = proved
            decisions.append(Decision(at, also_right, refutation(table, tempting), *figures))
            plan_ends = at + len(plan.moves)
        elif at >= plan_ends and fork.calls_for_thought:
            break
        line.append(plan.moves[0])
    return tuple(line[:plan_ends]), tuple(decisions)


def _is_worth_asking(table: Table, fork: Fork, proved: ProvedDecision) -> bool:
    explained = not drawback(fork.preview, proved.tempting, costly=True).has(Trait.VAGUE)
    return explained and len(fork.preview.plays) <= MOST_PLAYS and only_right_move_wins(table, fork, proved)


def difficulty_of(fork: Fork, topic: Topic, decisions: int) -> int:
    """Estimate the difficulty: one point for each thing that makes the move hard to find."""
    view, preview = fork.view, fork.preview
    hard = [
        appeal(view, preview.first) < appeal(view, fork.others[0]),
        len(preview.plays) > 2,
        topic == "triples" or any(play.approach for play in preview.plays),
        topic == "take-back" or len(fork.others) > 2,
        decisions > 1,
    ]
    return min(1 + sum(hard), HARDEST)
