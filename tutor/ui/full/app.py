"""The full-screen program: its language, its colours, and the one way by which keys reach its screens."""

import os
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Protocol, cast

from textual import events
from textual.app import App
from textual.reactive import Reactive
from textual.screen import Screen
from textual.theme import Theme

from tutor.record.database import Record
from tutor.text import Voice
from tutor.ui.full.looks import PALETTES, Look, named_colours, textual_theme


class _Listener(Protocol):
    async def take(self, event: events.Key | events.Paste) -> None: ...
    def come_back(self) -> None: ...


class TutorApp(App[object], inherit_bindings=False):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False

    ansi_theme_dark = Reactive(named_colours("dark"), init=False)
    ansi_theme_light = Reactive(named_colours("light"), init=False)

    def __init__(
        self,
        first: Screen[None],
        voice: Voice,
        record: Record,
        theme: str = "",
        home: Callable[[], Screen[None]] | None = None,
    ) -> None:
        """Start at the screen `first`. `home` makes the home screen, whenever the player goes there."""
        colour = not os.environ.get("NO_COLOR")
        if colour:
            os.environ.pop("NO_COLOR", None)  # an empty one does not count, but Textual would take it
        saved = record.setting("theme")
        saved = saved if saved in PALETTES else _terminal_theme()
        self.look = Look(theme or saved, voice.style == "ascii", colour)
        self.first, self.voice, self.record, self.home = first, voice, record, home
        self._turning: Awaitable[object] | None = None
        # With the terminal's own colours, Textual leaves all colour out instead of turning it grey.
        super().__init__(ansi_color=not colour)
        for name in PALETTES:
            self.register_theme(textual_theme(name))
        self.set_reactive(App.theme, self.look.theme)
        self.set_class(self.look.ascii_only, "ascii", update=False)

    def get_theme(self, theme_name: str) -> Theme:
        """Always our own theme, since setting one after the start would have all styles parsed again."""
        return textual_theme(self.look.theme)

    def get_default_screen(self) -> Screen[None]:
        return self.first

    async def on_event(self, event: events.Event) -> None:
        """Handle each key, with any change of screen, before the next one.

        Textual would queue them all with the screen that is on top when they arrive.
        """
        if self.return_code is not None and isinstance(event, events.InputEvent | events.Paste):
            return  # typed ahead of the key that ended the program
        if self._turning and isinstance(event, events.InputEvent | events.Paste):
            turning, self._turning = self._turning, None
            await turning
        if isinstance(event, events.Key | events.Paste):
            await cast(_Listener, self.screen).take(event)
        else:
            await super().on_event(event)

    def on_app_focus(self) -> None:
        cast(_Listener, self.screen).come_back()

    def turn_to(self, screen: Screen[None]) -> None:
        """Replace the present screen. The first one cannot be removed, so it stays idle below the others."""
        self._turning = self.push_screen(screen) if self.screen is self.first else self.switch_screen(screen)

    def go_home(self) -> None:
        if self.home:
            self.turn_to(self.home())

    def lay_over(self, screen: Screen[None]) -> None:
        self._turning = self.push_screen(screen)

    def take_away(self) -> None:
        self._turning = self.pop_screen()

    def switch_theme(self) -> None:
        self.look = replace(self.look, theme="light" if self.look.theme == "dark" else "dark")
        self.theme = self.look.theme
        self.record.keep_setting("theme", self.theme)


def _terminal_theme() -> str:
    """The theme that suits the terminal. Some say in COLORFGBG that their background is white."""
    return "light" if os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15") else "dark"
