"""A simple player who knows the six habits of the course, and nothing else. It grades deals.

It judges a move by the open cards alone, and never takes a card back.
"""

import random
from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from tutor.rules import KING, RIDERS, Card, Move, Table, to_foundation

# How often it makes a move that no habit calls for, if that card may not come again.
_EAGERNESS, _EAGERNESS_FOR_THE_LAST = 0.9, 0.3
_IMPATIENCE = 0.1  # and how often if it will


class Urge(IntEnum):
    """The first comes first. From `ROUND` on they may wait until a round of the stock has offered nothing."""

    SAFE = auto()
    TURN = auto()
    HELP = auto()
    ROUND = auto()
    BRIDGE = auto()
    BUILD = auto()
    UP = auto()
    LAST = auto()


class Offer(NamedTuple):
    urge: Urge
    table: Table  # after the draws that bring the card
    move: Move


class HabitPlayer:
    def __init__(self, rng: random.Random | None = None) -> None:
        """`rng` decides what the habits leave open. Without it, it takes the first move and always waits."""
        self._rng = rng

    def wins(self, table: Table) -> bool:
        # With no card hidden and every stock card at hand, the lowest card left can always go up.
        while table.hidden or (table.stock + table.waste and not table.rules.stock_is_open):
            if not (offer := self._choose(table)):
                return False
            table = _played(offer.table, offer.move)
        return True

    def urge(self, table: Table, move: Move) -> Urge | None:
        """How soon the habits ask for the move. None if they never do."""
        if move.kind == "foundation":
            return _going_up(table, move)
        return _between_columns(table, move) if table.column_of(move.card) else _from_waste(table, move.card)

    def depth(self, table: Table, move: Move) -> int:
        """Of two moves with the same urge, the one with more of this comes first."""
        source = table.uncovers(move)
        return table.column(source).hidden if source else 0

    def _choose(self, table: Table) -> Offer | None:
        put_off = []
        for offer in self._offers(table):
            if offer.urge < Urge.ROUND or self._will_not_wait(offer):
                return offer
            put_off.append(offer)
        if not table.rules.passes:
            return min(put_off, key=lambda offer: offer.urge, default=None)
        while table.stock_move:  # the passes are spent, and with them all that was put off
            table = table.after(table.stock_move)
        return next(self._offers(table), None)

    def _will_not_wait(self, offer: Offer) -> bool:
        if offer.table.rules.stock_is_open or offer.move.card not in offer.table.waste:
            share = _IMPATIENCE
        else:
            share = _EAGERNESS_FOR_THE_LAST if offer.urge is Urge.LAST else _EAGERNESS
        return self._rng is not None and self._rng.random() < share

    def _offers(self, table: Table) -> Iterator[Offer]:
        """The table's best move, then the best one for each waste card while the stock is turned."""
        tops = [up[-1] for _, up in table.columns if up]
        playable = {rider for top in tops for rider in RIDERS[top]}
        moves, turns = table.choices(), 0
        while True:
            if self._rng:
                self._rng.shuffle(moves)
            if rated := [Offer(urge, table, move) for move in moves if (urge := self.urge(table, move))]:
                yield min(rated, key=lambda offer: (offer.urge, -self.depth(offer.table, offer.move)))
            turns += 1
            if not table.stock_move or (not table.rules.passes and turns > len(table.stock + table.waste)):
                return
            table, moves = table.after(table.stock_move), []
            for card in table.waste[-1:]:
                if card in playable or table.fits_foundation(card) or (card.rank == KING and len(tops) < 7):
                    moves = [move for move in table.choices() if move.card == card]


def _blockers(table: Table) -> list[Card]:
    return [up[0] for down, up in table.columns if down]


def _going_up(table: Table, move: Move) -> Urge:
    if move.card.rank <= 2 or all(map(table.on_foundation, RIDERS[move.card])):
        return Urge.SAFE
    return Urge.TURN if table.uncovers(move) else Urge.UP


def _from_waste(table: Table, card: Card) -> Urge:
    """A card helps if a blocker fits on it, and is a bridge if one could after further cards."""
    gaps = [
        card.rank - blocker.rank
        for blocker in _blockers(table)
        if card.rank > blocker.rank and (card.rank - blocker.rank) % 2 == (card.red != blocker.red)
    ]
    if gaps and min(gaps) <= 3:
        return Urge.HELP if 1 in gaps else Urge.BRIDGE
    return Urge.LAST if card.rank == KING else Urge.BUILD


def _between_columns(table: Table, move: Move) -> Urge | None:
    if table.uncovers(move):
        return Urge.TURN
    up = table.column(table.column_of(move.card)).up
    if place := up.index(move.card):
        return Urge.LAST if table.fits_foundation(up[place - 1]) else None
    waiting = any(card.rank == KING for card in (*_blockers(table), *table.waste))
    return Urge.HELP if waiting and all(column.up for column in table.columns) else Urge.LAST


def _played(table: Table, move: Move) -> Table:
    """Part of a run moves only to free a card for its foundation, which then goes there."""
    source, splits = table.column_of(move.card), table.forbidden_by(move) == "whole-runs"
    table = table.after(move)
    return table.after(to_foundation(table.column(source).up[-1])) if splits else table
