"""`tutor new`."""

import os
import shlex
from subprocess import list2cmdline
from typing import Annotated

import typer

from tutor.cli.deal_options import Draw, Passes, Winnable, chosen_number, chosen_rules
from tutor.cli.game_argument import source_of
from tutor.cli.options import At, Force, describe
from tutor.cli.output import Output, WrongUsage
from tutor.rules import LENIENT, Table, deal_numbered
from tutor.script import refuse_to_overwrite, write_atomically
from tutor.study.authoring import new_file
from tutor.study.presenter.scene import bare_scene
from tutor.study.requests import ChooseDeal
from tutor.text import Message
from tutor.ui.render.table import draw_table


def command(
    out: Output,
    file: Annotated[str, typer.Argument(metavar="FILE", help=describe("author.new-file"))],
    deal: Annotated[
        str | None, typer.Option("--deal", metavar="N|random", help=describe("author.deal"))
    ] = None,
    other: Annotated[
        str | None, typer.Option("--from", metavar="OTHER", help=describe("author.from"))
    ] = None,
    up: Annotated[str | None, typer.Option("--up", metavar="CARDS", help=describe("author.up"))] = None,
    at: At = None,
    draw: Draw = None,
    passes: Passes = None,
    winnable: Winnable = False,
    force: Force = False,
) -> None:
    if [deal, other, up].count(None) < 2:
        raise WrongUsage(Message("author.one-source"))
    if at is not None and other is None:
        raise WrongUsage(Message("author.at-needs-from"))
    if not force:
        refuse_to_overwrite(file)
    table = _given_table(other, up, at or 0)
    rules = chosen_rules(table.rules if table else LENIENT, draw, passes)
    if table is None:
        deal = chosen_number(deal) or ChooseDeal(rules, winnable).run()
        table = deal_numbered(deal)
    table = new_file.under_rules(table, rules)
    if winnable:
        new_file.require_win(table)
    text = new_file.first_text(file, table, deal, out.voice.lang)
    if file == "-":
        print(text, end="")
    else:
        write_atomically(file, text.encode())
        _announce(file, table, out)


def _given_table(other: str | None, up: str | None, at: int) -> Table | None:
    if other is not None:
        return new_file.from_source(source_of(other), at)
    return None if up is None else new_file.from_face_up(up)


def _announce(file: str, table: Table, out: Output) -> None:
    argument = list2cmdline([file]) if os.name == "nt" else shlex.quote(file)
    out.printer.show(draw_table(bare_scene(table.view()), out.voice))
    out.line(out.voice.say("author.started", file=file, argument=argument))
