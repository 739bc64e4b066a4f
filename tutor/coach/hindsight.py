"""Finding the move that lost a game, with all cards known."""

from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic
from typing import Literal

from tutor import search
from tutor.rules import Move, Table

Outcome = Literal["winnable", "lost-from-deal", "lost-by-move", "unknown"]

# Most tables are decided at once, so each gets a short try before any gets a long one.
_SHARES_OF_TIME = (0.02, 0.4)


@dataclass(slots=True)
class Hindsight:
    """What the solver has proved about a game. Its tables are numbered by the moves played."""

    moves: int
    last_winnable: int | None = None
    first_lost: int | None = None
    rescue: Move | None = None  # the start of a win from the last winnable table
    stopped: str | None = None  # "time" or "memory", if that left the question open

    @property
    def outcome(self) -> Outcome:
        if self.undecided:
            return "unknown"
        if self.first_lost is None:
            return "winnable"
        return "lost-by-move" if self.first_lost else "lost-from-deal"

    @property
    def undecided(self) -> range:
        first = 0 if self.last_winnable is None else self.last_winnable + 1
        return range(first, self.moves + 1 if self.first_lost is None else self.first_lost)


def look_back(tables: Sequence[Table], seconds: float) -> Hindsight:
    """Find the first of a game's tables that is lost. A lost game stays lost, so this is a binary search."""
    found = Hindsight(len(tables) - 1)
    deadline = monotonic() + seconds
    stopped = None
    for share in _SHARES_OF_TIME:
        tried: set[int] = set()
        until = min(deadline, monotonic() + 20 * share * seconds)
        while (at := _next_table(found, tried)) is not None and (left := until - monotonic()) > 0:
            tried.add(at)
            solution = search.solve(tables[at], min(left, share * seconds))
            stopped = solution.stopped or stopped
            if solution.verdict == "winnable":
                found.last_winnable, found.rescue = at, next(iter(solution.moves), None)
            elif solution.verdict == "lost":
                found.first_lost = at
            elif solution.sample:
                return found  # it depends on cards that nobody knows
    if found.undecided:
        found.stopped = stopped or "time"
    return found


def _next_table(found: Hindsight, tried: set[int]) -> int | None:
    """The table to solve next: the last, then the first, then the middle of those still undecided."""
    untried = [at for at in found.undecided if at not in tried]
    if not untried:
        return None
    return next((at for at in (found.moves, 0) if at in untried), untried[len(untried) // 2])
