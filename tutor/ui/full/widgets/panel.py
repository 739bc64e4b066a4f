"""The words beside the table."""

from rich.text import Text
from textual.widgets import Static

from tutor.study.presenter.blocks import Block, Paragraph, Run, lines, paragraph
from tutor.study.presenter.display import Display
from tutor.text import Voice
from tutor.ui.full.widgets.scroll import Scroll
from tutor.ui.render.text import draw_blocks

_MARGINS = 5  # of a note: padding, border and scroll bar


class Panel(Scroll):
    """What answers the player or asks something of them stands first, so that it is never out of sight."""

    def __init__(self) -> None:
        self._parts = {name: Static(id=name) for name in ("notes", "task", "stock", "story", "review")}
        super().__init__(*self._parts.values())
        self._laid_out = False

    @property
    def has_unread(self) -> bool:
        """Whoever presses a key before the text is even on the screen does not mean to read it."""
        return self._laid_out and self.scroll_y < self.max_scroll_y

    def show(self, display: Display, voice: Voice, width: int, status: str = "") -> None:
        """`status` is the screen's own remark, such as that a search is running."""
        story = display.story
        # The review of one's own game is long, and follows the news that the game is over.
        late = display.own_game and display.reviewed
        your_move = paragraph(voice.say("player.your-move") if display.asked else "", "section")
        parts: dict[str, list[Block]] = {
            "notes": [*([] if late else display.notes), paragraph(status, "aside")],
            "task": [lines(your_move, display.task), _aside(display.how_to_move), display.ending],
            "stock": [*display.stock],
            "story": [
                lines(story.section, story.heading),
                display.summary,
                *story.commentary,
                *map(_aside, display.directions),
            ],
            "review": display.notes if late else [],
        }
        for name, blocks in parts.items():
            self._fill(self._parts[name], draw_blocks(blocks, voice, width - _MARGINS))
        self._parts["notes"].set_classes(display.tones)

    def _fill(self, part: Static, text: Text) -> None:
        if text != part.content:
            part.update(text)
            self.scroll_home(animate=False, immediate=True)
            self._laid_out = False
            self.call_after_refresh(setattr, self, "_laid_out", True)
        part.display = bool(text)


def _aside(block: Paragraph) -> Paragraph:
    return [Run(run.text, "aside") for run in block]
