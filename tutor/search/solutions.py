"""Whether a table can be won, and by which moves. The solver looks at every card that the deal names."""

import itertools
import math
import random
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from tutor.rules import Card, Move, Table, View
from tutor.rules.deadlock import deadlock
from tutor.rules.referee import refusal
from tutor.search.bridge import moves_for_line, position_of
from tutor.search.core import bits
from tutor.search.core.position import Position
from tutor.search.core.solver import Solver, nothing_can_show, shortest

# Bytes for the positions that the search remembers. A browser may be a phone's.
MEMORY = (64 if sys.platform == "emscripten" else 512) * 2**20
ARRANGEMENTS = 200  # of unknown cards, at most

_NODES_BEFORE_DEADLOCK = 5_000  # most searches end sooner than that proof would
_NODES_PER_ARRANGEMENT = 100_000
_FOR_THE_BEAM = 0.8  # of the time for shortening; leaving out moves takes the rest

TableVerdict = Literal["winnable", "lost", "unknown"]
Shortage = Literal["time", "memory"]
SolveListener = Callable[[float, int], None]  # seconds spent, and positions searched


class Sample(NamedTuple):
    """Arrangements of a table's unknown cards. Those neither won nor lost were too hard to decide."""

    unknown_cards: int
    size: int
    won: int
    lost: int
    complete: bool  # whether these are all the arrangements

    @property
    def share(self) -> float:
        return self.won / self.size


class _HasTable:
    """Room for the table that a solution starts from, outside the fields of the dataclass."""

    __slots__ = ("_table",)
    _table: Table


@dataclass(frozen=True, slots=True)
class Solution(_HasTable):
    """The solver's answer.

    A win's `moves` are written out and replayed only when first read, since that takes longer than most
    searches.
    """

    verdict: TableVerdict
    moves: tuple[Move, ...] = ()
    stopped: Shortage | None = None  # what ran out
    sample: Sample | None = None  # where two or more cards are unknown
    _advances: tuple[Position, ...] = field(default=(), repr=False, compare=False)

    if not TYPE_CHECKING:  # a type checker would take any name for an attribute

        def __getattr__(self, name: str) -> tuple[Move, ...]:
            if name == "moves":
                moves = _checked(self._table, moves_for_line(self._table, list(self._advances)))
                object.__setattr__(self, "moves", moves)
            return object.__getattribute__(self, name)


def _unwritten_win(table: Table, advances: Sequence[Position]) -> Solution:
    """A solution whose `moves` are left unset, so that `Solution.__getattr__` fills them in."""
    solution = Solution("winnable", _advances=tuple(advances))
    object.__setattr__(solution, "_table", table)
    object.__delattr__(solution, "moves")
    return solution


def solve(table: Table, seconds: float = 10, *, progress: SolveListener | None = None) -> Solution:
    """The verdict, and a winning line that the rules have checked. It looks at the face-down cards."""
    if not seconds >= 0:
        raise ValueError(f"seconds must be zero or more, not {seconds!r}")
    clock = _Clock(seconds, progress)
    deal, position = position_of(table)
    unnamed = table.missing()
    if len(unnamed) == 1:
        return solve(_with_last_card_named(table), seconds, progress=progress)
    if unnamed:
        if deadlock(table):  # the shortest search still gives the sample that callers expect
            return Solution("lost", sample=_solve_arrangements(table, unnamed, _Clock(0, None)).sample)
        return _solve_arrangements(table, unnamed, clock)
    solver = Solver(deal)
    verdict, stopped = clock.run(solver, position, _NODES_BEFORE_DEADLOCK)
    if verdict == bits.OPEN and deadlock(table):
        return Solution("lost")
    if verdict == bits.OPEN and not stopped:
        verdict, stopped = clock.run(solver, position, math.inf)
    if verdict != bits.WON:
        return Solution("lost" if verdict == bits.LOST else "unknown", stopped=stopped)
    return _unwritten_win(table, solver.line(position))


def proof(table: Table) -> Solution:
    """As `solve`, but spends no time on a sample of arrangements that could prove nothing."""
    table.verify()
    if math.factorial(len(table.missing())) <= ARRANGEMENTS:
        return solve(table)
    return Solution("lost" if deadlock(table) or nothing_can_show(*position_of(table)) else "unknown")


def winnable(table: Table, nodes: int = 200_000) -> bool | None:
    """The verdict alone, after a fixed amount of work. None if that is too little, or cards are unknown."""
    table = _with_last_card_named(table)
    if table.missing():
        return None
    deal, position = position_of(table)
    verdict, _ = _Clock(math.inf, None).run(Solver(deal), position, nodes)
    return None if verdict == bits.OPEN else verdict == bits.WON


