"""What all screens share: a header, a footer with the keys that apply now, and a least size."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.scrollbar import ScrollBarRender
from textual.widget import Widget
from textual.widgets import Static

from tutor.text import Voice
from tutor.ui.full.widgets.bars import Bar, Offer

if TYPE_CHECKING:
    from tutor.ui.full.app import TutorApp

MIN_WIDTH, MIN_HEIGHT = 72, 24
HELP, QUIT = Offer("question_mark", "keys.help"), Offer("q", "keys.quit")


class _WholeCells(ScrollBarRender):
    """Needs no block characters."""

    VERTICAL_BARS = [" "] * len(ScrollBarRender.VERTICAL_BARS)


def plain_scrollbar(widget: Widget) -> None:
    widget.vertical_scrollbar.renderer = _WholeCells  # type: ignore[misc]


class Scroll(VerticalScroll, can_focus=False):
    """The keys stay with the screen, which says what they scroll."""

    def on_mount(self) -> None:
        plain_scrollbar(self)


class Page(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""

    @property
    def tutor(self) -> "TutorApp":
        return cast("TutorApp", self.app)

    @property
    def voice(self) -> Voice:
        return self.tutor.voice

    def body(self) -> Iterator[Widget]:
        """The widgets between header and footer."""
        yield from ()

    def draw(self) -> None:
        """Bring every widget up to date."""

    def compose(self) -> ComposeResult:
        yield Bar("header")
        yield from self.body()
        yield Bar("footer")
        yield Static(id="too-small")

    def on_resize(self) -> None:
        width, height = self.app.size
        notice = self.query_one("#too-small", Static)
        notice.display = width < MIN_WIDTH or height < MIN_HEIGHT
        sizes = {"width": width, "height": height, "min_width": MIN_WIDTH, "min_height": MIN_HEIGHT}
        notice.update(Text(self.voice.say("player.too-small", **sizes)))
        self.draw()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # they are up to date, and working them out again delays the screen
        self.draw()

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            self.app.simulate_key(key)

    def show_header(self, title: Text, status: str = "") -> None:
        """The program's name gives way to a long title."""
        name = Text.assemble((" Klondike Tutor  ", "bold yellow"), title)
        if name.cell_len + cell_len(status) + 3 > self.app.size.width:
            name = Text.assemble(" ", title)
        self.query_one("#header", Bar).show(name, Text(f"{status} "))

    def show_footer(self, offers: list[Offer], always: tuple[Offer, ...] = (HELP, QUIT)) -> None:
        self.query_one("#footer", Bar).offer(offers, always, self.voice)
