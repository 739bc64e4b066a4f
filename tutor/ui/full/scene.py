"""Which cards and piles stand out."""

from tutor.rules import Card
from tutor.study.session import Session
from tutor.text import Voice
from tutor.ui.full.board import Scene
from tutor.ui.full.looks import Look, Role
from tutor.ui.full.picking import Pile, Spot, cards_at, destination, moves_from
from tutor.ui.table import MOVED, emphasis_of


def scene_of(session: Session, picked: Spot | None, voice: Voice, look: Look) -> Scene:
    view, advice = session.here.table.view(), session.advice
    last = emphasis_of(session.here.played)
    cards: dict[Card, Role] = {card: "moved" if signs == MOVED else "shown" for card, signs in last.items()}
    piles: dict[Pile, Role] = {}
    if picked:
        cards |= dict.fromkeys(cards_at(view, picked), "picked")
        piles |= dict.fromkeys(map(destination, moves_from(view, picked)), "target")
    elif advice and advice.level > 1 and (move := advice.hint.move):
        if move.turns_stock:
            piles["stock"] = "hint"
        else:
            cards[move.card] = "hint"
            if advice.level > 2:
                piles[destination(move)] = "target"
    return Scene(view, voice, look, cards, piles)
