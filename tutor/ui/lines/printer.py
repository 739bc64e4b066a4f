"""Printing line by line: blocks, tables, and the place of a problem in its file."""

import re

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from tutor.present.blocks import Block, Paragraph, Run, paragraph
from tutor.present.commentary import Story
from tutor.present.scene import bare_scene
from tutor.rules import Table
from tutor.script import Source, Span
from tutor.text import Voice, printable
from tutor.ui.rich_text import draw_block, draw_table

_READING_WIDTH = 100


class Printer:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        # A screen reader pauses at each line's end, so its paragraphs stay whole.
        self.console = Console(markup=False, emoji=False, highlight=False, soft_wrap=voice.style == "words")
        self.console.width = min(self.console.width, _READING_WIDTH)

    def show(self, *blocks: Block | Text) -> None:
        """Print each block that is not empty, with a blank line after it."""
        for block in filter(None, blocks):
            drawn = block if isinstance(block, Text) else draw_block(block, self.voice, self.console.width)
            self.console.print(drawn, end="\n\n")

    def show_story(self, story: Story, table: Text | None = None) -> None:
        """Print a stop with its commentary. `table` replaces the drawing of its table."""
        table = draw_table(story.scene, self.voice) if table is None else table
        self.show(self._titled(story.section), story.heading, table, *map(self._titled, story.commentary))
        if self.voice.style == "words" or story.scene.piles or story.scene.arrows:  # a card has its own sign
            self.show(story.pointed)

    def say(self, code: str, /, **facts: object) -> None:
        self.show(paragraph(self.voice.say(code, **facts)))

    def _titled(self, block: Paragraph) -> Paragraph:
        """Set section headings off with signs or words, since colour alone would not."""
        pattern = (
            self.voice.say("table.spoken-section", name="{}") if self.voice.style == "words" else "== {} =="
        )
        return [Run(pattern.format(run.text), "strong") if run.role == "section" else run for run in block]


_MARGIN = " " * 4
_SHOWN = 68  # characters of a long line, so that the excerpt fits 80 columns
_REST_OF_LINE = re.compile(r"[^\r\n]*")


def excerpt_lines(source: Source, span: Span) -> list[str]:
    """The offending line, and below it a pointer to the place."""
    reach = 2 * _SHOWN  # a whole game may stand on one line
    before = source.text[max(0, span.start - min(span.column - 1, reach)) : span.start]
    found = _REST_OF_LINE.match(source.text, span.start, span.start + reach)
    rest = found[0].rstrip() if found else ""
    if not (before + rest).strip():
        return []
    if len(before) > _SHOWN // 2 and len(before + rest) > _SHOWN:
        before = "..." + before[-_SHOWN // 2 :]
    if len(before + rest) > _SHOWN:
        rest = rest[: _SHOWN - len(before) - 3] + "..."
    before, rest = printable(before), printable(rest)
    pointer = " " * cell_len(before) + "^" * max(1, cell_len(rest[: span.end - span.start]))
    return [f"{span.line:>6} | {before}{rest}", f"{'':>6} | {pointer}"]


def table_block(table: Table, voice: Voice) -> Text:
    return Text("\n").join(
        line and Text(_MARGIN) + line for line in draw_table(bare_scene(table.view()), voice).split()
    )
