"""Solvitaire's JSON. Each pile runs from bottom to top, and a small suit letter is face down."""

import json
import re
from collections.abc import Iterator

from tutor.script.foreign.boards import ForeignBoard, ForeignCard, ForeignPile
from tutor.script.foreign.excerpts import Excerpt, Stretch
from tutor.script.problems import Report
from tutor.script.read.fields import Fields
from tutor.script.source import Source
from tutor.script.syntax.nodes import YamlNode, scalars
from tutor.script.syntax.parse import parse

_COLUMNS_KEY = re.compile('"tableau piles"', re.IGNORECASE)


def find(text: str) -> Iterator[Stretch]:
    searched = 0
    for key in _COLUMNS_KEY.finditer(text):
        brace = text.rfind("{", searched, key.start())
        yield key.start() if brace < 0 else brace, len(text)
        searched = key.end()


def read(deal: Excerpt, report: Report) -> ForeignBoard:
    """Read Solvitaire's JSON. Each pile runs from bottom to top, and a small suit letter is face down."""
    try:
        _, end = json.JSONDecoder().raw_decode(deal.text)
    except (ValueError, RecursionError) as error:
        place = getattr(error, "pos", 0)
        if deal.text.endswith(" \n", 0, place + 1):  # that space may have been a carriage return
            place -= 1
        raise report.fatal(deal.part(place, place + 1).span, "foreign.bad-json") from None
    deal = deal.part(0, end)
    deal.refuse_if_long(report)
    # JSON is YAML, and read as such each card has its place. Blanks stand in for what comes before the deal.
    start, _, line, column = deal.span
    margin = ("\n" * (line - 1) + " " * (column - 1)).rjust(start)
    fields = Fields(report)
    root = parse(Source(report.file, margin + deal.text), report)
    values = {key: node for key, _, node in fields.entries(root)}

    def pile(node: YamlNode) -> ForeignPile:
        names = [(fields.scalar(item) or "", item.span) for item in fields.items(node)]
        return ForeignPile([ForeignCard(name, span, name[-1:].islower()) for name, span in names], node.span)

    def cards_under(key: str) -> list[ForeignCard]:
        """The cards under a key, however they are nested. An empty string stands for no card."""
        return [ForeignCard(item.value, item.span) for item in scalars(under(key)) if item.value]

    def under(key: str) -> YamlNode:
        return values.get(key, YamlNode(deal.span))

    stock = pile(under("stock"))
    return ForeignBoard(
        deal.span,
        [pile(node) for node in fields.items(under("tableau piles"))],
        ForeignPile(stock.cards[::-1], stock.span),
        cards_under("waste"),
        cards_under("foundations"),
    )
