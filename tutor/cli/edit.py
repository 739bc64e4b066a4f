"""`tutor edit`."""

from typing import Annotated

import typer

from tutor.cli.options import Ascii, At, Lang, describe
from tutor.cli.output import Output
from tutor.cli.players import Plain, ScreenReader, ThemeName, wants_full_screen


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
    from tutor.study.authoring.annotating import keep_typing
    from tutor.study.authoring.desk import open_desk
    from tutor.study.authoring.rescue import rescuing

    with Output.of(ctx) as out:
        desk = open_desk(file, at, out.voice.lang)
        with rescuing(
            desk.manuscript, lambda news: out.line(out.voice.word(news)), lambda: keep_typing(desk)
        ):
            if wants_full_screen(ctx):
                from tutor.ui.editor.full import EditorApp, EditorScreen

                app = EditorApp(EditorScreen(desk), out.voice, theme=str(theme or ""))
                app.run()
                raise typer.Exit(app.return_code or 0)

            from tutor.ui.editor.lines import LineEditor

            LineEditor(desk, out.screen).run()
