"""What each habit of the course is worth: a simple player with all of them, against itself with one broken.

python benchmarks/habits.py --deals 4000

The rules are draw 1 with unlimited passes. The player judges a move by the open cards alone.
"""

from enum import Enum
from statistics import fmean, stdev
from typing import Annotated

import deals
import typer

from tutor.coach.habits import HabitPlayer, Urge
from tutor.rules import KING, LENIENT, Move, Table


class Lapse(Enum):
    NONE = "all habits"
    SHORTEST = "turns up in the column that hides the fewest"
    STOCK_FIRST = "goes to the stock before turning up"
    LATE_ACES = "leaves aces and twos until nothing else helps"
    ANY_KING = "gives an empty column to the first king"
    ALL_UP = "puts every card up at once"
    ALL_DOWN = "builds every waste card that fits"
    EMPTYING = "empties columns with no king in sight"


class LapsingPlayer(HabitPlayer):
    def __init__(self, lapse: Lapse) -> None:
        super().__init__()
        self.lapse = lapse

    def urge(self, table: Table, move: Move) -> Urge | None:
        usual, card, source = super().urge(table, move), move.card, table.column_of(move.card)
        goes_up, turns = move.kind == "foundation", table.uncovers(move)
        match self.lapse:
            case Lapse.STOCK_FIRST if usual is Urge.TURN:
                return Urge.ROUND
            case Lapse.LATE_ACES if goes_up and card.rank <= 2 and not turns:
                return Urge.UP
            case Lapse.ALL_UP if goes_up:
                return Urge.SAFE
            case Lapse.ANY_KING if not (goes_up or source) and card.rank == KING:
                return Urge.HELP
            case Lapse.ALL_DOWN if not (goes_up or source) and card.rank != KING:
                return Urge.HELP
            case Lapse.EMPTYING if not (goes_up or turns) and source and table.column(source).up[0] == card:
                return Urge.HELP
        return usual

    def depth(self, table: Table, move: Move) -> int:
        return super().depth(table, move) * (-1 if self.lapse is Lapse.SHORTEST else 1)


def main(
    count: Annotated[int, typer.Option("--deals")] = 4000,
    seed: Annotated[str, typer.Option(help="Tune on another one than the default.")] = "final",
) -> None:
    tables = deals.seeded(seed, count, LENIENT)
    usual = [HabitPlayer().wins(table) for table in tables]
    print(f"{Lapse.NONE.value:46} {deals.share(sum(usual), count)}")
    for lapse in list(Lapse)[1:]:
        won = [LapsingPlayer(lapse).wins(table) for table in tables]
        gains = [new - old for new, old in zip(won, usual, strict=True)]
        error = 1.96 * stdev(gains) / count**0.5
        print(f"{lapse.value:46} {fmean(won):.1%}, paired {100 * fmean(gains):+.1f} ± {100 * error:.1f}")


if __name__ == "__main__":
    typer.run(main)
