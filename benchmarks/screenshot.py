"""Writes the README's picture of the full-screen player.

    python benchmarks/screenshot.py [FILE]

Rich's own export leaves seams between rows and takes its font from the web. Here each cell is placed by
itself, so the picture needs nothing but a monospaced font.
"""

import asyncio
import sys
from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path

from rich.color import Color
from rich.segment import Segment

import tutor
from tutor.play.activities.lesson import Lesson
from tutor.play.cursor import Cursor
from tutor.play.session import Session
from tutor.text import Voice
from tutor.ui.full.app import TutorApp
from tutor.ui.full.game_screen import GameScreen

COLUMNS, ROWS = 124, 34
CELL_WIDTH, CELL_HEIGHT, BASELINE = 9, 19, 14
# Block characters become rectangles, as shares of a cell: width, height and opacity.
BLOCKS = {"▔": (1, 0.1, 1), "▌": (0.5, 1, 1), "░": (1, 1, 0.3)}


async def screen_rows() -> list[list[Segment]]:
    """The sample game after move 10, with a full hint."""
    session = Session(Lesson(Cursor(tutor.load("sample"))))
    session.cursor.go(10)
    app = TutorApp(GameScreen(session), Voice("en", "symbols"), session.record, theme="dark")
    async with app.run_test(size=(COLUMNS, ROWS)) as pilot:
        await pilot.press("h", "h", "h")
        while session.pending:
            await pilot.pause(0.05)
        await pilot.pause(0.2)
        return [list(strip) for strip in app.screen._compositor.render_strips()]


def hex_of(colour: Color | None) -> str:
    return colour.get_truecolor().hex if colour else "none"


def shapes(segment: Segment, column: int, row: int) -> Iterator[tuple[int, str]]:
    """Each shape with its layer, since letters may reach into the next cell."""
    style = segment.style
    assert style is not None
    ink, ground = hex_of(style.color), hex_of(style.bgcolor)
    if style.reverse:
        ink, ground = ground, ink
    x, y = column * CELL_WIDTH, row * CELL_HEIGHT

    def box(left: float, cells: float, share: float, fill: str, opacity: float = 1) -> str:
        size = f'width="{cells * CELL_WIDTH:g}" height="{share * CELL_HEIGHT:g}"'
        return (
            f'<rect x="{left}" y="{y}" {size} fill="{fill}"' + f' opacity="{opacity}"' * (opacity < 1) + "/>"
        )

    yield 0, box(x, segment.cell_length, 1, ground)
    font = ' font-weight="bold"' * bool(style.bold) + ' font-style="italic"' * bool(style.italic)
    for kind, group in groupby(segment.text, lambda letter: letter if letter in (*BLOCKS, " ") else ""):
        text = "".join(group)
        if kind in BLOCKS:
            width, height, opacity = BLOCKS[kind]
            yield 1, box(x, width * len(text), height, ink, opacity)
        elif not kind:
            places = " ".join(str(x + n * CELL_WIDTH) for n in range(len(text)))
            yield 2, f'<text x="{places}" y="{y + BASELINE}" fill="{ink}"{font}>{escape(text)}</text>'
        x += len(text) * CELL_WIDTH


def svg(rows: list[list[Segment]]) -> str:
    found = []
    for row, segments in enumerate(rows):
        column = 0
        for segment in Segment.simplify(segments):
            found += shapes(segment, column, row)
            column += segment.cell_length
    body = "\n".join(shape for _, shape in sorted(found, key=lambda item: item[0]))
    width, height = COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}">
<title>The full-screen player: the sample game after move 10, with a hint</title>
<clipPath id="window"><rect width="{width}" height="{height}" rx="8"/></clipPath>
<g clip-path="url(#window)" shape-rendering="crispEdges" font-size="15"
 font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace">
{body}
</g>
</svg>
"""


if __name__ == "__main__":
    target = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent / "docs" / "screenshot.svg"
    target.write_text(svg(asyncio.run(screen_rows())), encoding="utf-8")
