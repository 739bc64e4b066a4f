"""From words to the piles of a table, whatever form they were written in, with all that a table must meet."""

from itertools import pairwise

from tutor.rules import DECK, UNKNOWN, Card, Cards, Column, Rules, Table, card_of
from tutor.rules.layout import DEALT_STOCK
from tutor.script.problems import Span
from tutor.script.read.fields import Fields, Word, whole_number
from tutor.script.syntax.nodes import YamlNode

_MAX_PASS = 1_000_000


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
