"""`tutor hint`."""

from typing import Annotated

import typer

from tutor.cli.options import Ascii, AsJson, At, GameName, Lang, Then, describe
from tutor.cli.output import Output, WrongUsage
from tutor.text import Message

Level = Annotated[
    int, typer.Option("--level", metavar="1|2|3", min=1, max=3, help=describe("advice.help-level"))
]
Why = Annotated[str | None, typer.Option("--why", metavar="MOVE", help=describe("advice.help-why"))]


def hint(
    ctx: typer.Context,
    game: GameName,
    at: At = None,
    then: Then = None,
    level: Level = 3,
    why: Why = None,
    as_json: AsJson = False,
    lang: Lang = None,
    ascii_only: Ascii = False,
) -> None:
    from tutor import coach
    from tutor.cli.game_argument import open_cursor

    with Output(ctx, as_json) as out:
        if why is not None and level < 3:
            raise WrongUsage(Message("advice.why-alone"), "--level")
        cursor = open_cursor(game, at, then)
        comparison = None if why is None else coach.why(cursor.table, why)
        advice = comparison.best if comparison else coach.hint(cursor.table)
        following = cursor.here.next and cursor.here.next.played
        author = following.move if following else None
        if as_json:
            from tutor.ui.as_json import hint_json, why_json

            weighed = {"why": why_json(comparison, out.voice.lang)} if comparison else {}
            out.json(hint_json(advice, out.voice.lang, author) | weighed)
        else:
            from tutor.study.presenter.advice import comparison_blocks, hint_blocks

            voice = out.voice
            out.printer.show(
                *(
                    comparison_blocks(comparison, voice)
                    if comparison
                    else hint_blocks(advice, voice, level, author)
                )
            )
