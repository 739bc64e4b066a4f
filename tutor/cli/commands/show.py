"""`tutor show`."""

from typing import Annotated

import typer

from tutor.cli.game_argument import open_cursor
from tutor.cli.options import AsJson, At, GameName, Then, describe
from tutor.cli.output import Output, WrongUsage
from tutor.study.presenter.commentary import Story, introduction, story_at, whole_line
from tutor.text import Message
from tutor.ui.as_json import cursor_json, line_json


def command(
    out: Output,
    game: GameName,
    at: At = None,
    then: Then = None,
    whole: Annotated[bool, typer.Option("--all", help=describe("cli.all"))] = False,
    as_json: AsJson = False,
) -> None:
    if whole and (then or at is not None):
        raise WrongUsage(Message("cli.all-alone"))
    cursor = open_cursor(game, at, then)
    if as_json:
        out.json(cursor_json(cursor) | ({"all": line_json(cursor.main[0], out.voice.lang)} if whole else {}))
    elif whole:
        out.printer.show(introduction(cursor.game, out.voice))
        for block in whole_line(cursor.main[0], out.voice):
            if isinstance(block, Story):
                out.printer.show_story(block)
            else:
                out.printer.show(block)
    else:
        out.printer.show_story(story_at(cursor.here, out.voice))
