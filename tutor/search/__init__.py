"""The solver, which looks at every card, and the hints, which are handed only what the player has seen.

`solutions`, `hints`, `salvage` and `playouts` take the rules' tables and answer with moves. `bridge` turns
those into the positions of `core`, which is the compiled part. `choice` and `race` pick the plan for a hint.
"""

from tutor.search.core.position import COMPILED
from tutor.search.hints import LEAST_CHANCE, Aim, Plan, can_be_undone, plans, weigh
from tutor.search.playouts import Playouts, critical_tables, network_wins
from tutor.search.salvage import Salvage, salvage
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
