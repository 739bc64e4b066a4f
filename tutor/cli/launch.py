"""Choosing between the full screen and the line player, and the options that have a say in it."""

import os
import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.options import describe, given
from tutor.cli.output import Output

if TYPE_CHECKING:
    from tutor.disk.store import Progress
    from tutor.study.session import Session
    from tutor.ui.full.screens.base import Page


class Theme(StrEnum):
    DARK = "dark"
    LIGHT = "light"


Plain = Annotated[bool, typer.Option("--plain", help=describe("player.opt-plain"))]
ScreenReader = Annotated[bool, typer.Option("--screen-reader", help=describe("player.opt-screen-reader"))]
ThemeName = Annotated[
    Theme | None, typer.Option("--theme", case_sensitive=False, help=describe("player.opt-theme"))
]


def on_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def wants_full_screen(ctx: typer.Context) -> bool:
    if given(ctx, "plain") or given(ctx, "screen_reader"):
        return False
    # Textual draws on standard error.
    return on_terminal() and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"


def run_player(ctx: typer.Context, out: Output, session: "Session | None") -> None:
    """Without a session, the course comes first."""
    from tutor.disk.store import Progress

    progress = (session and session.progress) or Progress()
    if wants_full_screen(ctx):
        from tutor.ui.full.app import TutorApp

        app = TutorApp(_first_screen(session, progress), out.voice, progress, str(given(ctx, "theme") or ""))
        app.run()
        raise typer.Exit(app.return_code or 0)

    from tutor.ui.lines.menu import choose_game
    from tutor.ui.lines.player import LinePlayer

    if session := session or choose_game(progress, out.printer):
        LinePlayer(session, out.printer).run()


def _first_screen(session: "Session | None", progress: "Progress") -> "Page":
    if session:
        from tutor.ui.full.screens.game import GameScreen

        return GameScreen(session)
    from tutor.ui.full.screens.home import CourseScreen

    return CourseScreen(progress)
