"""`tutor hint`."""

from typing import Annotated

import typer

from tutor.cli.deal_options import Draw, Passes, chosen_rules
from tutor.cli.game_argument import open_cursor, tell_assumptions
from tutor.cli.launch import Plain, ScreenReader, ThemeName, home_menu, run_player
from tutor.cli.options import AsJson, At, GameOrTable, Pick, Then, describe
from tutor.cli.output import Output, WrongUsage
from tutor.coach import comparison, hints
from tutor.rules import LENIENT
from tutor.study.presenter.advice import comparison_blocks, hint_blocks
from tutor.study.presenter.blocks import sentences
from tutor.text import Message
from tutor.ui.as_json import hint_json, why_json

Level = Annotated[
    int, typer.Option("--level", metavar="1|2|3", min=1, max=3, help=describe("advice.help-level"))
]
Why = Annotated[str | None, typer.Option("--why", metavar="MOVE", help=describe("advice.help-why"))]
PlayOn = Annotated[bool, typer.Option("--play-on", help=describe("advice.help-play-on"))]


def hint_command(
    out: Output,
    game: GameOrTable = None,
    at: At = None,
    then: Then = None,
    draw: Draw = None,
    passes: Passes = None,
    pick: Pick = None,
    level: Level = 3,
    why: Why = None,
    play_on: PlayOn = False,
    as_json: AsJson = False,
    plain: Plain = False,
    screen_reader: ScreenReader = False,
    theme: ThemeName = None,
) -> None:
    if game is None:
        for option in ("at", "then", "pick", "why", "play_on", "as_json"):
            if out.given(option):
                raise WrongUsage(
                    Message("entry.alone", option=f"--{option.removeprefix('as_').replace('_', '-')}")
                )
        from tutor.study.real_table.entry import TableEntry
        from tutor.study.session import Session

        menu, known = home_menu(), tuple(filter(out.given, ("draw", "passes")))
        run_player(out, menu, Session(TableEntry(chosen_rules(LENIENT, draw, passes), known), menu.record))
        return
    if why is not None and level < 3:
        raise WrongUsage(Message("advice.why-alone"), "--level")
    cursor = open_cursor(out, game, at, then, draw, passes, pick)
    tell_assumptions(out, cursor.game)
    weighed = None if why is None else comparison.why(cursor.table, why)
    advice = weighed.best if weighed else hints.hint(cursor.table)
    following = cursor.here.next and cursor.here.next.played
    author = following.move if following else None
    if as_json:
        more = {"why": why_json(weighed, out.voice.lang)} if weighed else {}
        out.json(hint_json(advice, out.voice.lang, author) | more)
        return
    voice, sequel = out.voice, cursor.sequel(author, advice.move)
    blocks = (
        comparison_blocks(weighed, voice) if weighed else hint_blocks(advice, voice, level, sequel, play_on)
    )
    if advice.lost and not play_on:
        offers = {"advice.offer-review": cursor.line, "advice.offer-play-on": advice.move}
        blocks.append(sentences((Message(code) for code, applies in offers.items() if applies), voice))
    out.printer.show(*blocks)
