"""Painting cards over each other on a grid of characters, in any size and look."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from tutor.present.scene import Highlight
from tutor.rules import Card
from tutor.text import Voice
from tutor.text.cards import spell_suit
from tutor.ui.full import looks
from tutor.ui.full.looks import Frame, Look


@cache
def ink(colour: str, ground: str, bold: bool = False) -> Style:
    return Style(color=colour, bgcolor=ground, bold=bold)


class Canvas:
    """Every character is one cell wide. What falls outside is dropped."""

    def __init__(self, width: int, height: int, ground: Style) -> None:
        self.width = width
        self._letters = [[" "] * width for _ in range(height)]
        self._styles = [[ground] * width for _ in range(height)]

    def write(self, x: int, y: int, text: str, style: Style) -> None:
        if 0 <= y < len(self._letters) and 0 <= x < self.width:
            text = text[: self.width - x]
            self._letters[y][x : x + len(text)] = text
            self._styles[y][x : x + len(text)] = [style] * len(text)

    def strips(self) -> list[Strip]:
        rows = zip(self._letters, self._styles, strict=True)
        return [Strip(_segments("".join(letters), styles), self.width) for letters, styles in rows]


def _segments(text: str, styles: list[Style]) -> Iterator[Segment]:
    start = 0
    for _, run in groupby(styles, key=id):  # `ink` is cached, and comparing styles is slow
        end = start + len(list(run))
        yield Segment(text[start:end], styles[start])
        start = end


class CardSize(NamedTuple):
    width: int
    height: int
    gap: int


SIZES = (CardSize(9, 7, 2), CardSize(7, 5, 2), CardSize(7, 5, 1), CardSize(5, 4, 1))  # the largest first
_NARROW = SIZES[-1].width
_BLANK, _EDGED = Frame("   ", "   ", "   "), Frame("▔▔▔", "   ", "   ")

# The five rows of pips on a large card, by rank. Each digit says how many stand in that row.
_PIPS = ("00100", "10001", "10101", "20002", "20102", "20202", "21202", "21212", "22122", "22222")
_PIP_ROWS = ("", "{0}", "{0}   {0}")


@dataclass(frozen=True, slots=True)
class Brush:
    canvas: Canvas
    size: CardSize
    look: Look
    voice: Voice

    def face(self, x: int, y: int, card: Card, highlight: Highlight | None = None, under: int = 0) -> None:
        """Paint a face-up card. `under` is the number of cards that lie on it."""
        width, height, _ = self.size
        ground = (
            looks.TINTS[highlight] if highlight else looks.SHADES[(under - 1) % 2] if under else looks.FACE
        )
        style = ink(looks.RED_INK if card.red else looks.BLACK_INK, ground, bold=True)
        self._box(x, y, _BLANK if self.look.flat else self.look.outline, ink(looks.EDGE, ground))
        name = self.voice.word(card)
        inset = int(width > _NARROW or len(name) < 3)
        self.canvas.write(x + inset, y, name, style)
        if highlight:
            sign = ink(looks.BLACK_INK, ground, bold=True) + Style(reverse=not self.look.colour)
            self.canvas.write(x + width - 1 - (width > _NARROW), y, self.look.sign(highlight), sign)
        if under:
            return
        if width > _NARROW:
            self.canvas.write(x + width - 1 - len(name), y + height - 1, name, style)
        for row, text in enumerate(self._picture(card), y + 1):
            self._centre(x, row, text, style)

    def back(self, x: int, y: int, label: str = "", row: int = 0, highlight: Highlight | None = None) -> None:
        """Paint a face-down card, with a label in the given row."""
        width, height, _ = self.size
        pattern, weave = ink(looks.BACK_PATTERN, looks.BACK), self.look.either("░", "#")
        self._box(x, y, _EDGED if self.look.flat else self.look.outline, pattern)
        for line in range(y + 1 if self.look.flat else y, y + height - 1):
            self._centre(x, line, weave * (width - 2), pattern)
        if label:
            self._centre(x, y + row, label.center(width - 2), ink(looks.BACK_INK, looks.BACK, bold=True))
        self._badge(x, y, highlight)

    def slot(self, x: int, y: int, label: str = "", highlight: Highlight | None = None) -> None:
        palette = self.look.palette
        self._box(x, y, self.look.outline, ink(palette.slot, palette.felt))
        self._centre(x, y + (self.size.height - 1) // 2, label, ink(palette.on_felt, palette.felt))
        self._badge(x, y, highlight)

    def caption(self, x: int, y: int, text: str, strong: bool = False) -> None:
        palette = self.look.palette
        colour = looks.TINTS["moved"] if strong else palette.on_felt
        self.canvas.write(x, y, text, ink(colour, palette.felt, bold=strong))

    def banner(self, y: int, text: str) -> None:
        width, style = len(text) + 8, ink(looks.BLACK_INK, looks.TINTS["moved"], bold=True)
        for row, line in enumerate(("", text, ""), y):
            self.canvas.write((self.canvas.width - width) // 2, row, line.center(width), style)

    def _badge(self, x: int, y: int, highlight: Highlight | None) -> None:
        if highlight:
            self._centre(
                x,
                y,
                f" {self.look.sign(highlight)} ",
                ink(looks.BLACK_INK, looks.TINTS[highlight], bold=True),
            )

    def _picture(self, card: Card) -> list[str]:
        """The rows between the card's top and bottom."""
        rows = self.size.height - 2
        suit = spell_suit(card.suit, self.voice.lang, self.voice.style) if card.known else "?"
        if rows == len(_PIPS[0]) and card.known:
            if card.rank <= len(_PIPS):
                return [_PIP_ROWS[int(count)].format(suit) for count in _PIPS[card.rank - 1]]
            top, middle, bottom = self.look.outline
            court = (
                f"{middle[0]}{text}{middle[2]}"
                for text in (f"{suit}  ", f" {self.voice.word(card)[0]} ", f"  {suit}")
            )
            return [_stretch(top, 5), *court, _stretch(bottom, 5)]
        return [suit if row == rows // 2 else "" for row in range(rows)]

    def _box(self, x: int, y: int, frame: Frame, style: Style) -> None:
        width, height, _ = self.size
        for line, row in enumerate((frame.top, *[frame.middle] * (height - 2), frame.bottom), y):
            self.canvas.write(x, line, _stretch(row, width), style)

    def _centre(self, x: int, y: int, text: str, style: Style) -> None:
        self.canvas.write(x + (self.size.width - len(text)) // 2, y, text, style)


def _stretch(row: str, width: int) -> str:
    return row[0] + row[1] * (width - 2) + row[2]
