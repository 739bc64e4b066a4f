"""Where the next new puzzle comes from: the bundled ones, and after them a search."""

import random
import time
from itertools import cycle
from typing import NamedTuple

from tutor.coach.puzzles.puzzle import Puzzle
from tutor.record.schedule import Exercise
from tutor.rules import deal_numbered
from tutor.study.practice.collection import PuzzleFilter, bundled_puzzles
from tutor.study.requests import ReportShare

_SECONDS = 9  # after which no further game is begun
_IF_LIMITED = 6  # games for each one with free redeals, which takes that much longer
_DEALS = range(1, 10**9)


class ChoosePuzzle(NamedTuple):
    """Choose a new puzzle near the learner's level, or an old one if no new one can be found."""

    puzzle_filter: PuzzleFilter
    tried: frozenset[str]
    level: float
    may_search: bool = True  # if not, it searches only where no bundled puzzle fits at all

    def run(self, report: ReportShare = lambda _: None) -> Exercise | None:
        from tutor.study.practice.exercises import from_puzzle

        rng, fitting = random.Random(), bundled_puzzles(self.puzzle_filter)
        new = [each for each in fitting if each.name not in self.tried]
        puzzle = None if new or (fitting and not self.may_search) else search(self.puzzle_filter, rng, report)
        if fitting and not puzzle:
            level = rng.uniform(self.level - 0.5, self.level + 0.5)
            puzzle = min(new or fitting, key=lambda each: (abs(each.difficulty - level), rng.random())).read()
        return puzzle and from_puzzle(puzzle)


def search(
    puzzle_filter: PuzzleFilter, rng: random.Random, report: ReportShare = lambda _: None
) -> Puzzle | None:
    """Look for a puzzle in random deals. Returns None if time runs out, or if the engine is not compiled."""
    from tutor.coach.puzzles.finding import puzzle_in
    from tutor.search import COMPILED

    started = time.monotonic()
    turns = [rules for rules in puzzle_filter.rule_sets() for _ in range(_IF_LIMITED if rules.passes else 1)]
    for rules in cycle(turns if COMPILED else ()):
        if (share := (time.monotonic() - started) / _SECONDS) >= 1:
            break
        report(share)
        if puzzle := puzzle_in(deal_numbered(rng.choice(_DEALS), rules), puzzle_filter.topics(rules)):
            return puzzle
    return None
