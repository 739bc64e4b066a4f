"""Fair advice. Everything here starts from a `View`, so it cannot depend on a card that was not seen.

Obeying it never leads in a circle. Which advance to make is decided for all the tables that shuttles and free
redeals make equal, so the decision stands while the player draws and shuttles; each move advised then brings
that advance nearer; and advances cannot be undone.
"""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal, NamedTuple

from tutor.rules import Move, View
from tutor.search.advisor import choice
from tutor.search.advisor.choice import Effort
from tutor.search.advisor.endgame import winning_advances
from tutor.search.advisor.frozen import FrozenPosition
from tutor.search.advisor.rollouts import planner_for
from tutor.search.bridge import first_move, moves_for, moves_for_shuttles, number_of, position_of
from tutor.search.core import bits
from tutor.search.core.advances import advance_finder
from tutor.search.core.position import Deal, Position
from tutor.search.network.inference import chance_of

Aim = Literal["safe", "turn", "look", "draw", "win", "prepare", "tidy"]

_MOST_PLANS = 4
_one_at_a_time = threading.RLock()  # the networks keep sums between calls


@dataclass(frozen=True, slots=True)
class Plan:
    """Moves with the known cards, up to the next card that shows."""

    moves: tuple[Move, ...]
    chance: float
    aim: Aim


class _Rated(NamedTuple):
    plan: Plan
    end: FrozenPosition | None = None  # where an estimated chance comes from; None if it is certain


def plans(view: View, quick: bool = False) -> tuple[Plan, ...]:
    """The best plan, then the best for other first moves. There is none if no move can lead to anything."""
    with _one_at_a_time:
        return tuple(rated.plan for rated in _advise(_deduced(view), _effort(quick)))


def weigh(view: View, move: Move, quick: bool = False) -> Plan:
    """The best plan that starts with a legal move. Its chance compares with those of `plans`."""
    view, effort = _deduced(view), _effort(quick)
    with _one_at_a_time:
        advised = _advise(view, effort)
        if advised and view.normal(advised[0].plan.moves[0]) == view.normal(move):
            return replace(advised[0].plan, moves=(move, *advised[0].plan.moves[1:]))
        plan, end = _starting_with(view, move, effort)
        best, best_end = advised[0] if advised else _Rated(Plan((), 0.0, "tidy"))
        chance = (
            best.chance - choice.gap(best_end, end) if best_end and end and effort.rollouts else plan.chance
        )
        return replace(plan, chance=min(max(chance, 0.0), best.chance))


def _effort(quick: bool) -> Effort:
    return choice.QUICK if quick else choice.FULL


def _deduced(view: View) -> View:
    """The last card that has not shown is the one that is left."""
    view.verify()
    missing = view.missing()
    if len(missing) != 1 or view.unnamed_places():
        return view
    return view.filled_with(missing)


def _starting_with(view: View, move: Move, effort: Effort) -> _Rated:
    after = view.after(move)
    if after.won:
        return _Rated(Plan((move,), 1.0, "win"))
    if not after.unnamed_places():
        rest, end = next(iter(_advise(after, effort)), _Rated(Plan((), 0.0, "tidy")))
        return _Rated(replace(rest, moves=(move, *rest.moves)), end)
    deal, position = position_of(after)
    position.looking = not position.turning
    position.settle()
    chance = chance_of(planner_for(deal, position).value(deal, position))
    return _Rated(Plan((move,), chance, _aim(position)), FrozenPosition.of(deal, position))


def _advise(view: View, effort: Effort) -> list[_Rated]:
    if view.won:
        return []
    deal, position = position_of(view)
    root = advance_finder().shuttles.highest(position)
    root.rewind(deal.draw)
    searched = _searched(view, FrozenPosition.of(deal, root), effort)
    if safe := _safe_move(view, deal, position):
        best, end = next(searched)
        return [_Rated(Plan((safe,), best.chance, "win" if best.aim == "win" else "safe"), end)]
    return list(islice(searched, _MOST_PLANS))


def _safe_move(view: View, deal: Deal, position: Position) -> Move | None:
    """A card that can go up at once and that no win needs in a column: aces and twos first, then turns."""
    safe, free_stock = position.safe(), position.stock_is_open(deal)
    moves = [
        move
        for move in view.legal_moves()
        if move.kind == "foundation" and safe >> number_of(move.card) & 1
        if view.column_of(move.card) or free_stock
    ]
    return min(
        moves, key=lambda move: (move.card.rank > 2, not view.uncovers(move), move.card.rank), default=None
    )


def _searched(view: View, frozen: FrozenPosition, effort: Effort) -> Iterator[_Rated]:
    """For each first move the best plan, the best of all first."""
    wins = None if frozen.unknown else winning_advances(frozen)
    candidates: list[tuple[tuple[Position, ...], FrozenPosition | None, float]]
    if wins:
        ranked = sorted(wins, key=lambda win: _distance(view, win.advance) + win.moves_after)
        candidates = [((win.advance,), None, 1.0) for win in ranked]
    else:
        candidates = list(choice.candidates(frozen, effort)) if wins is None else []
    first_moves = set()
    for advances, end, chance in candidates:
        if (first := first_move(view, advances[0])) not in first_moves:
            first_moves.add(first)
            aim = "win" if wins else _aim(advances[-1])
            yield _Rated(Plan(tuple(moves_for(view, advances)[0]), chance, aim), end)
    if not candidates and (moves := _tidying(view, frozen)):
        yield _Rated(Plan(tuple(moves), 0.0, "tidy"))


def _distance(view: View, advance: Position) -> int:
    """In draws and shuttles. Slides are left out, since they could make two advances overtake each other."""
    draws = sum(move.turns_stock for move in moves_for(view, [advance])[0])
    return draws + len(advance_finder().route(*position_of(view), advance))


def _aim(last: Position) -> Aim:
    if last.looking:
        return "look" if last.redeals == bits.UNLIMITED else "draw"
    return "turn" if last.turning else "prepare"


def _tidying(view: View, frozen: FrozenPosition) -> list[Move]:
    """In a lost game, whatever can still be played, so that the player is not told to stop too soon."""
    deal, root = frozen.thaw()
    if advances := advance_finder().advances(deal, root, False):
        return moves_for(
            view,
            [min(advances, key=lambda advance: (not advance.to_home, advance.fetched > 0, advance.card))],
        )[0]
    return moves_for_shuttles(view, advance_finder().shuttles.way_up(position_of(view)[1]))[0]
