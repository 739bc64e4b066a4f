"""Choosing between the full screen and the line player, and the options that have a say in it."""

import os
import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tutor.cli.options import describe
from tutor.cli.output import Output

if TYPE_CHECKING:
    from tutor.play.menu import Menu
    from tutor.play.session import Session
    from tutor.script.saving import GameFile
    from tutor.ui.full.app import TutorApp
    from tutor.ui.full.screen import BaseScreen


class ThemeChoice(StrEnum):
    DARK = "dark"
    LIGHT = "light"


Plain = Annotated[bool, typer.Option("--plain", help=describe("player.opt-plain"))]
ScreenReader = Annotated[bool, typer.Option("--screen-reader", help=describe("player.opt-screen-reader"))]
ThemeName = Annotated[
    ThemeChoice | None,
    typer.Option("--theme", metavar="dark|light", case_sensitive=False, help=describe("player.opt-theme")),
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
    from tutor.play.menu import Menu
    from tutor.record.storage import RecordFile
    from tutor.script import bundled_course

    return Menu(bundled_course(), RecordFile())


def run_player(out: Output, menu: "Menu", session: "Session | None" = None) -> None:
    """Play in the front end that suits the terminal. Without a session, the home screen comes first."""
    from tutor.play.menu import NewLesson

    if wants_full_screen(out):
        from tutor.ui.full.app import TutorApp

        theme = out.given("theme")
        app = TutorApp(_screen(menu, session), out.voice, menu.record, theme, home=lambda: _screen(menu))
        chosen = _run(app)
        out.voice = app.voice
    else:
        from tutor.ui.lines.menu import choose_game
        from tutor.ui.lines.player import LinePlayer

        chosen = session or choose_game(menu, out.printer)
        if chosen and not isinstance(chosen, NewLesson):
            LinePlayer(chosen, out.printer).run()
    if isinstance(chosen, NewLesson):
        _write_new_lesson(out)


def run_editor(out: Output, game_file: "GameFile", at: int | None = 0) -> None:
    from tutor.authoring.edit_text import rescue_typed
    from tutor.authoring.editing import Editing
    from tutor.authoring.recovery import recovering
    from tutor.play.session import Session

    editing = Editing(game_file, out.voice.reading[0])
    editing.cursor.go(at)
    session = Session(editing, opening=editing.greeting())
    with recovering(game_file, lambda news: out.line(out.voice.word(news)), lambda: rescue_typed(editing)):
        if wants_full_screen(out):
            from tutor.ui.full.app import TutorApp
            from tutor.ui.full.editor_screen import EditorScreen

            _run(TutorApp(EditorScreen(session, editing), out.voice, session.record, out.given("theme")))
        else:
            from tutor.ui.lines.editor import LineEditor

            LineEditor(session, editing, out.printer).run()


def _write_new_lesson(out: Output) -> None:
    from tutor.authoring.new_file import unsaved_lesson
    from tutor.cli.game_argument import as_typed

    game_file = unsaved_lesson(out.voice)
    run_editor(out, game_file)
    if os.path.lexists(file := game_file.path):
        out.line(out.voice.say("editor.go-on", file=file, argument=as_typed(file)))


def _run(app: "TutorApp") -> Any:
    """Run the full screen, and return the entry with which its home screen was left, if any."""
    chosen = app.run()
    if app.return_code:
        raise typer.Exit(app.return_code)
    return chosen


def _screen(menu: "Menu", session: "Session | None" = None) -> "BaseScreen":
    if session:
        from tutor.ui.full.game_screen import GameScreen

        return GameScreen(session)
    from tutor.ui.full.menu_screens import HomeScreen

    return HomeScreen(menu)
