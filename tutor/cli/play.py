"""`tutor play`."""

import typer

from tutor.cli.options import Ascii, At, GameName, Lang, Then
from tutor.cli.output import Output


def play(
    ctx: typer.Context,
    game: GameName = "sample",
    at: At = 0,
    then: Then = None,
    lang: Lang = None,
    ascii_only: Ascii = False,
) -> None:
    from tutor.cli.opening import open_study
    from tutor.ui.line_player import LinePlayer

    with Output.of(ctx) as out:
        LinePlayer(open_study(game, at, then), out.screen).run()
