"""The solver, which looks at every card, and the advisor, which is handed only what the player has seen.

The modules here speak of tables and moves, and `bridge` translates for the folders, which know only
positions. `advisor` builds on `solver` and `network`, and all three on `core`.
"""

from tutor.search.core.position import COMPILED
from tutor.search.hints import Aim, Plan, can_be_undone, plans, weigh
from tutor.search.playouts import Playouts, foundation_choices
from tutor.search.solutions import (
    MEMORY,
    Sample,
    Solution,
    no_line_wins,
    nothing_shows,
    proof,
    shorten,
    solve,
    winnable,
)
