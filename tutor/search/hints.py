"""The plans behind the hints. All start from a `View`, so none can depend on a card that was not seen.

A *plan* is what the hints will say, move by move, until a new card shows, and its chance is that of the table
where it ends. So obeying a hint changes neither the rest of the plan nor the chance.

Obeying never leads in a circle. Tables that differ only by shuttles and free redeals share one *root*, and
the plans are rated once for it. Each move advised brings the chosen plan's next advance one move nearer, and
no other plan's by more. An advance cannot be undone.
"""

import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from itertools import islice
from typing import Literal

from tutor.rules import IllegalMove, Move, View
from tutor.search import choice
from tutor.search.bridge import (
    FrozenPosition,
    first_move,
    moves_for,
    moves_for_shuttles,
    number_of,
    position_of,
)
from tutor.search.choice import Effort, Way, WinningAdvance, winning_advances
from tutor.search.core import bits
from tutor.search.core.advances import advance_finder
from tutor.search.core.position import Deal, Position

Aim = Literal["safe", "turn", "look", "draw", "win", "prepare", "tidy"]

_MOST_PLANS = 4
LEAST_CHANCE = 0.01  # without a proof that the game is lost
_FOR_A_TURN, _PER_TAKE_BACK = 4, 4  # in the moves of a sure win
_TIE = 0.006  # a gap in chance that is too small to break a habit for
one_at_a_time = threading.RLock()  # the networks keep sums between calls


@dataclass(frozen=True, slots=True)
class Plan:
    """Moves with the known cards, up to the next card that shows."""

    moves: tuple[Move, ...]
    chance: float
    aim: Aim


def plans(view: View, quick: bool = False, most: int = _MOST_PLANS) -> tuple[Plan, ...]:
    """The hint's plan, then runners-up with other first moves. Empty only if no move can help any more.

    A runner-up's chance is rough, unless its first move shows a card. `weigh` gives the proper one.
    """
    view, effort = deduced(view), _effort(quick)
    with one_at_a_time:
        if (best := _plan(view, effort)) is None:
            return ()
        if best.aim == "tidy":
            return (best,)
        if safe := safe_move(view, *_position_of(view)):
            return (Plan((safe,), best.chance, "win" if best.aim == "win" else "safe"),)
        return best, *islice(_runners_up(view, best, effort), most - 1)


def weigh(view: View, move: Move, quick: bool = False) -> Plan:
    """The plan that starts with a legal move and then follows the hints. Its chance may exceed theirs."""
    with one_at_a_time:
        return _alternative(deduced(view), move, _effort(quick))


def can_be_undone(view: View, move: Move) -> bool:
    """Whether a legal move leaves every way to play on as it was."""
    if view.after(move).unnamed_places():
        return False
    return view.on_foundation(move.card) or _root_after(view, move) == root_of(*_position_of(view))


@lru_cache(maxsize=64)
def _position_of(view: View) -> tuple[Deal, Position]:
    """`position_of`, cached. The answer is shared, so it must not be changed."""
    return position_of(view)


def _effort(quick: bool) -> Effort:
    return choice.QUICK if quick else choice.FULL


def deduced(view: View) -> View:
    """The view with its last unseen card named, if only one is left."""
    view.verify()
    missing = view.missing()
    if len(missing) != 1 or view.unnamed_places():
        return view
    return view.filled_with(missing)


@lru_cache(maxsize=1024)
def _plan(view: View, effort: Effort) -> Plan | None:
    """The hint's plan, or None if the game is won or no move can help."""
    if view.won:
        return None
    deal, position = _position_of(view)
    root, safe = root_of(deal, position), safe_move(view, deal, position)
    wins = None if root.unknown else winning_advances(root)
    if wins:
        return Plan((safe,), 1.0, "win") if safe else _straight_win(view, next(_wins(view, wins)))
    if wins is not None or not choice.has_hope(root, effort):
        moves = _tidying(view)
        after = reduce(View.after, moves, view)
        following = [] if after.unnamed_places() else _tidying(after)[:1]
        return Plan(_joined(view, moves, following), 0.0, "tidy") if moves else None
    move = safe or _chosen_move(view, choice.ranked_ways(root, deal, position, effort))
    free_draw = move.turns_stock and position.redeals == bits.UNLIMITED
    plan = _in_passing(view, root, effort) if free_draw else None
    if plan is None:
        plan = _straight(view, move, effort)
    if plan.aim == "tidy":
        return Plan((move,), LEAST_CHANCE, "prepare")
    return replace(plan, moves=plan.moves[1:]) if _is_stopover(view, *plan.moves[:2]) else plan


