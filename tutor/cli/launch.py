"""Choosing between the full screen and the line player, and the options that have a say in it."""

import os
import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.options import describe
from tutor.cli.output import Output

if TYPE_CHECKING:
    from tutor.study.menu import Menu
    from tutor.study.session import Session
    from tutor.ui.full.screens.base import BaseScreen


class ThemeChoice(StrEnum):
    DARK = "dark"
    LIGHT = "light"


Plain = Annotated[bool, typer.Option("--plain", help=describe("player.opt-plain"))]
ScreenReader = Annotated[bool, typer.Option("--screen-reader", help=describe("player.opt-screen-reader"))]
ThemeName = Annotated[
    ThemeChoice | None, typer.Option("--theme", case_sensitive=False, help=describe("player.opt-theme"))
]


def on_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def wants_full_screen(out: Output) -> bool:
    if out.given("plain") or out.given("screen_reader"):
        return False
    # Textual draws on standard error.
    return on_terminal() and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"


def home_menu() -> "Menu":
    """The bundled course, with the user's saved progress."""
    from tutor.record.storage import RecordFile
    from tutor.script import bundled_course
    from tutor.study.menu import Menu

    return Menu(bundled_course(), RecordFile())


def run_player(out: Output, menu: "Menu", session: "Session | None" = None) -> None:
    """Without a session, the menu comes first."""
    if wants_full_screen(out):
        from tutor.ui.full.app import TutorApp

        theme = out.given("theme")
        app = TutorApp(_screen(menu, session), out.voice, menu.record, theme, home=lambda: _screen(menu))
        app.run()
        raise typer.Exit(app.return_code or 0)

    from tutor.ui.lines.menu import choose_game
    from tutor.ui.lines.player import LinePlayer

    if session := session or choose_game(menu, out.printer):
        LinePlayer(session, out.printer).run()


def _screen(menu: "Menu", session: "Session | None" = None) -> "BaseScreen":
    if session:
        from tutor.ui.full.screens.game import GameScreen

        return GameScreen(session)
    from tutor.ui.full.screens.home import HomeScreen

    return HomeScreen(menu)