def _checked(table: Table, moves: Sequence[Move]) -> tuple[Move, ...]:
    """The moves, once the rules have replayed them to a win."""
    for move in moves:
        table = table.play(move)
    if not table.won:
        raise RuntimeError("the solver's line does not win")
    return tuple(moves)


def _with_last_card_named(table: Table) -> Table:
    """The table with its only unknown card named. Any other table comes back as it is."""
    table.verify()
    unnamed = table.missing()
    return table.filled_with(unnamed) if len(unnamed) == 1 else table


class _Clock:
    """Runs searches within a time limit and `MEMORY`, and reports their progress."""

    def __init__(self, seconds: float, progress: SolveListener | None) -> None:
        self._started, self._seconds, self._progress = time.monotonic(), seconds, progress
        self._nodes = 0

    def out_of_time(self) -> bool:
        spent = time.monotonic() - self._started
        if self._progress:
            self._progress(spent, self._nodes)
        return spent >= self._seconds

    def run(self, solver: Solver, position: Position, nodes: float) -> tuple[int, Shortage | None]:
        """The verdict after about `nodes` at most, and what ran out, if anything did."""
        while True:
            before = solver.nodes
            verdict = solver.search(position, solver.patience())
            self._nodes += solver.nodes - before
            if verdict != bits.OPEN or solver.nodes >= nodes:
                return verdict, None
            if self.out_of_time():
                return verdict, "time"
            if solver.bytes_needed() > MEMORY:
                return verdict, "memory"


def _solve_arrangements(table: Table, unnamed: Sequence[Card], clock: _Clock) -> Solution:
    """Solves the table for each of some arrangements of its unknown cards."""
    every = math.factorial(len(unnamed))
    verdicts: list[int] = []
    stopped: Shortage | None = None
    for cards in _arrangements(unnamed):
        deal, position = position_of(table.filled_with(cards))
        verdict, stopped = clock.run(Solver(deal), position, _NODES_PER_ARRANGEMENT)
        verdicts.append(verdict)
        if clock.out_of_time():
            stopped = "time"
            break
    size = len(verdicts)
    sample = Sample(len(unnamed), size, verdicts.count(bits.WON), verdicts.count(bits.LOST), size == every)
    if sample.won == every:
        return Solution("winnable", sample=sample)
    if sample.lost == every or (sample.lost == size and nothing_can_show(*position_of(table))):
        return Solution("lost", sample=sample)
    return Solution("unknown", stopped=stopped, sample=sample)


def _arrangements(cards: Sequence[Card]) -> Iterator[Sequence[Card]]:
    """All orders of the cards if they are few, and otherwise a seeded sample."""
    rng = random.Random(0)
    if math.factorial(len(cards)) <= ARRANGEMENTS:
        every = list(itertools.permutations(cards))
        return iter(rng.sample(every, len(every)))  # shuffled, in case the time runs out
    return (rng.sample(cards, len(cards)) for _ in range(ARRANGEMENTS))


def nothing_shows(view: View) -> bool:
    """Whether it is proved that there are cards which the player has not seen, and never will."""
    return bool(view.missing()) and nothing_can_show(*position_of(view))


def no_line_wins(view: View) -> bool:
    """Whether the player can tell every card, and the solver proves the loss with a fixed effort."""
    return winnable(Table(*(getattr(view, field.name) for field in fields(view)))) is False


def shorten(table: Table, solution: Solution, seconds: float = 0.5) -> Solution:
    """The solution with a shorter line, from which no single move can be left out.

    The solver's first win wanders. This turns it into one that a person would want to read.
    """
    if not solution.moves:
        return solution
    deadline = time.monotonic() + seconds * _FOR_THE_BEAM
    table = _with_last_card_named(table)
    deal, position = position_of(table)
    solver = Solver(deal)
    solver.remember(list(solution._advances))
    best: Sequence[Move] = solution.moves
    for width in (1, 4, 16, 64, 256):
        if trail := shortest(solver, position, width, lambda: time.monotonic() > deadline):
            best = min(best, moves_for_line(table, trail.advances()), key=len)
    return replace(solution, moves=_checked(table, _without_spare_moves(table, list(best))))


def _without_spare_moves(start: Table, moves: list[Move]) -> list[Move]:
    """Leaves out each move without which the line still wins, until there is none."""
    while True:
        table, kept = start, []
        for index, move in enumerate(moves):
            if not _wins(table, moves[index + 1 :]):
                kept.append(move)
                table = table.after(move)
        if len(kept) == len(moves):
            return kept
        moves = kept


def _wins(table: Table, moves: list[Move]) -> bool:
    for move in moves:
        if refusal(table, move):
            return False
        table = table.after(move)
    return table.won
