"""The solver, which looks at every card, and the advisor, which is handed only what the player has seen.

The modules here speak of tables and moves, and `bridge` translates for the folders, which know only
positions. `advisor` builds on `solver` and `network`, and all three on `core`.
"""

from tutor.search.advising import Aim, Plan, can_be_undone, plans, weigh
from tutor.search.core.position import COMPILED
from tutor.search.shortening import shorten
from tutor.search.solving import MEMORY, Sample, Solution, proof, solve, winnable
