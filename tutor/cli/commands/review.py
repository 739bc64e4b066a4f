"""`tutor review`."""

from tutor.cli.deal_options import Draw, Passes
from tutor.cli.engine_output import EngineOutput, OutputFile
from tutor.cli.game_argument import open_cursor, tell_assumptions
from tutor.cli.options import AsJson, At, Force, GameName, Pick, Then
from tutor.cli.output import Output, WrongUsage
from tutor.coach import reviews
from tutor.study.presenter.review import review_blocks
from tutor.text import Message
from tutor.ui.as_json import review_json
from tutor.ui.lines.waiting import review_progress


def review_command(
    out: Output,
    game: GameName,
    at: At = None,
    then: Then = None,
    draw: Draw = None,
    passes: Passes = None,
    pick: Pick = None,
    output: OutputFile = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    if output is not None and (then or at is not None):
        raise WrongUsage(Message("review.output-alone"))
    cursor = open_cursor(out, game, at, then, draw, passes, pick)
    tell_assumptions(out, cursor.game)
    written = None if output is None else EngineOutput(out, cursor.game, output, force)
    with review_progress(out.voice, len(cursor.line)) as progress:
        result = reviews.review(cursor.named_start(), cursor.line, progress)
    if written:
        written.write_review(result)
    if as_json:
        out.json(review_json(result, out.voice.lang))
    else:
        out.printer.show(*review_blocks(result, out.voice))
