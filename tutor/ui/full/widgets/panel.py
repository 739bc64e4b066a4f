"""The words beside the table."""

from rich.text import Text
from textual.widgets import Static

from tutor.study.presenter.blocks import paragraph
from tutor.study.presenter.display import Display
from tutor.text import Voice
from tutor.ui.full.widgets.scroll import Scroll
from tutor.ui.render.text import draw_blocks

_MARGINS = 5  # of a note: padding, border and scroll bar


class Panel(Scroll):
    def __init__(self) -> None:
        self._parts = {name: Static(id=name) for name in ("notes", "task", "stock", "story", "review")}
        super().__init__(*self._parts.values())
        self._laid_out = False

    @property
    def has_unread(self) -> bool:
        """Whether there is more text below. Not before it is laid out: then the player is skimming."""
        return self._laid_out and self.scroll_y < self.max_scroll_y

    def show(self, display: Display, voice: Voice, width: int, status: str = "") -> None:
        """Show a display's texts. `status` is the screen's own remark, such as that a search is running."""
        parts = display.parts(voice)
        parts["notes"] = [*parts["notes"], paragraph(status, "aside")]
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
