"""`tutor show`."""

from typing import Annotated

import typer

from tutor.cli.options import Ascii, AsJson, At, GameName, Lang, Then, describe
from tutor.cli.output import Output


def show(
    ctx: typer.Context,
    game: GameName,
    at: At = None,
    then: Then = None,
    whole: Annotated[bool, typer.Option("--all", help=describe("cli.all"))] = False,
    as_json: AsJson = False,
    lang: Lang = None,
    ascii_only: Ascii = False,
) -> None:
    from tutor.cli.game_argument import open_cursor
    from tutor.ui.as_json import cursor_json, line_json
    from tutor.ui.commentary import stop_blocks, title_block, whole_line

    with Output.of(ctx, as_json) as out:
        if whole and (then or at is not None):
            raise typer.BadParameter(out.voice.say("cli.all-alone"))
        study = open_cursor(game, at, then)
        if as_json:
            out.json(
                cursor_json(study) | ({"all": line_json(study.main[0], out.voice.lang)} if whole else {})
            )
        elif whole:
            out.printer.show(title_block(study.game, out.voice))
            for block in whole_line(study.main[0], out.voice):
                out.printer.show(block)
        else:
            out.printer.show(*stop_blocks(study.here, out.voice))
