"""`tutor check`."""

from typing import TYPE_CHECKING

import typer

from tutor.cli.options import Ascii, AsJson, GameNames, Lang
from tutor.cli.output import Output

if TYPE_CHECKING:
    from tutor.script import Problem


def check(
    ctx: typer.Context,
    games: GameNames,
    as_json: AsJson = False,
    lang: Lang = None,
    ascii_only: Ascii = False,
) -> None:
    from tutor.script.problems import has_errors

    with Output.of(ctx, as_json) as out:
        problems = [problem for game in games for problem in _check_one(game, out)]
        if as_json:
            out.problems(problems)
        raise typer.Exit(int(has_errors(problems)))


def _check_one(name: str, out: Output) -> list["Problem"]:
    from tutor import coach
    from tutor.cli.opening import source_of
    from tutor.script.problems import GameError, has_errors

    try:
        game, problems = coach.check(source_of(name))
    except GameError as error:
        game, problems = None, list(error.problems)
    if not out.as_json:
        out.problems(problems)
        if game and not has_errors(problems):
            steps = list(game.main.walk())
            moves, claims = sum(bool(step.move) for step in steps), sum(len(step.claims) for step in steps)
            out.line(out.voice.say("cli.checked", file=name, moves=moves, claims=claims))
    return problems
