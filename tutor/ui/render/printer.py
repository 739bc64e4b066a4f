"""Printing line by line: a Rich console, and the voice in which to speak on it."""

from rich.console import Console
from rich.text import Text

from tutor.study.presenter.blocks import Block, Paragraph, Run, paragraph
from tutor.study.presenter.commentary import Story
from tutor.text import Voice
from tutor.ui.render.table import draw_table
from tutor.ui.render.text import draw_block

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
