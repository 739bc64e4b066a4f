"""What goes wrong after a costly move.

The move and the hint are played out in the same shuffles of the unseen cards. The cause is a card that moves
after the hint, and not after the move.
"""

import math
from collections.abc import Collection, Sequence
from functools import reduce
from statistics import fmean
from typing import NamedTuple

from tutor import search
from tutor.coach.advice import Cause, Consequence, Reason
from tutor.coach.outlook import up_to_new_card
from tutor.coach.reasons.harms import harms, how_it_hurts, what_hangs_on
from tutor.coach.reasons.kinds import ReasonKind
from tutor.coach.reasons.plays import Preview, blockers, failed_cards, replayed
from tutor.rules import DECK, Card, Move, View
from tutor.search.playouts import Playout, Playouts

# Shuffles. A later stage accepts any likely cause, so a thorough search never contradicts a brief one.
_FIRST_STAGES, _LATER_STAGES = ((24, 48), (96, 192, 384)) if search.COMPILED else ((), (8,))
_WORK, _WORK_IF_THOROUGH = 9_000, 50_000  # after which no further stage is begun
_CLEAR, _LIKELY = 4.5, 3.0  # standard errors
_LEAST_GAP = 0.05
_LARGE, _LARGE_IF_PLANNED = 0.6, 0.35  # of the largest gap; less will do if the move hurts a card of the plan
_LONGEST_LINE, _MOST_DRAWS = 8, 4


class _Fate(NamedTuple):
    """How one card fares in the two lines."""

    after_move: float  # the share of games in which it never moves
    after_best: float
    errors: float  # the gap between those, in standard errors
    turn: float  # how many cards move before it after the hint, on average

    @property
    def gap(self) -> float:
        return self.after_move - self.after_best


def find_cause(best: Preview, move: Move, thorough: bool = True) -> Cause | None:
    """The card that the move strands and the hint's plan does not. None if no single card is found."""
    view, hurt = best.start, harms(best, move)
    own, advised = (
        Playouts(view, up_to_new_card(view, moves)) for moves in (search.weigh(view, move).moves, best.moves)
    )
    planned = {play.card for play in best.plays}
    unlikely = _unlikely(best, move)
    suspects = [card for card in DECK if card in hurt or card not in unlikely]
    for shuffles in (*_FIRST_STAGES, *_LATER_STAGES):
        games = own.games(shuffles), advised.games(shuffles)
        fates = {card: _fate(card, *games) for card in suspects}
        card = _stranded(fates, hurt, planned & hurt.keys())
        work = sum(game.work for line in games for game in line)
        if card and (shuffles in _LATER_STAGES or fates[card].errors >= _CLEAR or work > _WORK):
            return _cause(card, fates, {*hurt, *blockers(view)}.intersection(fates) - {card})
        if work > (_WORK_IF_THOROUGH if thorough else _WORK):
            break
    return None


def consequence(best: Preview, move: Move, cause: Cause) -> Consequence:
    """The cause with its reasons and the moves that show it. No search is run."""
    how, result = how_it_hurts(best, move, cause), what_hangs_on(best.start, cause)
    reasons = (how, result) if how else (result,)
    line = _line(best, move, cause.card)
    return Consequence(cause.card, cause.after_move, cause.after_best, line, reasons, best.start)


def _unlikely(best: Preview, move: Move) -> set[Card]:
    """The cards that are no cause unless the move hurts them.

    Some lie outside the plan, unseen or on a foundation. The others can still be played after the move, and
    stay only where a playout overlooks that.
    """
    view, after = best.start, best.start.after(move)
    planned = {play.card for play in best.plays}
    aside = {*view.missing(), *filter(view.on_foundation, DECK)} - planned
    as_planned = planned - {move.card, *failed_cards(best, move)}
    return aside | as_planned | {other.card for other in after.legal_moves() if after.uncovers(other)}


def _fate(card: Card, own: Sequence[Playout], advised: Sequence[Playout]) -> _Fate:
    stays = [card not in game.moved for game in own]
    turns = [game.moved.get(card) for game in advised]
    gaps = [stayed - (turn is None) for stayed, turn in zip(stays, turns, strict=True)]
    # The one extra game keeps a short run of equal results from looking certain.
    error = math.sqrt(sum(map(abs, gaps)) + 1 - sum(gaps) ** 2 / len(gaps))
    moved = [turn for turn in turns if turn is not None]
    return _Fate(fmean(stays), 1 - len(moved) / len(turns), sum(gaps) / error, fmean(moved or [math.inf]))


def _stranded(fates: dict[Card, _Fate], hurt: dict[Card, Reason], planned: Collection[Card]) -> Card | None:
    """Of the cards with a large gap, one that the move hurts, or else the one that the hint moves first.

    The largest gap alone would name a bystander, which is stuck only because an earlier card is.
    """

    def remoteness(card: Card) -> tuple[bool, bool, float]:
        return card not in hurt, card in hurt and hurt[card].kind is ReasonKind.COVERS_CARD, fates[card].turn

    largest = max(fate.gap for fate in fates.values())
    stuck = [
        card
        for card, fate in fates.items()
        if fate.gap >= max(_LEAST_GAP, largest * (_LARGE_IF_PLANNED if card in planned else _LARGE))
        and fate.errors >= _LIKELY
    ]
    return min(stuck, key=remoteness, default=None)


def _cause(card: Card, fates: dict[Card, _Fate], telling: Collection[Card]) -> Cause:
    fate = fates[card]
    also_stuck = sorted(other for other in telling if fates[other].gap >= fate.gap / 2)
    also_stuck.sort(key=lambda other: fates[other].turn)
    return Cause(card, round(fate.after_move, 2), round(fate.after_best, 2), tuple(also_stuck))


def _line(best: Preview, move: Move, card: Card) -> tuple[Move, ...]:
    """The move, the plan's steps that still work before the card's own, and the draws that bring the card."""
    view, line = best.start.after(move), [move]
    cards = [play.card for play in best.plays]
    earlier = [
        play for play in best.plays[: cards.index(card) if card in cards else 0] if play.card != move.card
    ]
    for play in (*earlier, None):
        if view.unnamed_places():
            break
        steps = replayed(view, play) if play else _draws_to(view, card)
        draws = sum(step.turns_stock for step in line + steps)
        if not steps or len(line + steps) > _LONGEST_LINE or draws > _MOST_DRAWS:
            break
        view, line = reduce(View.after, steps, view), line + steps
    return tuple(line)


def _draws_to(view: View, card: Card) -> list[Move]:
    """The turns of the stock that bring the card into sight on the waste. Empty if there are none."""
    moves: list[Move] = []
    while card not in view.waste[-view.rules.draw :]:
        if card not in view.waste + view.stock or view.unnamed_places() or not view.stock_move:
            return []
        moves.append(view.stock_move)
        view = view.after(view.stock_move)
    return moves
