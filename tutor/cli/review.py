"""`tutor review`."""

import typer

from tutor.cli.engine_output import EngineOutput, Target
from tutor.cli.options import Ascii, AsJson, At, Force, GameName, Lang, Then
from tutor.cli.output import Output


def review(
    ctx: typer.Context,
    game: GameName,
    at: At = None,
    then: Then = None,
    output: Target = None,
    force: Force = False,
    as_json: AsJson = False,
    lang: Lang = None,
    ascii_only: Ascii = False,
) -> None:
    from tutor import coach
    from tutor.cli.game_argument import open_cursor
    from tutor.ui.as_json import review_json
    from tutor.ui.lines.waiting import review_progress
    from tutor.ui.review import draw_review

    with Output.of(ctx, as_json) as out:
        if output is not None and (then or at is not None):
            raise typer.BadParameter(out.voice.say("review.output-alone"))
        study = open_cursor(game, at, then)
        draft = None if output is None else EngineOutput(ctx, out, study.game, output, force)
        with review_progress(out.voice, len(study.line)) as progress:
            result = coach.review(study.named_start(), study.line, progress)
        if draft:
            draft.write_review(result)
        if as_json:
            out.json(review_json(result, out.voice.lang))
        else:
            out.printer.show(draw_review(result, out.voice, out.printer.console.width))
