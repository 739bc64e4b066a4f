"""Games that the network plays alone, to show what a move leads to and to find puzzles.

It plays on positions and without rollouts, which is some hundred times as quick as following the hints.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import accumulate, count, islice, takewhile
from typing import NamedTuple

from tutor.rules import DECK, Card, Move, Table, View
from tutor.search.bridge import cards_in, moves_for, number_of, position_of
from tutor.search.core.network import SCALE, chance_of
from tutor.search.core.planner import PlanNode
from tutor.search.core.position import Position
from tutor.search.core.rollouts import planner_for, play_out
from tutor.search.core.worlds import showing, shown, worlds
from tutor.search.hints import one_at_a_time, plan_end

_WORK, _MOST, _MARGIN = 100, 400, SCALE  # the limits of `Planner.plans`


class Playout(NamedTuple):
    """One game, played to its end."""

    won: bool
    moved: dict[Card, int]  # each card that some move names, with the number of cards that moved before it
    work: int  # the positions that the network judged


class Playouts:
    """Some moves with the known cards, and then the rest of the game, in shuffles of the unseen ones.

    All moves from one view meet the same shuffles, if their seed is the same.
    """

    def __init__(self, view: View, moves: Sequence[Move], seed: int = 0) -> None:
        after = reduce(View.after, moves, view)
        self._end, self._seed = plan_end(after), seed
        self._first = tuple(move.card for move in moves if not move.turns_stock)
        self._home = sum(1 << number_of(card) for card in DECK if after.on_foundation(card))

    def games(self, shuffles: int) -> list[Playout]:
        """The game in each of the first so many shuffles."""
        deal, position = self._end.thaw()
        shuffled = (world for batch in count(self._seed << 16) for world in worlds(deal, position, batch))
        with one_at_a_time:
            games = _games_so_far(self._end, self._first, self._home, self._seed)
            for world in islice(shuffled, min(len(games), shuffles), shuffles):
                won, advances, work = play_out(deal, position, world)
                games.append(Playout(won, self._moved([position, *advances], won), work))
            return games[:shuffles]

    def wins(self, shuffles: int) -> list[bool]:
        return [game.won for game in self.games(shuffles)]

    def _moved(self, advances: list[Position], won: bool) -> dict[Card, int]:
        """The search counts a card as home once it could go there. Only one that was there can come back."""
        order, named, home = list(self._first), 0, self._home
        for advance in advances:
            for cards in (advance.fetched & home, 1 << advance.card, advance.home & ~home):
                if cards & ~named:
                    order += cards_in(cards & ~named)
                    named |= cards
        if won:
            order += cards_in(~home & ~named)
        return {card: n for n, card in enumerate(dict.fromkeys(order))}


@lru_cache(maxsize=32)
def _games_so_far(*start: object) -> list[Playout]:
    """The one list of games for a start. Tables that are a draw apart often share it."""
    return []


def network_wins(table: Table) -> bool:
    """Whether the network wins the game alone. If it does, the hints usually do."""
    with one_at_a_time:
        return play_out(*position_of(table.view()), position_of(table)[0])[0]


def critical_tables(table: Table, gap: float, least_chance: float, fewest_hidden: int) -> Iterator[Table]:
    """Plays the game, and yields the tables at which a wrong choice may cost `gap` of the chance.

    It stops once fewer than `fewest_hidden` cards are face down.
    """
    world, _ = position_of(table)
    deal, position = position_of(table.view())
    planner = planner_for(deal, position)
    waiting: list[Position] = []  # advances that are not yet made on `table`, since that is slow
    while position.hidden() >= fewest_hidden:
        with one_at_a_time:
            best = planner.best(deal, position, _WORK, _MOST, _MARGIN)
            if best is None or chance_of(best.value) < least_chance / 4:
                return
            steps = list(_steps(best, chance_of(best.value) - gap))
        for advance, matters in steps:
            if matters and chance_of(best.value) >= least_chance and not advance.looking:
                table, waiting = reduce(_after_advance, waiting, table), []
                draws = takewhile(lambda move: move.turns_stock, moves_for(table.view(), [advance])[0])
                yield from accumulate(draws, Table.after, initial=table)
            waiting.append(advance)
        deal = showing(deal, best.position, world)
        position = shown(deal, best.position)


def _steps(end: PlanNode, poor: float) -> Iterator[tuple[Position, bool]]:
    """The plan's advances, each with whether another choice there drops the chance below `poor`."""
    if (node := end.parent) is None:
        return
    yield from _steps(node, poor)
    yield end.position, any(chance_of(_best_value(child)) < poor for child in node.children or ())


def _best_value(node: PlanNode, depth: int = 2) -> int:
    """The best value that the search found, so many advances below the node."""
    children = node.children if depth else None
    return max(_best_value(child, depth - 1) for child in children) if children else node.value


def _after_advance(table: Table, advance: Position) -> Table:
    """The table after the advance. With free redeals, a look goes through the whole stock."""
    if not advance.looking:
        return reduce(Table.after, moves_for(table.view(), [advance])[0], table)
    while move := table.stock_move:
        done = table.stock_seen if table.rules.passes is None else len(table.waste) == advance.waste
        if done:
            break
        table = table.after(move)
    return table
