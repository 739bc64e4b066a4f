"""What all screens share: a header, a footer with the keys that apply now, and a least size."""

from collections.abc import Callable, Iterator
from typing import cast

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from tutor.play.actions import ACTIONS, Action, by_name
from tutor.text import Voice
from tutor.ui.full.app import TutorApp
from tutor.ui.full.bars import Bar, Offer

MIN_WIDTH, MIN_HEIGHT = 72, 24


class BaseScreen(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self.header, self.footer, self._too_small = Bar("header"), Bar("footer"), Static(id="too-small")
        # How this screen does the actions that are left to a front end, by their names.
        self.own: dict[str, Callable[[str], object]] = {
            "language": self.switch_language,
            "theme": self._switch_theme,
            "quit": self.quit,
        }

    @property
    def tutor(self) -> TutorApp:
        return cast(TutorApp, self.app)

    @property
    def voice(self) -> Voice:
        return self.tutor.voice

    def body(self) -> Iterator[Widget]:
        """The widgets between header and footer."""
        raise NotImplementedError

    def draw(self) -> None:
        """Bring every widget up to date."""
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    async def take(self, event: events.Key | events.Paste) -> None:
        if isinstance(event, events.Paste):
            await self.paste(event.text)
        elif event.key in ("ctrl+c", "ctrl+q"):
            self.quit("")
        else:
            await self.take_key(event)

    async def take_key(self, event: events.Key) -> None:
        self.press(event.key)

    async def paste(self, text: str) -> None:
        """Take pasted text. A screen on which nothing can be typed ignores it."""

    def come_back(self) -> None:
        """Catch up with other windows, when the player has returned to this one."""

    def quit(self, _: str) -> None:
        self.app.exit()

    def switch_language(self, lang: str) -> None:
        self.tutor.voice = self.voice.switched(lang.lower())
        self.draw()

    def _switch_theme(self, _: str) -> None:
        self.tutor.switch_theme()
        self.draw()

    def compose(self) -> ComposeResult:
        yield from (self.header, *self.body(), self.footer, self._too_small)

    def on_resize(self) -> None:
        width, height = self.app.size
        self._too_small.display = width < MIN_WIDTH or height < MIN_HEIGHT
        sizes = {"width": width, "height": height, "min_width": MIN_WIDTH, "min_height": MIN_HEIGHT}
        self._too_small.update(Text(self.voice.say("player.too-small", **sizes)))
        self.draw()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # they are up to date, and working them out again delays the screen
        self.draw()

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            self.app.simulate_key(key)

    def offer(self, action: Action | str, keys: str = "") -> Offer:
        """The footer's entry for an action, under its first key unless others are given."""
        action = by_name(ACTIONS, action) if isinstance(action, str) else action
        return Offer(keys or action.listed_keys[0], action.text("label", self.voice))

    def key(self, keys: str, code: str) -> Offer:
        """The footer's entry for keys that belong to no action."""
        return Offer(keys, self.voice.say(code))

    def show_header(self, title: Text, status: str = "") -> None:
        """Show the title and the status, after the program's name if there is room for it."""
        name = Text.assemble((" Klondike Tutor  ", "bold yellow"), title)
        if name.cell_len + cell_len(status) + 3 > self.app.size.width:
            name = Text.assemble(" ", title)
        self.header.show(name, Text(f"{status} "))
