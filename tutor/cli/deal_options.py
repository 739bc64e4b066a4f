"""`--deal`, `--draw`, `--passes` and `--winnable`, which `play` and `new` share."""

from typing import Annotated

import typer

from tutor.cli.options import describe
from tutor.cli.output import WrongUsage
from tutor.rules import Rules
from tutor.rules.deals import canonical_number
from tutor.script.read.deals import parse_draw, parse_passes
from tutor.text import Message, MessageError, spellings

Draw = Annotated[str | None, typer.Option("--draw", metavar="1|3", help=describe("cli.draw"))]
Passes = Annotated[str | None, typer.Option("--passes", metavar="N|unlimited", help=describe("cli.passes"))]
Winnable = Annotated[bool, typer.Option("--winnable", help=describe("cli.winnable"))]


def chosen_rules(rules: Rules, draw: str | None, passes: str | None) -> Rules:
    """The given rules, changed by the options that are set."""
    cards = rules.draw if draw is None else parse_draw(draw)
    limit = (rules.passes or 0) if passes is None else parse_passes(passes.lower())
    if cards is None:
        raise WrongUsage(Message("cli.draw-choice"), "--draw")
    if limit is None:
        raise WrongUsage(Message("cli.passes-choice"), "--passes")
    return rules._replace(draw=cards, passes=limit or None)


def chosen_number(deal: str | None) -> str | None:
    """The number that `--deal` gives, or None for a random deal."""
    from tutor.study.practice.daily import day_named, deal_of

    if deal is None or deal.lower() in spellings("typed.random"):
        return None
    try:
        return deal_of(day) if (day := day_named(deal)) else canonical_number(deal)
    except MessageError as error:
        raise WrongUsage(error.message, "--deal") from None
