"""The table as lines of text. It is drawn from the player's view, so it cannot show a hidden card."""

from collections.abc import Iterable
from itertools import zip_longest

from rich.text import Text

from tutor.rules import COLUMNS, UNSEEN, Card, Layout, View, card_of
from tutor.script import Step
from tutor.text import Message, Voice
from tutor.text.cards import spell_suit
from tutor.ui.render.printer import BLACK_CARD, RED_CARD, prose

_CELL = 7
# Signs to the left and right of a card, so that colour is never the only cue.
MOVED, SHOWN = "[]", "**"
Emphasis = dict[Card, str]


def emphasis_of(step: Step | None) -> Emphasis:
    """The card that the step moved, and the playable card that it showed."""
    if not step or not step.move:
        return {}
    cards = dict.fromkeys(step.shows[-1:], SHOWN) | {step.move.card: MOVED}
    return {card: signs for card, signs in cards.items() if card.known}


def draw_table(view: View, voice: Voice, emphasis: Emphasis | None = None) -> Text:
    if voice.style == "words":
        return prose("\n".join(spoken_piles(view, voice)), voice)

    def cell(card: Card) -> Text:
        return _cell(card, voice, emphasis or {})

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


def _cell(card: Card, voice: Voice, emphasis: Emphasis) -> Text:
    """Five characters: a sign, the card, a sign."""
    if card is UNSEEN:
        return Text(" ### " if voice.style == "ascii" else " ░░░ ", "dim")
    signs = emphasis.get(card, "  ")
    style = (RED_CARD if card.red else BLACK_CARD) + (" reverse" if signs == MOVED else "")
    name = voice.word(card)
    return Text.assemble(" " * (3 - len(name)), signs[0], (name, style), signs[1])


def _row(cells: Iterable[Text]) -> Text:
    return Text().join(cell + " " * (_CELL - len(cell)) for cell in cells)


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
