"""`tutor annotate`."""

from typing import Annotated

import typer

from tutor.cli.deal_options import Draw, Passes
from tutor.cli.engine_output import EngineOutput
from tutor.cli.game_argument import open_cursor, tell_assumptions
from tutor.cli.options import Force, GameName, Pick, describe
from tutor.cli.output import Output


def annotate_command(
    out: Output,
    game: GameName,
    output: Annotated[str, typer.Option("-o", "--output", metavar="FILE", help=describe("author.output"))],
    draw: Draw = None,
    passes: Passes = None,
    pick: Pick = None,
    force: Force = False,
) -> None:
    opened = open_cursor(out, game, None, None, draw, passes, pick).game
    tell_assumptions(out, opened)
    EngineOutput(out, opened, output, force).write_lesson()
