"""Making a move in two steps, by mouse or by keys: pick up a card, then name its place."""

from typing import NamedTuple

from tutor.rules import DRAW, Card, Move, View, WrittenMove, to_column, to_foundation
from tutor.rules.layout import Pile

PILE_KEYS: dict[str, Pile] = {
    "w": "waste",
    "0": "waste",
    "f": "foundation",
    **{str(n): n for n in range(1, 8)},
}


class Spot(NamedTuple):
    """A pile, and one of its cards. A column chosen by its key has no card yet: the destination decides."""

    pile: Pile
    card: Card | None = None


def cards_at(view: View, spot: Spot) -> list[Card]:
    """The cards that may be meant, the head of a run first."""
    if spot.card:
        return [spot.card]
    if isinstance(spot.pile, int):
        return list(view.column(spot.pile).up)
    return {"waste": list(view.waste[-1:]), "foundation": list(view.foundation_tops)}.get(spot.pile, [])


def moves_from(view: View, spot: Spot) -> list[Move]:
    cards = cards_at(view, spot)
    return [move for move in view.legal_moves() if not move.turns_stock and move.card in cards]


def destination(move: Move) -> Pile:
    return move.column or "foundation"


def touch(view: View, picked: Spot | None, spot: Spot | None) -> WrittenMove | Spot | None:
    """What a click on a spot comes to: a move, a card that is now picked up, or nothing."""
    if spot is None:
        return None
    if spot.pile == "stock":
        return WrittenMove(view.stock_move or DRAW)
    if picked and cards_at(view, picked):
        if picked == spot:
            return _obvious_move(view, spot)
        if spot.pile not in (picked.pile, "waste"):
            return WrittenMove(_move_between(view, picked, spot.pile))
    return spot if cards_at(view, spot) else None


def _move_between(view: View, source: Spot, target: Pile) -> Move:
    """The legal move if there is one, or else the one whose refusal explains most."""
    cards = cards_at(view, source)
    for move in (*moves_from(view, source), *view.barred_moves()):
        if move.card in cards and destination(move) == target:
            return move
    return to_column(cards[0], target) if isinstance(target, int) else to_foundation(cards[-1])


def _obvious_move(view: View, spot: Spot) -> WrittenMove:
    """The foundation if that takes the card, or else the bare card, which the rules place or refuse."""
    moves, cards = moves_from(view, spot), cards_at(view, spot)
    if moves and moves[0].kind == "foundation":
        return WrittenMove(moves[0])
    movable = {move.card for move in moves or view.barred_moves()}
    return WrittenMove(card=next((card for card in cards if card in movable), cards[0]))
