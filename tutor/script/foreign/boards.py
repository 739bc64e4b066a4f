"""What every other program's form comes to, and the table for it. All 52 cards must be named, once each."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.rules import (
    COLUMNS,
    DECK,
    LENIENT,
    Card,
    Column,
    Rules,
    Table,
    UnreadableMove,
    card_of,
    parse_card,
)
from tutor.rules.layout import DEALT_STOCK
from tutor.rules.notation import excerpt
from tutor.script.problems import Report, Span
from tutor.script.read.fields import Fields, Word
from tutor.script.read.piles import PileReader

_HIDDEN = re.compile(r"#+|\?+|x+|-+|\*+|", re.IGNORECASE)
_RANK_LETTERS = {"1": "A", "11": "J", "12": "Q", "13": "K"}


class ForeignCard(NamedTuple):
    """A card as another program wrote it."""

    name: str
    span: Span
    face_down: bool = False


class ForeignPile(NamedTuple):
    cards: list[ForeignCard]
    span: Span


@dataclass(slots=True)
class ForeignBoard:
    """A table as another program wrote it, before it is checked."""

    span: Span
    columns: list[ForeignPile]  # buried card first
    stock: ForeignPile  # first drawn first
    waste: list[ForeignCard] = field(default_factory=list)  # playable card last
    foundations: list[ForeignCard] = field(
        default_factory=list
    )  # of each suit, all cards or only the top one
    rules: Rules | None = None


def table_of(board: ForeignBoard, report: Report) -> Table:
    """Check a board, which must name each card once, and make its table. May raise `GameError`."""
    named = [*(dealt for pile in (*board.columns, board.stock) for dealt in pile.cards), *board.waste]
    if hidden := [dealt.span for dealt in named if _HIDDEN.fullmatch(dealt.name)]:
        raise report.fatal(min(hidden), "foreign.hidden", n=len(hidden))
    if len(board.columns) != len(COLUMNS):
        raise report.fatal(board.span, "foreign.column-count", n=len(board.columns))
    for dealt in named:  # a stray word is a better thing to hear of than the count that it spoils
        _card(dealt, report)
    piles = PileReader(Fields(report))
    foundations = piles.foundations(_tops(board.foundations, report))
    if (total := len(named) + sum(foundations)) != len(DECK):
        _refuse_miscount(board, total, report)
    table = Table(
        _columns(board.columns, piles),
        piles.cards(_words(board.stock.cards, report)),
        piles.cards(_words(board.waste, report)),
        foundations,
        board.rules or LENIENT,
    )
    piles.check_counts(table, board.span, board.stock.span)
    return table


def _refuse_miscount(board: ForeignBoard, total: int, report: Report) -> None:
    """Raise `GameError` for a board without 52 cards. It blames the pile that differs from a fresh deal."""
    odd = [(number, pile) for number, pile in enumerate(board.columns, 1) if len(pile.cards) != number]
    if not (board.waste or board.foundations):
        if not odd:
            raise report.fatal(board.stock.span, "deal.stock-length", n=len(board.stock.cards))
        if len(odd) == 1 and len(board.stock.cards) == DEALT_STOCK:
            number, (cards, span) = odd[0]
            raise report.fatal(span, "foreign.column-length", column=number, n=len(cards))
    raise report.fatal(board.span, "foreign.total", n=total)


def _columns(dealt: list[ForeignPile], piles: PileReader) -> tuple[Column, ...]:
    # Where all cards are written alike, only the shape of a fresh deal says that some are face down.
    marked = len({card.face_down for pile in dealt for card in pile.cards}) > 1
    fresh = [len(pile.cards) for pile in dealt] == list(COLUMNS)
    columns = []
    for number, (cards, span) in enumerate(dealt, 1):
        if marked:
            hidden = sum(card.face_down for card in cards)
        elif fresh:
            hidden = number - 1
        else:
            hidden = 0
        if marked and any(card.face_down for card in cards[hidden:]):
            raise piles.report.fatal(span, "foreign.mixed-column", column=number)
        words = _words(cards, piles.report)
        columns.append(piles.column(number, words[:hidden], words[hidden:], span))
    return tuple(columns)


def _tops(foundations: list[ForeignCard], report: Report) -> list[Word]:
    places = {_card(dealt, report): dealt.span for dealt in foundations}
    tops = {card.suit: card for card in sorted(places)}.values()
    for top in tops:
        missing = [card for rank in range(1, top.rank) if (card := card_of(rank, top.suit)) not in places]
        if 0 < len(missing) < top.rank - 1:
            raise report.fatal(places[top], "foreign.foundation-gap", card=missing[0])
    return [(str(top), places[top]) for top in tops]


def _words(cards: list[ForeignCard], report: Report) -> list[Word]:
    return [(str(_card(dealt, report)), dealt.span) for dealt in cards]


def _card(dealt: ForeignCard, report: Report) -> Card:
    rank, suit = dealt.name[:-1], dealt.name[-1:]
    try:
        if (card := parse_card(_RANK_LETTERS.get(rank, rank) + suit)).known:
            return card
    except UnreadableMove:
        pass
    raise report.fatal(dealt.span, "foreign.not-a-card", text=excerpt(dealt.name))
