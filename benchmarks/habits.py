"""What each habit of the course is worth: a simple player with all of them, against itself with one broken.

python benchmarks/habits.py --deals 4000

The rules are draw 1 with unlimited passes. The player judges a move by the open cards alone.
"""

from collections.abc import Iterator
from enum import Enum, IntEnum, auto
from statistics import fmean, stdev
from typing import Annotated

import deals
import typer

from tutor.rules import DECK, KING, LENIENT, Card, Move, Table

RIDERS = {card: [rider for rider in DECK if rider.fits_on(card)] for card in DECK}


class Lapse(Enum):
    NONE = "all habits"
    SHORTEST = "turns up in the column that hides the fewest"
    STOCK_FIRST = "goes to the stock before turning up"
    LATE_ACES = "leaves aces and twos until nothing else helps"
    ANY_KING = "gives an empty column to the first king"
    ALL_UP = "puts every card up at once"
    ALL_DOWN = "builds every waste card that fits"
    EMPTYING = "empties columns with no king in sight"


class Urge(IntEnum):
    """The first comes first. From `ROUND` on they wait until a round of the stock has offered nothing."""

    SAFE = auto()
    TURN = auto()
    HELP = auto()
    ROUND = auto()
    BRIDGE = auto()
    BUILD = auto()
    UP = auto()
    LAST = auto()


def is_safe(table: Table, card: Card) -> bool:
    return card.rank <= 2 or all(map(table.on_foundation, RIDERS[card]))


def blockers(table: Table) -> list[Card]:
    return [up[0] for down, up in table.columns if down]


def going_up(table: Table, move: Move, lapse: Lapse) -> Urge:
    if lapse is Lapse.LATE_ACES and move.card.rank <= 2 and not table.uncovers(move):
        return Urge.UP
    if lapse is Lapse.ALL_UP or is_safe(table, move.card):
        return Urge.SAFE
    return Urge.TURN if table.uncovers(move) else Urge.UP


def from_waste(table: Table, card: Card, lapse: Lapse) -> Urge:
    """A card helps if a blocker fits on it, and is a bridge if one could after further cards."""
    gaps = [
        card.rank - blocker.rank
        for blocker in blockers(table)
        if card.rank > blocker.rank and (card.rank - blocker.rank) % 2 == (card.red != blocker.red)
    ]
    if 1 in gaps or lapse is (Lapse.ANY_KING if card.rank == KING else Lapse.ALL_DOWN):
        return Urge.HELP
    if gaps and min(gaps) <= 3:
        return Urge.BRIDGE
    return Urge.LAST if card.rank == KING else Urge.BUILD


def between_columns(table: Table, move: Move, lapse: Lapse) -> Urge | None:
    if table.uncovers(move):
        return Urge.TURN
    up = table.column(table.column_of(move.card)).up
    if place := up.index(move.card):
        return Urge.LAST if table.fits_foundation(up[place - 1]) else None
    waiting = any(card.rank == KING for card in (*blockers(table), *table.waste))
    needed = waiting and all(column.up for column in table.columns)
    return Urge.HELP if needed or lapse is Lapse.EMPTYING else Urge.LAST


def urge(table: Table, move: Move, lapse: Lapse) -> Urge | None:
    if move.kind == "foundation":
        found: Urge | None = going_up(table, move, lapse)
    elif table.column_of(move.card):
        found = between_columns(table, move, lapse)
    else:
        found = from_waste(table, move.card, lapse)
    return Urge.ROUND if found is Urge.TURN and lapse is Lapse.STOCK_FIRST else found


def offers(table: Table, lapse: Lapse) -> Iterator[tuple[Urge, Table, Move]]:
    """The table's best move, then the best one for each waste card in one round of the stock."""
    sign = 1 if lapse is Lapse.SHORTEST else -1

    def order(offer: tuple[Urge, Table, Move]) -> tuple[Urge, int]:
        source = table.uncovers(offer[2])
        return offer[0], sign * table.column(source).hidden if source else 0

    tops = [up[-1] for _, up in table.columns if up]
    playable = {rider for top in tops for rider in RIDERS[top]}
    moves = table.choices()
    for _ in range(len(table.stock + table.waste) + 1):
        if rated := [(found, table, move) for move in moves if (found := urge(table, move, lapse))]:
            yield min(rated, key=order)
        if not table.stock_move:
            return
        table, moves = table.after(table.stock_move), []
        for card in table.waste[-1:]:
            if card in playable or table.fits_foundation(card) or (card.rank == KING and len(tops) < 7):
                moves = [move for move in table.choices() if move.card == card]


def wins(table: Table, lapse: Lapse) -> bool:
    """With no card hidden and unlimited passes, the lowest card left can always go up."""
    while table.hidden:
        put_off = []
        for offer in offers(table, lapse):
            if offer[0] < Urge.ROUND:
                break
            put_off.append(offer)
        else:
            if not put_off:
                return False
            offer = min(put_off, key=lambda each: each[0])
        _, table, move = offer
        table = play(table, move)
    return True


def play(table: Table, move: Move) -> Table:
    """Part of a run moves only to free a card for its foundation, which then goes there."""
    source = table.column_of(move.card)
    splits = move.kind == "column" and source and table.column(source).up[0] != move.card
    table = table.after(move)
    return table.after(Move("foundation", table.column(source).up[-1])) if splits else table


def main(
    count: Annotated[int, typer.Option("--deals")] = 4000,
    seed: Annotated[str, typer.Option(help="Tune on another one than the default.")] = "final",
) -> None:
    tables = deals.seeded(seed, count, LENIENT)
    usual = [wins(table, Lapse.NONE) for table in tables]
    print(f"{Lapse.NONE.value:46} {deals.share(sum(usual), count)}")
    for lapse in list(Lapse)[1:]:
        won = [wins(table, lapse) for table in tables]
        gains = [new - old for new, old in zip(won, usual, strict=True)]
        error = 1.96 * stdev(gains) / count**0.5
        print(f"{lapse.value:46} {fmean(won):.1%}, paired {100 * fmean(gains):+.1f} ± {100 * error:.1f}")


if __name__ == "__main__":
    typer.run(main)
