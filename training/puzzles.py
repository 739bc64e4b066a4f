"""Finds the bundled puzzles, on one core. It adds to their file, so it can be stopped and started again.

python training/puzzles.py --minutes 30
"""

import time
from collections import Counter
from itertools import cycle

import typer

from tutor.coach.puzzle import TOPICS
from tutor.coach.puzzle_search import RARE, puzzle_in
from tutor.play import puzzles
from tutor.play.puzzles import BundledPuzzle, PuzzleFilter
from tutor.rules import LENIENT, USUAL, Rules, deal_numbered

PER_TOPIC_AND_RULES = 50
# What to look for in how many games, by turns. A game with three passes is quick, and so is a skimmed one.
TURNS = [
    (LENIENT, set(TOPICS) - RARE, 2),
    (Rules(draw=3), set(TOPICS) - RARE, 2),
    (USUAL, set(TOPICS) - RARE, 12),
    (LENIENT, RARE, 30),
    (Rules(draw=3), RARE, 15),
    (USUAL, RARE, 700),
]


def main(minutes: float = 30, first_deal: int = 2_000_000) -> None:
    """Each deal gives at most one puzzle. Go on with a later `first_deal`."""
    have = Counter(
        (each.topic, each.table.rules)
        for each in map(BundledPuzzle.read, puzzles.bundled_puzzles(PuzzleFilter()))
    )
    turns = cycle([(rules, topics) for rules, topics, games in TURNS for _ in range(games)])
    for deal, (rules, topics) in enumerate(turns, first_deal):
        wanted = [
            t for t in PuzzleFilter().topics(rules) if t in topics and have[t, rules] < PER_TOPIC_AND_RULES
        ]
        if time.process_time() > 60 * minutes:
            print(f"{have.total()} puzzles; the next deal is {deal}")
            break
        if wanted and (puzzle := puzzle_in(deal_numbered(deal, rules), wanted)):
            have[puzzle.topic, rules] += 1
            with puzzles.FILE.open("a", encoding="ascii") as file:
                file.write(puzzles.file_line(puzzle))


if __name__ == "__main__":
    typer.run(main)
