"""`tutor solve`."""

from typing import Annotated

import typer

from tutor import search
from tutor.cli.deal_options import Draw, Passes
from tutor.cli.engine_output import EngineOutput, OutputFile
from tutor.cli.game_argument import open_cursor, tell_assumptions
from tutor.cli.options import AsJson, At, Force, GameName, Pick, Then, describe
from tutor.cli.output import Output, WrongUsage
from tutor.coach.reasons.obstacles import immovable_cards
from tutor.search import solve
from tutor.study import Cursor
from tutor.study.authoring.drafting.drafts import without_drafts
from tutor.study.presenter.solution import solution_blocks
from tutor.text import Message
from tutor.ui.as_json import solution_json
from tutor.ui.lines.waiting import search_progress

Seconds = Annotated[float, typer.Option("--seconds", metavar="S", help=describe("solve.seconds"))]


def solve_command(
    out: Output,
    game: GameName,
    at: At = None,
    then: Then = None,
    draw: Draw = None,
    passes: Passes = None,
    pick: Pick = None,
    seconds: Seconds = 10,
    output: OutputFile = None,
    fill: Annotated[bool, typer.Option("--fill", help=describe("author.fill"))] = False,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    if not seconds >= 0:  # nor "nan"
        raise WrongUsage(Message("solve.bad-seconds"), "--seconds")
    if fill and output is None:
        raise WrongUsage(Message("author.fill-needs-output"))
    cursor = open_cursor(out, game, at, then, draw, passes, pick)
    tell_assumptions(out, cursor.game)
    if output is None:
        with search_progress(out.voice, seconds) as progress:
            solution = search.shorten(cursor.table, solve(cursor.table, seconds, progress=progress))
    else:
        written = EngineOutput(out, cursor.game, output, force)
        if at is None and not then:
            cursor = Cursor(without_drafts(cursor.game, ["solve"]))
            cursor.go(None)
        solution = written.write_win(cursor, seconds, fill)
    obstacles = immovable_cards(cursor.table) if solution.verdict == "lost" else ()
    if as_json:
        out.json(solution_json(solution, obstacles, out.voice.lang))
    else:
        out.printer.show(*solution_blocks(solution, out.voice, obstacles))
