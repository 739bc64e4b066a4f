"""Whether the bundled puzzles' gaps hold in shuffles that they were not proved on.

python benchmarks/puzzles.py --sample 100
"""

import random
from collections import Counter
from itertools import accumulate
from statistics import median

import typer

import tutor
from tutor import search
from tutor.coach.puzzle import TOPICS, Puzzle
from tutor.coach.puzzle_search import LEAST_GAP
from tutor.play.puzzles import RULE_SETS, PuzzleFilter, bundled_puzzles
from tutor.rules import Table
from tutor.search.playouts import Playouts


def fresh_gap(puzzle: Puzzle, shuffles: int) -> float:
    """At its first decision, between the worst right move and the best other real choice."""
    view, right = puzzle.table.view(), (puzzle.line[0], *puzzle.decisions[0].also_right)
    others = [
        move for move in (*view.choices(), view.stock_move) if move and move not in map(view.normal, right)
    ]
    wrong = [move for move in others if not search.can_be_undone(view, move)]
    won = {move: sum(Playouts(view, [move], seed=1).wins(shuffles)) for move in (*right, *wrong)}
    return (min(won[move] for move in right) - max(won[move] for move in wrong)) / shuffles


def is_hinted(puzzle: Puzzle) -> bool:
    tables = list(accumulate(puzzle.line, Table.play, initial=puzzle.table))
    return all(tutor.hint(tables[at]).move in (puzzle.line[at], *also) for at, also, *_ in puzzle.decisions)


def main(sample: int = 100, shuffles: int = 400) -> None:
    puzzles = [each.read() for each in bundled_puzzles(PuzzleFilter())]
    counts = Counter((puzzle.topic, puzzle.table.rules) for puzzle in puzzles)
    for topic in TOPICS:
        print(f"{topic:14}", *(f"{counts[topic, rules]:4}" for rules in RULE_SETS))
    print(f"the hint is right at every decision in {sum(map(is_hinted, puzzles))} of {len(puzzles)}")
    gaps = [fresh_gap(puzzle, shuffles) for puzzle in random.Random(0).sample(puzzles, sample)]
    print(f"the gap holds in {sum(gap >= LEAST_GAP for gap in gaps)} of {sample}; median {median(gaps):.0%}")


if __name__ == "__main__":
    typer.run(main)
