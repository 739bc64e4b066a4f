"""A grid of characters on which cards are laid over each other."""

from collections.abc import Iterator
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
