"""Scrolling, with a bar that needs no block characters."""

from textual.containers import VerticalScroll
from textual.scrollbar import ScrollBarRender
from textual.widget import Widget

_STEP = 3


class _WholeCells(ScrollBarRender):
    VERTICAL_BARS = [" "] * len(ScrollBarRender.VERTICAL_BARS)


def plain_scrollbar(widget: Widget) -> None:
    widget.vertical_scrollbar.renderer = _WholeCells  # type: ignore[misc]


class Scroll(VerticalScroll, can_focus=False):
    def on_mount(self) -> None:
        plain_scrollbar(self)

    def scroll_by(self, key: str) -> None:
        rows = self.scrollable_content_region.height if key.startswith("page") else _STEP
        self.scroll_relative(y=-rows if key.endswith("up") else rows, animate=False)
