"""Finding a win to write into a game. Unknown cards are chosen, if possible so that the hints win."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from tutor import search
from tutor.coach.claims import check
from tutor.rules import DECK, Move, Table
from tutor.script import Game
from tutor.script.problems import has_errors
from tutor.study.authoring.shown_cards import with_cards
from tutor.study.cursor import Cursor
from tutor.text import Message, MessageError

_SEED = 1
_MOST_ARRANGEMENTS = 2000
_MOST_MOVES = 1000


class Win(NamedTuple):
    start: Table  # the deal, with every card named
    moves: tuple[Move, ...]  # from the end of the line that was played
    fair: bool = False  # whether each move is the hint
    filled: bool = False  # whether unknown cards were chosen for it


def find_win(
    cursor: Cursor, seconds: float, fill: bool, progress: Callable[[float, int], None]
) -> tuple[search.Solution, Win | None]:
    """Look for a win from the cursor's table. With `fill`, unknown cards are chosen to allow one.

    Raises `MessageError` if cards would have to be chosen without `fill`.
    """
    start, table = cursor.named_start(), cursor.table
    unknown = sum(not card.known for card in start.cards())
    if unknown <= 1:  # the last card is the one that is left
        solution = search.shorten(table, search.solve(table, seconds, progress=progress))
        won = solution.verdict == "winnable"
        return solution, Win(next(_arrangements(start)), solution.moves) if won else None
    if not fill:
        raise MessageError(Message("author.needs-fill", n=unknown))
    win = _fill(cursor.game, start, cursor.line, seconds, progress)
    return search.Solution("winnable", win.moves) if win else search.proof(table), win


def _fill(
    game: Game,
    start: Table,
    played: Sequence[Move],
    seconds: float,
    progress: Callable[[float, int], None],
) -> Win | None:
    """The first of a seeded series of deals that the hints win, or else the first that can be won at all.

    `start` is the game's deal, perhaps with more cards named. No claim of the game becomes false.
    """
    began, fallback = time.monotonic(), None

    def out_of_time() -> bool:
        spent = time.monotonic() - began
        progress(spent, len(tried))
        return spent >= seconds

    tried: set[Table] = set()
    for deal in _arrangements(start):
        table = reduce(Table.after, played, deal)
        if deal not in tried and search.winnable(table) and _keeps_claims(game, deal):
            fallback = fallback or (deal, table)
            if (moves := _obeying_hints(table, out_of_time)) is not None:
                return Win(deal, moves, fair=True, filled=True)
        tried.add(deal)
        if out_of_time():
            break
    if fallback is None:
        return None
    deal, table = fallback
    return Win(deal, search.shorten(table, search.proof(table)).moves, filled=True)


def _keeps_claims(game: Game, start: Table) -> bool:
    def faulty(version: Game) -> bool:
        assert version.source
        return has_errors(check(version.source)[1])

    return not faulty(with_cards(game, start)) or faulty(game)


def _arrangements(start: Table) -> Iterator[Table]:
    rng, missing = random.Random(_SEED), sorted(set(DECK).difference(start.cards()))
    for _ in range(_MOST_ARRANGEMENTS):
        yield start.filled_with(rng.sample(missing, len(missing)))


def _obeying_hints(table: Table, out_of_time: Callable[[], bool]) -> tuple[Move, ...] | None:
    moves: list[Move] = []
    while not table.won:
        plans = search.plans(table.view())
        if not plans or len(moves) > _MOST_MOVES or out_of_time():
            return None
        moves.append(plans[0].moves[0])
        table = table.play(moves[-1])
        if not moves[-1].turns_stock and search.winnable(table) is False:
            return None
    return tuple(moves)
