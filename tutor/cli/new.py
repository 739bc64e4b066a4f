"""`tutor new`."""

from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.draft_output import Force
from tutor.cli.options import Ascii, At, Lang, describe
from tutor.cli.output import Output

if TYPE_CHECKING:
    from tutor.rules import Rules, Table


def new(
    ctx: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE", help=describe("author.new-file"))],
    deal: Annotated[
        str | None, typer.Option("--deal", metavar="N|random", help=describe("author.deal"))
    ] = None,
    other: Annotated[
        str | None, typer.Option("--from", metavar="OTHER", help=describe("author.from"))
    ] = None,
    up: Annotated[str | None, typer.Option("--up", metavar="CARDS", help=describe("author.up"))] = None,
    at: At = None,
    draw: Annotated[str | None, typer.Option("--draw", metavar="1|3", help=describe("author.draw"))] = None,
    passes: Annotated[
        str | None, typer.Option("--passes", metavar="N|unlimited", help=describe("author.passes"))
    ] = None,
    winnable: Annotated[bool, typer.Option("--winnable", help=describe("author.winnable"))] = False,
    force: Force = False,
    lang: Lang = None,
    ascii_only: Ascii = False,
) -> None:
    from tutor.rules import LENIENT
    from tutor.script import refuse_to_overwrite, write_atomically
    from tutor.study.authoring import new_file
    from tutor.study.games import random_deal

    with Output.of(ctx) as out:
        if [deal, other, up].count(None) < 2:
            raise typer.BadParameter(out.voice.say("author.one-source"))
        if at is not None and other is None:
            raise typer.BadParameter(out.voice.say("author.at-needs-from"))
        if not force:
            refuse_to_overwrite(file)
        table = _given_table(other, up, at or 0)
        rules = _rules(table.rules if table else LENIENT, draw, passes, out)
        if table is None:
            if deal is None or deal.lower() in ("random", "zufall"):
                deal = random_deal(rules, winnable)
            table = _numbered(deal, out)
        table = new_file.under_rules(table, rules)
        if winnable:
            new_file.require_win(table)
        text = new_file.first_text(file, table, deal, out.voice.lang)
        if file == "-":
            print(text, end="")
        else:
            write_atomically(file, text.encode())
            _announce(file, table, out)


def _given_table(other: str | None, up: str | None, at: int) -> "Table | None":
    from tutor.cli.game_argument import source_of
    from tutor.study.authoring import new_file

    if other is not None:
        return new_file.from_source(source_of(other), at)
    return None if up is None else new_file.from_face_up(up)


def _numbered(deal: str, out: Output) -> "Table":
    from tutor.rules import deal_numbered
    from tutor.text import MessageError

    try:
        return deal_numbered(deal)
    except MessageError as error:
        raise typer.BadParameter(out.voice.word(error.message), param_hint="--deal") from None


def _rules(rules: "Rules", draw: str | None, passes: str | None, out: Output) -> "Rules":
    from tutor.script.read_deal import parse_draw, parse_passes

    cards = rules.draw if draw is None else parse_draw(draw)
    limit = (rules.passes or 0) if passes is None else parse_passes(passes.lower())
    if cards is None or limit is None:
        raise typer.BadParameter(out.voice.say("author.bad-rules"))
    return rules._replace(draw=cards, passes=limit or None)


def _announce(file: str, table: "Table", out: Output) -> None:
    import shlex

    from tutor.ui.table import draw_table

    out.printer.show(draw_table(table.view(), out.voice))
    out.line(out.voice.say("author.started", file=file, argument=shlex.quote(file)))
