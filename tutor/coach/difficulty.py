"""How hard a deal is for someone who knows the six habits, and whether following the hints wins it."""

import random

from tutor import search
from tutor.coach.forks import hinted_game
from tutor.coach.habits import HabitPlayer
from tutor.rules import Table
from tutor.rules.deals import DIFFICULTIES, Difficulty

_GAMES = 20
_WINS = {"easy": range(18, 21), "medium": range(2, 18), "hard": range(2)}
_SOLVER_NODES = 2000


def grade(table: Table) -> Difficulty:
    return next(difficulty for difficulty in DIFFICULTIES if has_grade(table, difficulty))


def has_grade(table: Table, difficulty: Difficulty) -> bool:
    """Whether the habits win the deal as often as the grade says. It plays only until that is settled."""
    player, wanted, wins = HabitPlayer(random.Random(0)), _WINS[difficulty], 0
    for left in reversed(range(_GAMES)):
        wins += player.wins(table)
        if wins > wanted[-1] or wins + left < wanted[0]:
            return False
    return True


def hints_win(table: Table) -> bool:
    return any(plan.aim == "win" for _, plan in hinted_game(table))


def is_graded_win(table: Table, difficulty: Difficulty) -> bool:
    """Whether the deal has this grade, and the hints are found to win it. The cheap tests come first."""
    promising = search.winnable(table, _SOLVER_NODES) and search.network_wins(table)
    return bool(promising) and has_grade(table, difficulty) and hints_win(table)
