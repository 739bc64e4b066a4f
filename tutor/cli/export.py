"""`tutor export`."""

from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.options import GameName, Lang, describe
from tutor.cli.output import Output

Target = Annotated[str, typer.Option("--output", "-o", metavar="FILE", help=describe("export.output"))]


def export(ctx: typer.Context, game: GameName, output: Target, lang: Lang = None) -> None:
    from tutor.cli.game_argument import source_of
    from tutor.script import read_game, write_atomically
    from tutor.ui.export import FORMATS

    with Output.of(ctx) as out:
        target = Path(output)
        render = FORMATS.get(target.suffix.lower())
        if render is None:
            raise typer.BadParameter(out.voice.say("export.ending", file=output), param_hint="-o")
        source = source_of(game)
        if _holds(target, source.encode()):
            raise typer.BadParameter(out.voice.say("export.own-file", file=output), param_hint="-o")
        write_atomically(output, render(read_game(source), out.voice.lang).encode())
        out.line(out.voice.say("export.written", file=output))


def _holds(path: Path, data: bytes) -> bool:
    """Comparing contents, not names, also knows the game behind a link or piped in."""
    try:
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False
