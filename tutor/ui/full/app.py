"""The full-screen program: its screens, its language and its colours."""

import os
from dataclasses import replace
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.reactive import Reactive
from textual.screen import Screen
from textual.theme import Theme

from tutor.disk.store import Progress
from tutor.text import Voice
from tutor.ui.full.looks import PALETTES, Look, named_colours, textual_theme
from tutor.ui.full.screens.base import Page
from tutor.ui.render.printer import other_language


class TutorApp(App[None], inherit_bindings=False):
    """Shows the given screen first. Without `progress` it remembers nothing and has no course to go to."""

    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    ansi_theme_dark = Reactive(named_colours("dark"), init=False)
    ansi_theme_light = Reactive(named_colours("light"), init=False)

    def __init__(self, first: Page, voice: Voice, progress: Progress | None = None, theme: str = "") -> None:
        colour = not os.environ.get("NO_COLOR")
        if colour:
            os.environ.pop("NO_COLOR", None)  # an empty one does not count, but Textual would take it
        saved = progress.theme if progress and progress.theme in PALETTES else _terminal_theme()
        self.look = Look(theme or saved, voice.style == "ascii", colour)
        self.first, self.voice, self.progress = first, voice, progress
        # With the terminal's own colours, Textual leaves all colour out instead of turning it grey.
        super().__init__(ansi_color=not colour)
        for name in PALETTES:
            self.register_theme(textual_theme(name))
        self.set_reactive(App.theme, self.look.theme)
        self.set_class(self.look.ascii_only, "ascii", update=False)

    def get_theme(self, theme_name: str) -> Theme:
        """Ours from the very start: setting a theme afterwards has all styles parsed a second time."""
        return textual_theme(self.look.theme)

    def get_default_screen(self) -> Screen[None]:
        return self.first

    def press(self, key: str) -> None:
        """The keys that work on every screen."""
        if key == "q":
            self.exit()
        elif key == "l":
            self.voice = other_language(self.voice)
        elif key == "t":
            self.look = replace(self.look, theme="light" if self.look.theme == "dark" else "dark")
            self.theme = self.look.theme
            if self.progress:
                self.progress.keep_theme(self.theme)
        if isinstance(self.screen, Page):
            self.screen.draw()

    def open_course(self) -> None:
        from tutor.ui.full.screens.home import CourseScreen

        if self.progress:
            self.turn_to(CourseScreen(self.progress))

    def turn_to(self, page: Page) -> None:
        """The first screen cannot be taken away, so it lies idle below the others."""
        if self.screen is self.first:
            self.push_screen(page)
        else:
            self.switch_screen(page)


def _terminal_theme() -> str:
    """Some terminals say in COLORFGBG that their background is white."""
    return "light" if os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15") else "dark"
