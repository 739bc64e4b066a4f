"""A grid of characters on which cards are laid over each other."""

from functools import cache
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip


@cache
def ink(colour: str, ground: str, bold: bool = False) -> Style:
    return Style(color=colour, bgcolor=ground, bold=bold)


class Canvas:
    """Every character is one cell wide. What falls outside is dropped."""

    def __init__(self, width: int, height: int, ground: Style) -> None:
        self.width = width
        self.rows = [[(" ", ground)] * width for _ in range(height)]

    def write(self, x: int, y: int, text: str, style: Style) -> None:
        if 0 <= y < len(self.rows) and 0 <= x < self.width:
            text = text[: self.width - x]
            self.rows[y][x : x + len(text)] = [(letter, style) for letter in text]

    def strips(self) -> list[Strip]:
        return [Strip(_segments(row), self.width) for row in self.rows]


def _segments(row: list[tuple[str, Style]]) -> list[Segment]:
    runs = (list(cells) for _, cells in groupby(row, key=lambda cell: id(cell[1])))
    return [Segment("".join(letter for letter, _ in run), run[0][1]) for run in runs]
