"""`tutor export`."""

from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.game_argument import source_of
from tutor.cli.options import GameName, describe
from tutor.cli.output import Output, WrongUsage
from tutor.script import read_game, write_atomically
from tutor.text import Message
from tutor.ui.export import FORMATS

ExportFile = Annotated[str, typer.Option("--output", "-o", metavar="FILE", help=describe("export.output"))]


def command(out: Output, game: GameName, output: ExportFile) -> None:
    target = Path(output)
    render = FORMATS.get(target.suffix.lower())
    if render is None:
        raise WrongUsage(Message("export.ending", file=output), "-o")
    source = source_of(game)
    if _holds(target, source.encode()):
        raise WrongUsage(Message("export.own-file", file=output), "-o")
    write_atomically(output, render(read_game(source), out.voice.lang).encode())
    out.line(out.voice.say("export.written", file=output))


def _holds(path: Path, data: bytes) -> bool:
    """Comparing contents, not names, also knows the game behind a link or piped in."""
    try:
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False
