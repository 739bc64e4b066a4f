"""The types and topics of puzzles. Importing this does not load the search."""

from typing import Literal, NamedTuple, get_args

from tutor.coach.advice import Cause
from tutor.rules import Move, Rules, Table

Topic = Literal["turn-up", "empty-column", "keep-down", "take-back", "idle", "triples", "passes"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
# The lesson of the bundled course that teaches each.
LESSONS: dict[Topic, str] = {
    "turn-up": "turning-up",
    "empty-column": "empty-columns",
    "keep-down": "keep-down",
    "take-back": "keep-down",
    "idle": "idle-moves",
    "triples": "draw-three",
    "passes": "three-passes",
}
HARDEST = 5


class Decision(NamedTuple):
    """A table in a puzzle at which the learner is asked for the move."""

    at: int  # the index of the right move in the puzzle's line
    also_right: tuple[Move, ...]
    tempting: Move
    cause: Cause  # of what the tempting move costs
    shuffles: int  # in which both were played out
    won: int  # by the right move
    won_tempted: int


class Puzzle(NamedTuple):
    topic: Topic
    difficulty: int  # an estimate, from 1 to HARDEST
    table: Table
    line: tuple[Move, ...]  # the decisions, the routine moves between them, and the rest of the last plan
    decisions: tuple[Decision, ...]


def can_arise(topic: Topic, rules: Rules) -> bool:
    """Whether a game under these rules can hold a puzzle on this topic."""
    if topic == "triples":
        return rules.draw > 1 and rules.passes != 1
    if topic == "take-back":
        return rules.take_back
    return topic != "passes" or rules.passes is not None
