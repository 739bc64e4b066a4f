"""`tutor hint`."""

import typer

from tutor.cli.options import Ascii, AsJson, At, GameName, Lang, Then
from tutor.cli.output import Output


def hint(
    ctx: typer.Context,
    game: GameName,
    at: At = None,
    then: Then = None,
    as_json: AsJson = False,
    lang: Lang = None,
    ascii_only: Ascii = False,
) -> None:
    from tutor import coach
    from tutor.cli.opening import open_study
    from tutor.ui.advice import draw_hint
    from tutor.ui.data import hint_json

    with Output.of(ctx, as_json) as out:
        advice = coach.hint(open_study(game, at, then).table)
        if as_json:
            out.json(hint_json(advice, out.voice.lang))
        else:
            out.screen.show(draw_hint(advice, out.voice))
