"""Klondike-Solver's deck strings: three digits for each card, in the order in which they are dealt."""

import re
from collections.abc import Iterator

from tutor.rules import COLUMNS, DECK
from tutor.script.foreign.boards import ForeignBoard, ForeignCard, ForeignPile
from tutor.script.foreign.excerpts import Excerpt, Stretch
from tutor.script.problems import Report
from tutor.text.cards import RANKS, SUIT_LETTERS

_DIGITS = 3 * len(DECK)
_FEWEST_DIGITS = 21  # a deal's number has up to 20
_DECKS = rf"(?<![0-9])(?:[0-9]{{{_FEWEST_DIGITS}}}|(?:[0-9]{{3}}[\s,]++){{7}})(?:[\s,]*+[0-9]++)*+"
_DIGIT = "[0-9]"


def find(text: str) -> Iterator[Stretch]:
    """Find Klondike-Solver's deck strings. Spaces may lie within a deck too, so the digits are counted."""
    for decks in re.finditer(_DECKS, text):
        start = count = 0
        for run in re.compile("[0-9]+").finditer(text, *decks.span()):
            if count == 0:
                start = run.start()
            count += len(run[0])
            if count >= _DIGITS:
                yield start, run.end()
                count = 0
        if count >= _FEWEST_DIGITS:
            yield start, decks.end()


def read(deck: Excerpt, report: Report) -> ForeignBoard:
    """Read a deck string: three digits for each card, in the order in which they are dealt."""
    if (count := len(re.findall(_DIGIT, deck.text))) != _DIGITS:
        raise report.fatal(deck.span, "foreign.digits", n=count)
    deck.refuse_if_long(report)
    digits = list(deck.parts(_DIGIT))
    cards = []
    for (tens, span), (ones, _), (suit, _) in zip(digits[::3], digits[1::3], digits[2::3], strict=True):
        if not (1 <= int(tens + ones) <= len(RANKS) and suit in "1234"):
            raise report.fatal(span, "foreign.not-a-card", text=tens + ones + suit)
        cards.append(ForeignCard(RANKS[int(tens + ones) - 1] + SUIT_LETTERS[int(suit) - 1], span))
    supply = iter(cards)
    columns = [ForeignPile([], deck.span) for _ in COLUMNS]
    for row in range(len(columns)):
        for column in columns[row:]:
            column.cards.append(next(supply))
    return ForeignBoard(deck.span, columns, ForeignPile(list(supply), deck.span))
