"""Playing a lost game for as many cards on the foundations as can still be had."""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from statistics import fmean
from typing import NamedTuple

from tutor.rules import Move, View
from tutor.search.bridge import FrozenPosition, moves_for, moves_for_shuttles, position_of
from tutor.search.core.advances import advance_finder
from tutor.search.core.position import COMPILED, Deal, Position
from tutor.search.core.solver import nothing_can_show
from tutor.search.core.worlds import shown, worlds
from tutor.search.hints import deduced, root_of, safe_move

_POSITIONS = 20_000 if COMPILED else 600  # for all advances and worlds together
_WORLDS = 8 if COMPILED else 2


class Salvage(NamedTuple):
    moves: tuple[Move, ...]  # the next few
    cards: int | None  # how many more can go up; None if that depends on unseen cards


def salvage(view: View) -> Salvage | None:
    """The way to the most cards that a search finds. None if it finds no way to another card."""
    view = deduced(view)
    deal, position = position_of(view)
    advance, most, sure = _richest_advance(root_of(deal, position))
    gain = most - sum(view.foundations)
    if gain <= 0:
        return None
    if safe := safe_move(view, deal, position):
        moves = [safe]
    elif advance is None:
        moves = moves_for_shuttles(view, advance_finder().shuttles.way_up(position))[0]
    else:
        moves = moves_for(view, [advance])[0]
    return Salvage(tuple(moves), round(gain) if sure else None)


@lru_cache(maxsize=16)
def _richest_advance(root: FrozenPosition) -> tuple[Position | None, float, bool]:
    """The advance after which the most cards get home, their number, and whether that is sure.

    There is no advance if none does better than shuttles alone. If unseen cards can still show, the number
    is an average over some ways in which they may lie.
    """
    deal, position = root.thaw()
    sure = not root.unknown or nothing_can_show(deal, position)
    sample = [deal] if sure else worlds(deal, position, 0)[:_WORLDS]
    advances = _advances(deal, position)
    best, most = None, (float(advance_finder().shuttles.most_home(position)), 0.0)
    for advance in advances:
        limit = _POSITIONS // (len(advances) * len(sample))
        cards, steps = zip(
            *(_most_home(world, shown(world, advance), limit) for world in sample), strict=True
        )
        if (found := (fmean(cards), -1 - fmean(steps))) > most:
            best, most = advance, found
    return best, most[0], sure


def _advances(deal: Deal, position: Position) -> list[Position]:
    """Those that a win could need, and every one to home, since each card counts."""
    home = [each for each in advance_finder().advances(deal, position, False) if each.to_home]
    return home + [each for each in advance_finder().advances(deal, position, True) if not each.to_home]


def _most_home(deal: Deal, start: Position, limit: int) -> tuple[int, int]:
    """The most cards home within so many positions, the richest first, and the advances that it takes."""
    most_home, order = advance_finder().shuttles.most_home, count()
    waiting, seen = [(-most_home(start), 0, next(order), start)], {start.identity()}
    best = waiting[0][:2]
    while waiting and len(seen) < limit:
        _, steps, _, position = heappop(waiting)
        for advance in _advances(deal, position):
            advance.settle()
            advance.rewind(deal.draw)
            if advance.identity() not in seen:
                seen.add(advance.identity())
                entry = -most_home(advance), steps + 1
                heappush(waiting, (*entry, next(order), advance))
                best = min(best, entry)
    return -best[0], best[1]