def _chosen_move(view: View, ways: list[tuple[Way, float]]) -> Move:
    """The best way's first move. Of turns that are as good, the one in the column that hides the most."""

    def hidden(move: Move) -> int:
        return view.column(view.uncovers(move)).hidden if view.uncovers(move) else 0

    best = first_move(view, ways[0][0].advances[0])
    assert best is not None
    if not hidden(best):
        return best
    tied = (
        first_move(view, way.advances[0]) for way, behind in ways if behind <= _TIE and len(way.advances) == 1
    )
    return max([best, *filter(None, tied)], key=hidden)


def _runners_up(view: View, best: Plan, effort: Effort) -> Iterator[Plan]:
    """Plans with other first moves than the best one's, the likeliest first."""
    deal, position = _position_of(view)
    root, told = root_of(deal, position), {best.moves[0]}
    wins = None if root.unknown else winning_advances(root)
    if wins:
        yield from {plan.moves[0]: plan for plan in _wins(view, wins) if plan.moves[0] not in told}.values()
        return
    for way, behind in choice.ranked_ways(root, deal, position, effort):
        if (move := first_move(view, way.advances[0])) and move not in told:
            told.add(move)
            if view.after(move).unnamed_places():
                yield _alternative(view, move, effort)
            else:
                moves = tuple(moves_for(view, way.advances)[0])
                yield Plan(moves, max(best.chance - behind, LEAST_CHANCE), _aim(way.advances[-1]))


def _wins(view: View, wins: Iterable[WinningAdvance]) -> Iterator[Plan]:
    """A plan for each winning advance. A short win comes first, if a person would play it so."""
    hiding = {number_of(up[0]) for down, up in view.columns if down}

    def length(win: WinningAdvance) -> int:
        distance = 0 if _at_once(view, win.advance) else _distance(view, win.advance)
        return distance + win.moves_after - _FOR_A_TURN * (win.advance.card in hiding)

    for win in sorted(wins, key=length):
        yield Plan(_at_once(view, win.advance) or tuple(moves_for(view, [win.advance])[0]), 1.0, "win")


def _at_once(view: View, advance: Position) -> tuple[Move, ...]:
    """The advance's own move, if the shuttles before it make no difference to what can follow."""
    (*shuttles, last), after = moves_for(view, [advance])
    if shuttles and last not in view.legal_moves():
        return ()
    return (last,) if not shuttles or _root_after(view, last) == root_of(*_position_of(after)) else ()


def root_of(deal: Deal, position: Position) -> FrozenPosition:
    """The one position that stands for all that differ from this by shuttles and free redeals."""
    root = advance_finder().shuttles.highest(position)
    root.rewind(deal.draw)
    return FrozenPosition.of(deal, root)


def _starting_with(view: View, move: Move, effort: Effort) -> Plan:
    """The move, and then the hint's plan for the table after it."""
    after = view.after(move)
    if after.won:
        return Plan((move,), 1.0, "win")
    if after.unnamed_places():
        end = plan_end(after)
        return Plan((move,), max(choice.worth(end, effort), LEAST_CHANCE), _aim(end.thaw()[1]))
    rest = _plan(after, effort) or Plan((), 0.0, "tidy")
    return replace(rest, moves=(move, *rest.moves))


def _alternative(view: View, move: Move, effort: Effort) -> Plan:
    """As `_starting_with`, but no worse than the hint if the move only shows a card sooner.

    That is the hint's own card, or one of a stock that comes round unchanged. Rollouts could rate it lower,
    since they may miss the rest of the hint's plan.
    """
    plan = _starting_with(view, move, effort)
    best = _plan(view, effort) if view.after(move).unnamed_places() else None
    free_look = move.turns_stock and view.rules.passes is None and len(view.waste) % view.rules.draw == 0
    if best and (free_look or (best.moves[-1] == move and _last_can_come_first(view, best.moves))):
        return replace(plan, chance=max(plan.chance, best.chance))
    return plan


def _last_can_come_first(view: View, moves: Sequence[Move]) -> bool:
    """Whether the last move can be played before the others, with the same result."""
    try:
        return reduce(View.play, (moves[-1], *moves[:-1]), view) == reduce(View.after, moves, view)
    except IllegalMove:
        return False


