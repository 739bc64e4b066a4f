"""`tutor edit`."""

import os
from typing import Annotated

import typer

from tutor.cli.game_argument import require_game_file
from tutor.cli.launch import Plain, ScreenReader, ThemeName, run_editor
from tutor.cli.options import At, describe
from tutor.cli.output import Output
from tutor.script import bundled_course, load
from tutor.script.edit.game_file import GameFile
from tutor.text import Message, MessageError


def edit_command(
    out: Output,
    file: Annotated[str, typer.Argument(metavar="FILE", help=describe("editor.file"))],
    at: At = 0,
    plain: Plain = False,
    screen_reader: ScreenReader = False,
    theme: ThemeName = None,
) -> None:
    if not os.path.lexists(file):
        bundled = file in bundled_course().lessons
        raise MessageError(Message("editor.bundled" if bundled else "editor.no-file", file=file))
    game = require_game_file(load(file, encoding=out.encoding), file)
    run_editor(out, GameFile(game, file), at)
