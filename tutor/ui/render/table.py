"""The table as lines of text."""

from collections.abc import Iterable
from itertools import zip_longest

from rich.text import Text

from tutor.rules import COLUMNS, UNSEEN, Card, card_of
from tutor.study.presenter.scene import Highlight, Scene, pass_label, spoken_piles
from tutor.text import Voice
from tutor.text.cards import spell_suit
from tutor.ui.render.text import BLACK_CARD, RED_CARD, prose

_CELL = 7
# To the left and right of a card, so that colour is never the only cue.
_SIGNS: dict[Highlight | None, str] = {"moved": "[]", "shown": "**", "marked": "<>"}


def draw_table(scene: Scene, voice: Voice) -> Text:
    view = scene.view
    if voice.style == "words":
        return prose("\n".join(spoken_piles(view, voice)), voice)

    def cell(card: Card) -> Text:
        return _cell(card, voice, scene.cards.get(card))

    tops = [
        cell(card_of(rank, suit)) if rank else Text(f"  {spell_suit(suit, voice.lang, voice.style)}- ", "dim")
        for suit, rank in enumerate(view.foundations)
    ]
    fan = [cell(card) for card in view.waste[-view.rules.draw :]] or [Text("  -- ", "dim")]
    piles = [[cell(card) for card in down + up] or [Text("  -- ", "dim")] for down, up in view.columns]
    labels = [voice.say(f"table.{name}") for name in ("foundations", "stock", "waste")]
    foundations, stock, waste = (label.ljust(max(map(len, labels)) + 1) for label in labels)
    lines = [
        Text.assemble(foundations, *tops),
        Text.assemble(stock, f"{len(view.stock):>4}   ", (pass_label(view, voice), "dim")),
        Text.assemble(
            waste, *fan, ("  " + voice.say("table.count", n=len(view.waste)) if view.waste else "", "dim")
        ),
        Text(),
        _row(Text(f"{number:>4}", "dim") for number in COLUMNS),
        *(_row(row) for row in zip_longest(*piles, fillvalue=Text())),
    ]
    for line in lines:
        line.rstrip()
    return Text("\n").join(lines)


def _cell(card: Card, voice: Voice, highlight: Highlight | None) -> Text:
    """Five characters: a sign, the card, a sign."""
    if card is UNSEEN:
        return Text(" ### " if voice.style == "ascii" else " ░░░ ", "dim")
    signs = _SIGNS.get(highlight, "  ")
    style = (RED_CARD if card.red else BLACK_CARD) + (" reverse" if highlight == "moved" else "")
    name = voice.word(card)
    return Text.assemble(" " * (3 - len(name)), signs[0], (name, style), signs[1])


def _row(cells: Iterable[Text]) -> Text:
    return Text().join(cell + " " * (_CELL - len(cell)) for cell in cells)
