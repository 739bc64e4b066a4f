"""Finds the bundled puzzles, on one core. It adds to their file, so it can be stopped and started again.

python training/puzzles.py --minutes 30
"""

import time
from collections import Counter
from itertools import count

import typer

from tutor.coach.puzzle import TOPICS, Puzzle, Topic
from tutor.coach.puzzle_search import puzzle_in
from tutor.play import puzzles
from tutor.play.puzzles import PuzzleFilter
from tutor.rules import LENIENT, USUAL, Move, Rules, View, deal_numbered

WANTED = {LENIENT: 520, Rules(draw=3): 560, USUAL: 420}
# The most of a rule set's puzzles that may be of each kind, so that no habit solves them.
SHARES = {"draw": 0.19, "take the waste": 0.32, "deepest turn": 0.32, "leave the waste": 0.2, "other": 0.35}
SHARE_OF_A_TOPIC, LEAST_OF_A_TOPIC = 0.7, 40


def kind_of(view: View, right: Move) -> str:
    if right.turns_stock:
        return "draw"
    if right.card in view.waste:
        return "take the waste"
    hidden = {move: view.column(view.uncovers(move)).hidden for move in view.choices() if view.uncovers(move)}
    if right in hidden and hidden[right] == max(hidden.values()):
        return "deepest turn"
    return "leave the waste" if any(move.card in view.waste for move in view.choices()) else "other"


def tally() -> Counter[object]:
    """The file's puzzles by rule set and by topic, and within each rule set by topic and by kind."""
    have: Counter[object] = Counter()
    for each in puzzles.bundled_puzzles(PuzzleFilter()):
        have.update(keys_of(each.read()))
    return have


def keys_of(puzzle: Puzzle) -> list[object]:
    rules = puzzle.table.rules
    return [rules, puzzle.topic, (rules, puzzle.topic), (rules, kind_of(puzzle.table.view(), puzzle.line[0]))]


def main(minutes: float = 30, first_deal: int = 2_000_000, draw: int | None = None) -> None:
    """Each deal gives at most one puzzle. Go on with a later `first_deal`."""
    have = tally()

    def wanted(topic: Topic, view: View, right: Move) -> bool:
        rules, kind = view.rules, kind_of(view, right)
        limits = {rules: 1, (rules, topic): SHARE_OF_A_TOPIC, (rules, kind): SHARES[kind]}
        has_room = all(have[key] < share * WANTED[rules] for key, share in limits.items())
        return has_room or have[topic] < LEAST_OF_A_TOPIC

    rule_sets = [rules for rules in WANTED if draw in (None, rules.draw)]
    for deal in count(first_deal):
        short = [rules for rules in rule_sets if have[rules] < WANTED[rules]]
        if not short and min(have[topic] for topic in TOPICS) < LEAST_OF_A_TOPIC:
            short = rule_sets[-1:]  # games with a pass limit are the quickest
        if not short or time.process_time() > 60 * minutes:
            print(f"{sum(have[rules] for rules in WANTED)} puzzles; the next deal is {deal}")
            break
        if puzzle := puzzle_in(deal_numbered(deal, short[deal % len(short)]), wanted):
            have.update(keys_of(puzzle))
            with puzzles.FILE.open("a", encoding="ascii") as file:
                file.write(puzzles.file_line(puzzle))


if __name__ == "__main__":
    typer.run(main)
