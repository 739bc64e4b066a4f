"""The solver, which looks at every card, and the advisor, which is handed only what the player has seen."""

from tutor.search.advisor import Aim, Plan, plans, weigh
from tutor.search.engine import COMPILED
from tutor.search.shortening import shorten
from tutor.search.solving import MEMORY, Sample, Solution, proof, solve, winnable

__all__ = [
    "COMPILED",
    "MEMORY",
    "Aim",
    "Plan",
    "Sample",
    "Solution",
    "plans",
    "proof",
    "shorten",
    "solve",
    "weigh",
    "winnable",
]
