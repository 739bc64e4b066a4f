"""`tutor new`."""

from typing import Annotated

import typer

from tutor.cli.deal_options import Draw, Passes, Winnable, chosen_number, chosen_rules
from tutor.cli.game_argument import as_typed, source_of
from tutor.cli.game_output import require_free, write_game
from tutor.cli.options import At, Force, Pick, describe
from tutor.cli.output import Output, WrongUsage
from tutor.rules import LENIENT, Table, deal_numbered
from tutor.script import PastedGame, read_game
from tutor.study.authoring import new_file
from tutor.study.presenter.scene import bare_scene
from tutor.study.requests import ChooseDeal
from tutor.text import Message
from tutor.ui.render.table import draw_table


def new_command(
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
    pick: Pick = None,
    draw: Draw = None,
    passes: Passes = None,
    winnable: Winnable = False,
    force: Force = False,
) -> None:
    if [deal, other, up].count(None) < 2:
        raise WrongUsage(Message("author.one-source"))
    if at is not None and other is None:
        raise WrongUsage(Message("author.at-needs-from"))
    if pick is not None and other is None:
        raise WrongUsage(Message("author.pick-needs-from"))
    require_free(file, force)
    game = None if other is None else read_game(source_of(out, other, pick))
    table = game.table(at or 0) if game else None if up is None else new_file.from_face_up(up)
    rules = chosen_rules(table.rules if table else LENIENT, draw, passes)
    # The rules that were assumed need no word: the new file states them.
    notes = [warning.message for warning in game.warnings] if isinstance(game, PastedGame) else []
    if table is None:
        if number := chosen_number(deal):
            notes.append(Message("foreign.numbering", deal=number))
        deal = number or ChooseDeal(rules, winnable).run()
        table = deal_numbered(deal)
    table = new_file.under_rules(table, rules)
    if winnable:
        new_file.require_win(table)
    text = new_file.first_text(file, table, deal, out.voice.lang)
    for note in notes:
        out.line(out.voice.word(note), error=file == "-")
    write_game(file, text, force)
    if file != "-":
        _announce(file, table, out)


def _announce(file: str, table: Table, out: Output) -> None:
    out.printer.show(draw_table(bare_scene(table.view()), out.voice))
    out.line(out.voice.say("author.started", file=file, argument=as_typed(file)))
