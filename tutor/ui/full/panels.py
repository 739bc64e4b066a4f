"""The panels that scroll beside the table: the commentary, and the list of moves."""

from rich.style import Style
from rich.text import Text
from textual import events
from textual.containers import VerticalScroll
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.scrollbar import ScrollBarRender
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from tutor.play.session import Session
from tutor.present.blocks import paragraph
from tutor.present.display import Display
from tutor.present.move_list import Listing, MoveRow, listing, move_row
from tutor.text import Voice
from tutor.ui.full.looks import Look
from tutor.ui.rich_text import draw_blocks, prose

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


_MARK_STYLES = {"good": "green", "dubious": "yellow", "mistake": "red", "blunder": "red"}
_MAX_INDENT = 6


class MoveList(ScrollView, can_focus=False):
    """The list of moves. It words only the rows that are in sight."""

    ALLOW_SELECT = False

    class Chosen(events.Event):
        def __init__(self, row: int) -> None:
            super().__init__()
            self.row = row

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.listed = Listing([], 0)
        self._session, self._voice, self._look = session, Voice(), Look()
        self._strips: dict[MoveRow | None, Strip] = {}

    def on_mount(self) -> None:
        plain_scrollbar(self)

    def show(self, voice: Voice, look: Look) -> None:
        if (voice, look) != (self._voice, self._look):
            self._strips.clear()
        self.listed, self._voice, self._look = listing(self._session, voice.reading), voice, look
        self.virtual_size = Size(0, len(self.listed.rows))
        self._follow()
        self.refresh()

    def on_resize(self) -> None:
        self._strips.clear()
        self._follow()

    def _follow(self) -> None:
        self.scroll_to(y=max(0, self.listed.current - self.size.height // 2), animate=False, immediate=True)

    def render_line(self, y: int) -> Strip:
        index, rows = y + self.scroll_offset.y, self.listed.rows
        row = move_row(rows[index], self._session, self._voice) if index < len(rows) else None
        if row not in self._strips:
            style = Style(color=self._look.palette.text, bgcolor=self._look.palette.page)
            strip = Strip((self._draw(row) if row else Text()).render(self.app.console))
            self._strips[row] = strip.apply_style(style).adjust_cell_length(self.size.width, style)
        return self._strips[row]

    def _draw(self, row: MoveRow) -> Text:
        voice, look, quiet = self._voice, self._look, self._look.palette.quiet
        branch = (look.either("│", "|") + " ") * min(row.depth, _MAX_INDENT)
        if row.is_section:
            return Text.assemble(
                (f"   {branch}" if branch else " ", quiet), prose(row.text, voice, "bold yellow")
            )
        pointer = look.either(" ▶ ", " > ") if row.current else "   "
        text = Text.assemble((pointer, "yellow"), (branch and f"  {branch}", quiet))
        text += prose(row.text, voice, _MARK_STYLES.get(row.mark, ""))
        text.append(row.remark and f"  {row.remark}", quiet)
        if row.current:
            text.pad_right(self.size.width)
            text.stylize(f"bold on {look.palette.bar}")
        return text

    def on_click(self, event: events.Click) -> None:
        if offset := event.get_content_offset(self):
            self.post_message(self.Chosen(offset.y + self.scroll_offset.y))
