"""Making a move in two steps, by mouse or by keys: pick up a card, then name its place."""

from typing import Literal, NamedTuple

from tutor.rules import COLUMNS, Card, Move, View, to_column, to_foundation

Pile = int | Literal["stock", "waste", "foundation"]  # a number is a column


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


def move_between(view: View, source: Spot, target: Pile) -> Move:
    """The legal move if there is one, or else the one whose refusal explains most."""
    for move in moves_from(view, source):
        if destination(move) == target:
            return move
    cards = cards_at(view, source)
    return to_column(cards[0], target) if isinstance(target, int) else to_foundation(cards[-1])


def obvious_move(view: View, spot: Spot) -> Move | Card:
    """The foundation if that takes the card, or else the bare card, which the rules place or refuse."""
    moves = moves_from(view, spot)
    if moves and moves[0].kind == "foundation":
        return moves[0]
    cards = cards_at(view, spot)
    return next((card for card in cards if any(move.card == card for move in moves)), cards[0])


PILE_KEYS: dict[str, Pile] = {str(n): n for n in COLUMNS} | {
    "w": "waste",
    "0": "waste",
    "f": "foundation",
    "d": "stock",
    "space": "stock",
}