def plan_end(view: View) -> FrozenPosition:
    """The view as the end of a plan, at which the cards that have no name yet are about to show."""
    deal, end = position_of(view)
    end.looking = not end.turning and bool(view.unnamed_places())
    end.settle()
    if not end.looking:
        end.rewind(deal.draw)
    return FrozenPosition.of(deal, end)


def _in_passing(view: View, root: FrozenPosition, effort: Effort) -> Plan | None:
    """A plan that takes the waste's top card now, if that does no harm. It saves going round later."""
    for move in view.legal_moves():
        if move.turns_stock or move.card not in view.waste[-1:]:
            continue
        if choice.can_be_spared(number_of(move.card), root, _root_after(view, move), effort):
            plan = _straight(view, move, effort)
            if plan.aim != "tidy" and not (plan.moves[0].kind == "foundation" and _moves_again(plan)):
                return plan
    return None


def _straight(view: View, move: Move, effort: Effort) -> Plan:
    """As `_starting_with`, but sends the card to an equal place if that saves moving it again."""
    plan = _starting_with(view, move, effort)
    if not _moves_again(plan) or (root := _root_after(view, move)) == root_of(*_position_of(view)):
        return plan
    places = [each for each in view.legal_moves() if each.card == move.card and each != move]
    others = [_starting_with(view, other, effort) for other in places if _root_after(view, other) == root]
    return min([plan, *others], key=lambda plan: len(plan.moves))


def _straight_win(view: View, plan: Plan) -> Plan:
    """The winning plan, with its last card sent straight on if the next hint would move it again."""
    after = reduce(View.after, plan.moves, view)
    deal, position = _position_of(after)
    if after.won or not (wins := winning_advances(root_of(deal, position))):
        return plan
    then = safe_move(after, deal, position) or next(_wins(after, wins)).moves[0]
    return replace(plan, moves=_joined(view, plan.moves, [then]))


def _joined(view: View, moves: Sequence[Move], following: list[Move]) -> tuple[Move, ...]:
    """The moves, with the last card sent straight to where the following move would take it."""
    way = moves[:-1]
    if moves and _is_stopover(reduce(View.after, way, view), moves[-1], *following):
        return (*way, *following)
    return tuple(moves)


def _is_stopover(view: View, move: Move, then: Move | None = None) -> bool:
    """Whether `then` alone gives the same table as `move` and `then`."""
    if not then or move.turns_stock or then.card != move.card:
        return False
    return then in view.legal_moves() and view.after(then) == view.after(move).after(then)


def _moves_again(plan: Plan) -> bool:
    """Whether the plan moves its first card a second time."""
    first, *rest = plan.moves
    return not first.turns_stock and any(move.card == first.card for move in rest)


def _root_after(view: View, move: Move) -> FrozenPosition:
    return root_of(*_position_of(view.after(move)))


def safe_move(view: View, deal: Deal, position: Position) -> Move | None:
    """A move home of a card that no win needs in a column, if there is one.

    Aces and twos come first, and then the cards that turn one up.
    """
    safe, free_stock = position.safe(position.home), position.stock_is_open(deal)
    moves = [
        move
        for move in view.legal_moves()
        if move.kind == "foundation" and safe >> number_of(move.card) & 1
        if view.column_of(move.card) or free_stock
    ]
    return min(
        moves, key=lambda move: (move.card.rank > 2, not view.uncovers(move), move.card.rank), default=None
    )


def _distance(view: View, advance: Position) -> int:
    """The draws and shuttles that lead to the advance. A card that comes back from home counts for more.

    Slides from one twin to the other are left out: with them, two advances could overtake each other by
    turns.
    """
    draws = sum(move.turns_stock for move in moves_for(view, [advance])[0])
    *shuttles, _ = advance_finder().route(*_position_of(view), advance)
    return draws + sum(1 if to_home else _PER_TAKE_BACK for _, to_home, _ in shuttles)


def _aim(last: Position) -> Aim:
    if last.looking:
        return "look" if last.redeals == bits.UNLIMITED else "draw"
    return "turn" if last.turning else "prepare"


def _tidying(view: View) -> list[Move]:
    """In a lost game, moves that can still be played, so that the player is not told to stop too soon."""
    if safe := safe_move(view, *_position_of(view)):
        return [safe]
    deal, root = root_of(*_position_of(view)).thaw()
    if advances := advance_finder().advances(deal, root, False):
        simplest = min(advances, key=lambda advance: (not advance.to_home, advance.fetched > 0, advance.card))
        return moves_for(view, [simplest])[0]
    return moves_for_shuttles(view, advance_finder().shuttles.way_up(_position_of(view)[1]))[0]
