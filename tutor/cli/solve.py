"""`tutor solve`."""

from typing import Annotated

import typer

from tutor.cli.engine_output import EngineOutput, Target
from tutor.cli.options import Ascii, AsJson, At, Force, GameName, Lang, Then, describe
from tutor.cli.output import Output


def _not_nan(seconds: float) -> float:
    if not seconds >= 0:
        raise typer.BadParameter(describe("solve.bad-seconds"))
    return seconds


Seconds = Annotated[
    float, typer.Option("--seconds", metavar="S", help=describe("solve.seconds"), callback=_not_nan)
]


def solve(
    ctx: typer.Context,
    game: GameName,
    at: At = None,
    then: Then = None,
    seconds: Seconds = 10,
    output: Target = None,
    fill: Annotated[bool, typer.Option("--fill", help=describe("author.fill"))] = False,
    force: Force = False,
    as_json: AsJson = False,
    lang: Lang = None,
    ascii_only: Ascii = False,
) -> None:
    from tutor import search
    from tutor.cli.game_argument import open_cursor
    from tutor.ui.as_json import solution_json
    from tutor.ui.lines.waiting import search_progress
    from tutor.ui.solution import draw_solution

    with Output.of(ctx, as_json) as out:
        if fill and output is None:
            raise typer.BadParameter(out.voice.say("author.fill-needs-output"))
        study = open_cursor(game, at, then)
        if output is None:
            with search_progress(out.voice, seconds) as progress:
                solution = search.shorten(study.table, search.solve(study.table, seconds, progress=progress))
        else:
            solution = EngineOutput(ctx, out, study.game, output, force).write_win(study, seconds, fill)
        if as_json:
            out.json(solution_json(solution))
        else:
            out.printer.show(*draw_solution(solution, out.voice))
