"""Blocks as Rich text."""

from collections.abc import Iterable

from rich.text import Text

from tutor.rules.notation import cards_in_prose
from tutor.study.presenter.blocks import Block, Chart, Role, Shares
from tutor.text import Voice, printable, to_ascii
from tutor.ui.render.chart import draw_chart, draw_shares

# Black cards take the terminal's own colour, which reads on any background.
RED_CARD, BLACK_CARD = "bold red", "bold"

_STYLES: dict[Role, str] = {
    "plain": "",
    "strong": "bold",
    "quiet": "dim",
    "aside": "italic",
    "good": "bold green",
    "section": "bold yellow",
}


def draw_block(block: Block, voice: Voice, width: int = 78) -> Text:
    if isinstance(block, Chart):
        return draw_chart(block, voice, width)
    if isinstance(block, Shares):
        return draw_shares(block, voice, width)
    return Text().join(prose(text, voice, _STYLES[role]) for text, role in block)


def draw_blocks(blocks: Iterable[Block], voice: Voice, width: int = 78) -> Text:
    return Text("\n\n").join(draw_block(block, voice, width) for block in blocks if block)


def prose(text: str, voice: Voice, style: str = "") -> Text:
    """Any text, with its cards coloured. Nothing in it acts as markup or as a control code."""
    text = printable(text)
    spell = to_ascii if voice.style == "ascii" else str
    result, done = Text(style=style), 0
    for start, end, card in cards_in_prose(text):
        result.append(spell(text[done:start]))
        name = voice.word(card) if voice.style in ("ascii", "words") else text[start:end]
        result.append(name, RED_CARD if card.red else BLACK_CARD)
        done = end
    return result.append(spell(text[done:]))
