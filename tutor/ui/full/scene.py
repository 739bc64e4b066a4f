"""Which cards and piles stand out."""

from tutor.rules import Card, Move
from tutor.study.session import Session
from tutor.text import Voice
from tutor.ui.full.looks import Look, Role
from tutor.ui.full.picking import Pile, Spot, cards_at, destination, moves_from
from tutor.ui.full.widgets.board import Scene
from tutor.ui.render.table import MOVED, emphasis_of


def scene_of(session: Session, picked: Spot | None, voice: Voice, look: Look) -> Scene:
    view, advice = session.here.table.view(), session.advice
    last = emphasis_of(session.here.played)
    cards: dict[Card, Role] = {card: "moved" if signs == MOVED else "shown" for card, signs in last.items()}
    piles: dict[Pile, Role] = {}
    moves: list[Move] = []
    if picked:
        cards |= dict.fromkeys(cards_at(view, picked), "picked")
        moves = moves_from(view, picked)
    elif advice and advice.level > 1 and (move := advice.hint.move):
        if card := advice.hint.card:
            cards[card] = "hint"
        if move.turns_stock:
            piles["stock"] = "hint"
        elif advice.level > 2:
            moves = [move]
    piles |= dict.fromkeys(map(destination, moves), "target")
    suits = tuple(move.card.suit for move in moves if move.kind == "foundation")
    return Scene(view, voice, look, cards, piles, suits)
