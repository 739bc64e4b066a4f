"""Turns the solver's first win, which wanders, into one that a person would want to read."""

import time
from collections.abc import Sequence
from dataclasses import replace

from tutor.rules import Move, Table
from tutor.rules.referee import refusal
from tutor.search.bridge import moves_for_line, position_of
from tutor.search.solver.beam import shortest
from tutor.search.solver.depth_first import Solver
from tutor.search.solving import Solution, checked, with_last_card_named

_FOR_THE_BEAM = 0.8  # of the time; leaving out moves takes the rest


def shorten(table: Table, solution: Solution, seconds: float = 0.5) -> Solution:
    """The solution of this table with a shorter line, from which no single move can be left out."""
    if not solution.moves:
        return solution
    deadline = time.monotonic() + seconds * _FOR_THE_BEAM
    table = with_last_card_named(table)
    deal, position = position_of(table)
    solver = Solver(deal)
    solver.remember(list(solution._advances))
    best: Sequence[Move] = solution.moves
    for width in (1, 4, 16, 64, 256):
        if trail := shortest(solver, position, width, lambda: time.monotonic() > deadline):
            best = min(best, moves_for_line(table, trail.advances()), key=len)
    return replace(solution, moves=checked(table, _without_spare_moves(table, list(best))))


def _without_spare_moves(start: Table, moves: list[Move]) -> list[Move]:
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
