"""Filling in the deal from `shows`.

There is one deal for all variations, so a card named anywhere is known everywhere. To follow the unknown
cards through the game, each is replaced by a stand-in of its own.
"""

from itertools import count

from tutor.rules import UNKNOWN, UNSEEN, Card, Cards, IllegalMove, Table
from tutor.rules.referee import refusal, resolve
from tutor.rules.table import padded_shows
from tutor.script.draft import ParsedLine, ParsedStep
from tutor.script.problems import Span


def fill_deal(deal: Table, main: ParsedLine) -> tuple[Table, dict[Card, Span]]:
    """The deal with each card that a `shows` names, and where each was named. It reports no faults.

    There is one deal for all variations, so a card named anywhere is known everywhere. To follow the unknown
    cards through the game, each is replaced by a stand-in of its own.
    """
    if UNKNOWN not in deal.cards():
        return deal, {}
    stand_ins = map(Card, count(UNSEEN + 1))
    marked = deal.filled_with(stand_ins)
    namer = _Namer(set(deal.cards()))
    namer.follow_all(marked, main)
    filled = namer.named(marked)
    return deal.with_cards(tuple(card if card.known else UNKNOWN for card in filled.cards())), namer.places


class _Namer:
    def __init__(self, dealt: set[Card]) -> None:
        self.dealt = dealt
        self.names: dict[Card, Card] = {}
        self.places: dict[Card, Span] = {}
        self._blocked: list[tuple[Table, ParsedLine, int]] = []
        self._entered: set[ParsedLine] = set()

    def follow_all(self, table: Table, main: ParsedLine) -> None:
        """Play every line. One that stops at an unknown card is tried again when another has named more."""
        self._blocked, known = [(table, main, 0)], -1
        while len(self.names) > known:
            waiting, self._blocked, known = self._blocked, [], len(self.names)
            for place in waiting:
                self._follow(*place)

    def named(self, table: Table) -> Table:
        return table.with_cards(tuple(self.names.get(card, card) for card in table.cards()))

    def _follow(self, table: Table, line: ParsedLine, start: int) -> None:
        known = 0
        for index in range(start, len(line.steps)):
            step = line.steps[index]
            if len(self.names) > known:
                table, known = self.named(table), len(self.names)
            after = self._play(table, step)
            for variation in step.variations:
                if variation not in self._entered:
                    self._entered.add(variation)
                    self._follow(table, variation, 0)
            if after is None:
                self._blocked.append((table, line, index))
                return
            table = after

    def _play(self, table: Table, step: ParsedStep) -> Table | None:
        if step.move is None:
            return None if step.move_span else table
        try:
            move = resolve(table, step.move)
        except IllegalMove:
            return None
        if refusal(table, move):
            return None
        self._learn(table.shown_by(move), step.shows or (), step.shows_span)
        return table.after(move)

    def _learn(self, shown: Cards, names: Cards, span: Span) -> None:
        names = padded_shows(shown, names)
        if len(shown) != len(names):
            return
        for card, name in zip(shown, names, strict=True):
            if not card.known and name.known and name not in self.dealt:
                self.dealt.add(name)
                self.names[card], self.places[name] = name, span
