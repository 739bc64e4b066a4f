"""The table as the player sees it, with the cards and piles that stand out."""

from typing import Literal, NamedTuple

from tutor.rules import Card, Layout, Move, View
from tutor.rules.layout import Pile
from tutor.study.notes import Hinted
from tutor.study.presenter.picking import Spot, cards_at, destination, moves_from
from tutor.study.stops import Stop
from tutor.text import Message, Voice

Highlight = Literal["moved", "shown", "hint", "target", "picked"]


class Scene(NamedTuple):
    view: View  # so no front end can show a hidden card
    cards: dict[Card, Highlight]
    piles: dict[Pile, Highlight]
    suits: tuple[int, ...] = ()  # the foundations to which a highlight of "foundation" applies


def bare_scene(view: View) -> Scene:
    return Scene(view, {}, {})


def scene_at(stop: Stop) -> Scene:
    """With the card that has just moved, and the playable card that it showed."""
    step = stop.played
    cards: dict[Card, Highlight] = {}
    if step and step.move:
        cards = {**dict.fromkeys(step.shows[-1:], "shown"), step.move.card: "moved"}
    return Scene(stop.table.view(), {card: why for card, why in cards.items() if card.known}, {})


def with_pick(scene: Scene, picked: Spot) -> Scene:
    cards: dict[Card, Highlight] = dict.fromkeys(cards_at(scene.view, picked), "picked")
    return _pointing(scene._replace(cards=scene.cards | cards), moves_from(scene.view, picked))


def with_pile(scene: Scene, pile: Pile) -> Scene:
    return scene._replace(piles={pile: "target"}, suits=tuple(range(len(scene.view.foundations))))


def with_hint(scene: Scene, hinted: Hinted) -> Scene:
    """No more than its level gives away."""
    move, card = hinted.hint.move, hinted.hint.card
    if hinted.level < 2 or not move:
        return scene
    if card:
        scene = scene._replace(cards={**scene.cards, card: "hint"})
    if move.turns_stock:
        return scene._replace(piles={"stock": "hint"})
    return _pointing(scene, [move] if hinted.level > 2 else [])


def _pointing(scene: Scene, moves: list[Move]) -> Scene:
    suits = tuple(move.card.suit for move in moves if move.kind == "foundation")
    return scene._replace(piles=dict.fromkeys(map(destination, moves), "target"), suits=suits)


def pass_label(view: Layout, voice: Voice) -> str:
    code = "table.pass-of" if view.rules.passes else "table.pass"
    return voice.say(code, n=view.pass_number, passes=view.rules.passes, draw=view.rules.draw)


def spoken_piles(view: View, voice: Voice) -> list[str]:
    """A sentence for each pile, for a screen reader."""
    tops, fan = view.foundation_tops, view.waste[::-1][: view.rules.draw]
    piles = [Message("table.spoken-foundations" if tops else "table.spoken-foundations-empty", cards=tops)]
    piles.append(Message("table.spoken-stock", n=len(view.stock), rules=pass_label(view, voice)))
    kind = "-fan" if fan[1:] else "" if fan else "-empty"
    piles.append(Message(f"table.spoken-waste{kind}", card=fan[:1], below=fan[1:]))
    for number, (down, up) in enumerate(view.columns, 1):
        kind = "-hidden" if down else "" if up else "-empty"
        piles.append(Message(f"table.spoken-column{kind}", column=number, n=len(down), cards=up))
    return list(map(voice.word, piles))
