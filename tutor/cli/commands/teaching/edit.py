"""`tutor edit`."""

import os
from typing import Annotated

import typer

from tutor.cli.game_argument import require_game_file
from tutor.cli.launch import Plain, ScreenReader, ThemeName, wants_full_screen
from tutor.cli.options import At, describe
from tutor.cli.output import Output
from tutor.disk.recovery import recovering
from tutor.script import bundled_course, load
from tutor.script.edit.game_file import GameFile
from tutor.study.authoring.annotating import rescue_typed
from tutor.study.authoring.editing import Editing
from tutor.study.session import Session
from tutor.text import Message, MessageError


def command(
    out: Output,
    file: Annotated[str, typer.Argument(metavar="FILE", help=describe("editor.file"))],
    at: At = 0,
    plain: Plain = False,
    screen_reader: ScreenReader = False,
    theme: ThemeName = None,
) -> None:
    if not os.path.lexists(file):
        bundled = file in bundled_course().lessons
        raise MessageError(Message("editor.bundled" if bundled else "editor.no-file", file=file))
    game = require_game_file(load(file, encoding=out.encoding), file)
    editing = Editing(GameFile(game, file), out.voice.reading[0])
    editing.cursor.go(at)
    session = Session(editing, opening=editing.greeting())
    with recovering(
        editing.game_file, lambda news: out.line(out.voice.word(news)), lambda: rescue_typed(editing)
    ):
        if wants_full_screen(out):
            from tutor.ui.full.app import TutorApp
            from tutor.ui.full.screens.editor import EditorScreen

            app = TutorApp(EditorScreen(session, editing), out.voice, session.record, out.given("theme"))
            app.run()
            raise typer.Exit(app.return_code or 0)

        from tutor.ui.lines.editor import LineEditor

        LineEditor(session, editing, out.printer).run()
