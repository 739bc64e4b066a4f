"""Reading `rules` and `deal` into the first table. Pasted tables have their piles read in the same way."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any

from tutor.rules import (
    COLUMNS,
    DECK,
    UNKNOWN,
    Card,
    Cards,
    Column,
    GivenRules,
    Rules,
    Table,
    card_of,
    fresh_table,
)
from tutor.rules.deals import deal_numbered
from tutor.rules.layout import DEALT_STOCK
from tutor.script.problems import Span
from tutor.script.read.fields import Fields, Word, parse_truth, says_nothing, whole_number
from tutor.script.syntax.nodes import YamlList, YamlNode, YamlScalar, is_blank
from tutor.text import Message, MessageError, spellings

_MAX_PASS = 1_000_000

RULE_KEYS = Rules._fields
DEAL_KEYS = ("columns", "stock", "number", "up", "waste", "foundations", "pass", "stock_seen")
_COMPANIONS = {
    "number": (),
    "up": ("stock",),
    "columns": ("stock", "waste", "foundations", "pass", "stock_seen"),
}


class PileReader:
    """Reads and checks the piles of one table. It remembers where each card was named, to report repeats."""

    def __init__(self, fields: Fields) -> None:
        self.fields = fields
        self.report = fields.report
        self.repeats = 0  # how many of the report's errors are cards given twice
        self._places: dict[Card, Span] = {}

    def cards(self, words: list[Word]) -> Cards:
        return tuple(self._note(self.fields.card(word) or UNKNOWN, word[1]) for word in words)

    def counted(self, words: list[Word]) -> Cards:
        """The cards, or as many unknown ones as a lone number says."""
        count = whole_number(words[0][0]) if len(words) == 1 else None
        if count is None:
            return self.cards(words)
        if count > len(DECK):
            raise self.report.fatal(words[0][1], "file.too-many-cards")
        return (UNKNOWN,) * count

    def column(self, number: int, down: list[Word], up: list[Word], span: Span) -> Column:
        faults = len(self.report) - self.repeats
        column = Column(self.counted(down), self.cards(up))
        if len(self.report) - self.repeats > faults:
            return column
        if column.hidden >= number:
            self.report.error(span, "deal.too-hidden", column=number, n=column.hidden, most=number - 1)
        if column.down and not column.up:
            self.report.error(span, "deal.none-open", column=number)
        for under, card in pairwise(column.up):
            if not card.fits_on(under):
                self.report.error(span, "deal.bad-run", column=number, card=card, under=under)
        return column

    def foundations(self, tops: list[Word]) -> tuple[int, ...]:
        ranks = [0, 0, 0, 0]
        for word in tops:
            top = self.fields.card(word)
            if top and (not top.known or ranks[top.suit]):
                self.report.error(word[1], "deal.foundation-tops")
            elif top:
                ranks[top.suit] = top.rank
                for rank in range(1, top.rank + 1):
                    self._note(card_of(rank, top.suit), word[1])
        return tuple(ranks)

    def pass_number(self, node: YamlNode | None, rules: Rules) -> int:
        if node is None:
            return 1
        return self.fields.number(node, 1, rules.passes or _MAX_PASS) or 1

    def check_counts(self, table: Table, span: Span, stock_span: Span) -> None:
        piles = {"stock": len(table.stock), "waste": len(table.waste), "foundations": sum(table.foundations)}
        if len(table.stock + table.waste) > DEALT_STOCK:
            self.report.error(stock_span, "deal.talon-length", n=len(table.stock + table.waste))
        elif (total := len(list(table.cards()))) != len(DECK):
            self.report.error(span, "deal.total", n=total, columns=total - sum(piles.values()), **piles)

    def _note(self, card: Card, span: Span) -> Card:
        if card.known and card in self._places:
            first, second = sorted((self._places[card], span))
            if first.line == second.line:
                self.report.error(second, "deal.twice-in-line", card=card, column=first.column)
            else:
                self.report.error(second, "deal.twice", card=card, line=first.line)
            self.repeats += 1
        self._places.setdefault(card, span)
        return card


def at_slash(words: list[Word]) -> tuple[list[Word], list[Word]]:
    """The words before the first `/`, and those after it. With none, all count as after."""
    slash = next((index for index, (text, _) in enumerate(words) if text == "/"), -1)
    return words[: max(slash, 0)], words[slash + 1 :]


def read_rules(fields: Fields, node: YamlNode | None) -> Rules | None:
    if isinstance(node, YamlScalar) and not is_blank(node):
        fields.report.add(node.span, _rules_remedy(node.value.lower()))
        return None
    values = fields.keyed(node, RULE_KEYS) if node else {}
    draw_node, passes_node = values.get("draw"), values.get("passes")
    draw = fields.converted(draw_node, parse_draw, ("1", "3")) if draw_node else 1
    passes = fields.converted(passes_node, parse_passes, Message("deal.passes")) if passes_node else 0
    take_back = fields.truth(values["take_back"]) if "take_back" in values else True
    whole_runs = fields.truth(values["whole_runs"]) if "whole_runs" in values else False
    if draw is None or passes is None or take_back is None or whole_runs is None:
        return None
    return Rules(draw, passes or None, take_back, whole_runs)


def read_given_rules(texts: Mapping[str, str]) -> GivenRules:
    """The rules among a link's or a form's texts. An empty one says nothing. Raises `MessageError`."""
    readers = {
        "draw": parse_draw,
        "passes": parse_passes,
        "take_back": parse_truth,
        "whole_runs": parse_truth,
    }
    stated: dict[str, Any] = {
        key: read(texts[key].lower()) for key, read in readers.items() if texts.get(key)
    }
    for key, value in stated.items():
        if value is None:
            choice = key if key in ("draw", "passes") else "truth"
            raise MessageError(Message(f"cli.{choice}-choice"))
    return GivenRules(**stated)


def _rules_remedy(text: str) -> Message:
    """Say how to write rules that were given in plain words, such as `draw 3, 2 passes`."""
    draw = re.search(r"draw\W*([13])\b", text)
    passes = re.search(
        r"passes\W*([0-9]{1,9})\b|\b([0-9]{1,9}) pass", text.replace(draw[0], "") if draw else text
    )
    limit = passes[1] or passes[2] if passes else "unlimited"
    return Message("deal.rules-as-text", draw=draw[1] if draw else 1, passes=limit)


def parse_draw(text: str) -> int | None:
    return whole_number(text) if whole_number(text) in (1, 3) else None


def parse_passes(text: str) -> int | None:
    """The limit on passes, 0 if they are unlimited, or None for other text."""
    return 0 if text in spellings("typed.unlimited") else whole_number(text) or None


class DealReader:
    """Reads `deal` in any of its three forms: a number, the face-up cards, or all columns."""

    def __init__(self, fields: Fields, rules: Rules) -> None:
        self.fields = fields
        self.report = fields.report
        self.rules = rules
        self.piles = PileReader(fields)

    def read(self, node: YamlNode) -> Table | None:
        """The table, if its shape is sound. With a card given twice, the moves can still be checked."""
        faults = len(self.report)
        values = self.fields.keyed(node, DEAL_KEYS)
        form = next((key for key in _COMPANIONS if key in values), None)
        if form is None:
            if len(self.report) == faults:
                self.report.error(node.span, "deal.no-cards")
            return None
        for key in values.keys() - {form, *_COMPANIONS[form]}:
            self.report.error(values[key].span, "deal.clash", key=key, form=form)
        table = self._numbered(values[form]) if form == "number" else self._laid_out(values, node.span)
        return table if len(self.report) == faults + self.piles.repeats else None

    def _numbered(self, node: YamlNode) -> Table | None:
        text = self.fields.scalar(node)
        if isinstance(node, YamlScalar) and node.cut and not text:
            self.report.error(node.span, "deal.hashed-number")
        elif text is not None:
            try:
                return deal_numbered(text, self.rules)
            except MessageError as error:
                self.report.add(node.span, error.message)
        return None

    def _laid_out(self, values: dict[str, YamlNode], span: Span) -> Table | None:
        if "up" in values:
            return self._fresh(self._face_up(values["up"]), values)
        node = values["columns"]
        items = self.fields.items(node)
        rows = [(self.fields.words(item), item.span) for item in items]
        if len(rows) != len(COLUMNS) and (isinstance(node, YamlList) or is_blank(node)):
            self.report.error(node.span, "deal.column-count", n=len(rows))
        parted = any("/" in dict(words) for words, _ in rows)
        if parted or any(map(says_nothing, items)) or values.keys() & {"waste", "foundations", "pass"}:
            columns = [self._parted_column(n, *row) for n, row in enumerate(rows, 1)]
            return self._under_way(columns, values, span)
        return self._fresh([self._fresh_column(n, *row) for n, row in enumerate(rows, 1)], values)

    def _face_up(self, node: YamlNode) -> list[Cards]:
        cards = self.piles.cards(self.fields.words(node))
        if len(cards) != len(COLUMNS):
            self.report.error(node.span, "deal.up-count", n=len(cards))
        return [(*[UNKNOWN] * hidden, card) for hidden, card in enumerate(cards)]

    def _fresh_column(self, number: int, words: list[Word], span: Span) -> Cards:
        if len(words) != number and number in COLUMNS:
            self.report.error(span, "deal.column-length", column=number, n=len(words))
        return self.piles.cards(words) or (UNKNOWN,)

    def _fresh(self, columns: list[Cards], values: dict[str, YamlNode]) -> Table:
        stock = self._stock(values)
        if len(stock) > DEALT_STOCK or (_count(values.get("stock")) not in (None, DEALT_STOCK)):
            self.report.error(values["stock"].span, "deal.stock-length", n=len(stock))
        return replace(fresh_table(columns, stock, self.rules), stock_seen=self._stock_seen(values))

    def _parted_column(self, number: int, words: list[Word], span: Span) -> Column:
        texts = [text for text, _ in words]
        if texts.count("/") > 1 or ("/" not in texts and len(texts) > 1):
            self.report.error(span, "deal.needs-slash", column=number)
            return Column((), self.piles.cards([word for word in words if word[0] != "/"]))
        return self.piles.column(number, *at_slash(words), span)

    def _under_way(self, columns: list[Column], values: dict[str, YamlNode], span: Span) -> Table:
        stock = self._stock(values)
        waste = self.piles.cards(self._words(values, "waste"))
        foundations = self.piles.foundations(self._words(values, "foundations"))
        number = self.piles.pass_number(values.get("pass"), self.rules)
        seen = self._stock_seen(values) or number > 1
        table = Table(tuple(columns), stock, waste, foundations, self.rules, number, seen)
        self.piles.check_counts(table, span, values["stock"].span if "stock" in values else span)
        return table

    def _stock(self, values: dict[str, YamlNode]) -> Cards:
        if _count(values.get("stock")) is None:
            return self.piles.cards(self._words(values, "stock"))
        return (UNKNOWN,) * (self.fields.number(values["stock"], 0, DEALT_STOCK) or 0)

    def _stock_seen(self, values: dict[str, YamlNode]) -> bool:
        return "stock_seen" in values and bool(self.fields.truth(values["stock_seen"]))

    def _words(self, values: dict[str, YamlNode], key: str) -> list[Word]:
        return self.fields.words(values[key]) if key in values else []


def _count(node: YamlNode | None) -> int | None:
    return whole_number(node.value) if isinstance(node, YamlScalar) else None
