"""Fair advice. Everything here starts from a `View`, so it cannot depend on a card that was not seen.

Obeying it never leads in a circle. Which step to make is decided for all the tables that shifts and free
redeals make equal, so the decision stands while the player draws and shifts; each move advised then brings
that step nearer; and steps cannot be undone.
"""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from tutor.rules import Move, View
from tutor.search import bits
from tutor.search.bridge import moves_for, moves_for_shifts, number_of, position_of
from tutor.search.choice import FULL, QUICK, Effort, options
from tutor.search.endgame import winning_steps
from tutor.search.lookahead import chance_of, planner_for, trial
from tutor.search.position import Deal, Position
from tutor.search.situation import Situation
from tutor.search.steps import stepper

Aim = Literal["safe", "turn", "look", "draw", "win", "prepare", "tidy"]

_MOST_PLANS = 4
_one_at_a_time = threading.RLock()  # the networks keep sums between calls


@dataclass(frozen=True, slots=True)
class Plan:
    """Moves with the known cards, up to the next card that shows."""

    moves: tuple[Move, ...]
    chance: float
    aim: Aim


def plans(view: View, quick: bool = False) -> tuple[Plan, ...]:
    """The best plan, then the best for other first moves. There is none if no move can lead to anything."""
    with _one_at_a_time:
        found: dict[Move, Plan] = {}
        for plan in _ranked(_deduced(view), QUICK if quick else FULL):
            found.setdefault(plan.moves[0], plan)
            if len(found) == _MOST_PLANS:
                break
        return tuple(found.values())


def weigh(view: View, move: Move, quick: bool = False) -> Plan:
    """The best plan that starts with a legal move."""
    with _one_at_a_time:
        advised = plans(view, quick)
        if same := [plan for plan in advised if view.normal(plan.moves[0]) == view.normal(move)]:
            return replace(same[0], moves=(move, *same[0].moves[1:]))
        plan = _starting_with(_deduced(view), move, QUICK if quick else FULL)
        return replace(plan, chance=min(plan.chance, advised[0].chance if advised else 0.0))


def _starting_with(view: View, move: Move, effort: Effort) -> Plan:
    after = view.after(move)
    if after.won:
        return Plan((move,), 1.0, "win")
    if not after.unnamed_places():
        rest = next(_ranked(after, effort), Plan((), 0.0, "tidy"))
        return replace(rest, moves=(move, *rest.moves))
    deal, position = position_of(after)
    aim: Aim = "turn" if view.uncovers(move) else _aim_of_look(position)
    position.looking = aim != "turn"
    position.settle()
    if effort.worlds:
        batch = trial(Situation.of(deal, position)).batch(0)
        return Plan((move,), sum(batch) / len(batch), aim)
    return Plan((move,), chance_of(planner_for(deal, position).network.value(deal, position)), aim)


def _ranked(view: View, effort: Effort) -> Iterator[Plan]:
    deal, position = position_of(view)
    root = stepper().shifts.highest(position)
    ranked = _searched(view, deal, root, effort)
    if safe := _safe_move(view, deal, position):
        best = next(ranked, None)
        yield Plan(safe, best.chance if best else float(not view.missing()), "safe")
    else:
        yield from ranked


def _deduced(view: View) -> View:
    """The last card that has not shown is the one that is left."""
    missing = view.missing()
    if len(missing) != 1 or view.unnamed_places():
        return view
    return view.with_cards(tuple(card if card.known else missing[0] for card in view.cards()))


def _safe_move(view: View, deal: Deal, position: Position) -> tuple[Move, ...]:
    """A card that can go up at once and that no win needs in a column. Turning a card comes first."""
    safe, free_stock = position.safe(), deal.draw == 1 and position.redeals == bits.UNLIMITED
    moves = [
        move
        for move in view.legal_moves()
        if move.kind == "foundation" and safe >> number_of(move.card) & 1
        if view.column_of(move.card) or free_stock
    ]
    return tuple(sorted(moves, key=lambda move: (move.card.rank > 2, not view.uncovers(move), move.card.rank))[:1])


def _searched(view: View, deal: Deal, root: Position, effort: Effort) -> Iterator[Plan]:
    root.rewind(deal.draw)
    situation = Situation.of(deal, root)
    all_known = not any(bits.UNKNOWN in cards for cards in (*situation.columns, situation.stock))
    wins = winning_steps(situation) if all_known else None
    if wins:
        routes = [(moves_for(view, step)[0], step, cost) for step, cost in wins]
        routes.sort(key=lambda route: len(route[0]) + route[2] - bits.count(route[1].home))
        yield from (Plan(tuple(moves), 1.0, "win") for moves, _, _ in routes if moves)
    elif wins is None and (found := options(situation, effort)):
        for steps, chance in found:
            yield Plan(_moves(view, steps), chance, _aim(steps[-1]))
    elif moves := _tidying(view, situation):
        yield Plan(tuple(moves), 0.0, "turn" if any(map(view.uncovers, moves[-1:])) else "tidy")


def _moves(view: View, steps: Iterable[Position]) -> tuple[Move, ...]:
    line: list[Move] = []
    for step in steps:
        moves, view = moves_for(view, step)
        line += moves
    return tuple(line)


def _aim(last: Position) -> Aim:
    return "turn" if last.turning else _aim_of_look(last) if last.looking else "prepare"


def _aim_of_look(position: Position) -> Aim:
    return "look" if position.redeals == bits.UNLIMITED else "draw"


def _tidying(view: View, situation: Situation) -> list[Move]:
    """In a lost game, whatever can still be played, so that the player is not told to stop too soon."""
    deal, root = situation.open()
    if steps := stepper().steps(deal, root, False):
        return moves_for(view, min(steps, key=lambda step: (not step.to_home, step.shifted > 0, step.card)))[0]
    return moves_for_shifts(view, stepper().shifts.way_up(position_of(view)[1]))[0]
