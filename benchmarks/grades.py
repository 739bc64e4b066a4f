"""Whether a player without the habits also finds easy deals easier, and how long dealing one takes.

python benchmarks/grades.py --draw 3 --deals 100
python benchmarks/grades.py --draw 1 --passes 3 --whole-runs --deals 30
"""

import random
import time
from statistics import median
from typing import Annotated

import deals
import typer

from tutor.play.dealing import ChooseDeal
from tutor.rules import Move, Rules, Table, deal_numbered
from tutor.rules.deals import DIFFICULTIES


def first_move(table: Table) -> Move | None:
    """The leftmost card that can go up, or else the first run or waste card that fits, or else the stock."""
    return next((move for move in table.choices() if not table.forbidden_by(move)), table.stock_move)


def hasty_player_wins(table: Table) -> bool:
    """It plays whatever it sees, and gives up when the stock has gone round twice in vain."""
    redeals = 0
    while (move := first_move(table)) and redeals < 3:
        table = table.after(move)
        redeals = redeals + (move.kind == "redeal") if move.turns_stock else 0
    return table.won


def main(
    count: Annotated[int, typer.Option("--deals", help="Of each grade.")] = 100,
    draw: int = 1,
    passes: int | None = None,
    take_back: bool = True,
    whole_runs: bool = False,
    seed: str = "final",
) -> None:
    random.seed(seed)
    rules = Rules(draw, passes, take_back, whole_runs)
    for difficulty in DIFFICULTIES:
        dealt, seconds = set[str](), []
        for _ in range(count):
            started = time.process_time()
            dealt.update(filter(None, [ChooseDeal(rules, True, difficulty, frozenset(dealt)).run()]))
            seconds.append(time.process_time() - started)
        wins = sum(hasty_player_wins(deal_numbered(deal, rules)) for deal in dealt)
        print(f"{difficulty}: {len(dealt)} of {count} dealt")
        print(f"  in {median(seconds):.3f} s in the median, the slowest in {max(seconds):.2f} s")
        if dealt:
            print(f"  the hasty player wins {deals.share(wins, len(dealt))}")


if __name__ == "__main__":
    typer.run(main)
