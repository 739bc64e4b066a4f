"""`tutor edit`."""

from typing import Annotated

import typer

from tutor.cli.launch import Plain, ScreenReader, ThemeName, wants_full_screen
from tutor.cli.options import Ascii, At, Lang, describe
from tutor.cli.output import Output


def edit(
    ctx: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE", help=describe("editor.file"))],
    at: At = 0,
    plain: Plain = False,
    screen_reader: ScreenReader = False,
    theme: ThemeName = None,
    lang: Lang = None,
    ascii_only: Ascii = False,
) -> None:
    from tutor.disk.recovery import recovering
    from tutor.study.authoring.annotating import keep_typing
    from tutor.study.authoring.editing import open_for_editing

    with Output.of(ctx) as out:
        session = open_for_editing(file, at, out.voice.lang)
        with recovering(
            session.game_file, lambda news: out.line(out.voice.word(news)), lambda: keep_typing(session)
        ):
            if wants_full_screen(ctx):
                from tutor.ui.full.screens.editor import EditorApp, EditorScreen

                app = EditorApp(EditorScreen(session), out.voice, theme=str(theme or ""))
                app.run()
                raise typer.Exit(app.return_code or 0)

            from tutor.ui.lines.editor import LineEditor

            LineEditor(session, out.printer).run()
