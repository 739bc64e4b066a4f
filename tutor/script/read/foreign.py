"""Fresh deals from other programs: PySol board text, Solvitaire JSON and Klondike-Solver deck strings.

Nothing is guessed or filled in. All 52 cards must be there, once each, in the layout of a fresh deal.
"""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tutor.rules import COLUMNS, DECK, Card, Table, card_of, fresh_table
from tutor.rules.layout import DEALT_STOCK
from tutor.rules.notation import excerpt
from tutor.script.problems import GameError, Report, Span
from tutor.script.read.fields import Fields, Word
from tutor.script.source import Source, span_at
from tutor.script.syntax.nodes import YamlNode
from tutor.script.syntax.parse import parse
from tutor.text.cards import RANKS, SUIT_LETTERS

_OUR_GAME = re.compile(r"""(?:^|[{,])\s*["']?deal["']?\s*:""", re.IGNORECASE | re.MULTILINE)
_REMARK = re.compile(r"^[ \t]*(?:#|//|```).*", re.MULTILINE)
_TALON = re.compile(r"^\s*talon\s*:", re.IGNORECASE | re.MULTILINE)
_LABEL = re.compile(r"\s*(talon|foundations|founds)?\s*:?", re.IGNORECASE)
_BOARD_WORD = re.compile(r"==>|<==|(<[^\s<>]*>|[^\s,]+)")
_BOARD_CARD = re.compile(r"\b(?:10|[2-9ATJQK])[CDHS]\b|<.*>", re.IGNORECASE)
_DECK_STRING = re.compile(r"""[\s"']*[0-9]{3}[0-9\s"']*""")
_HIDDEN = re.compile(r"#+|\?+|x+|-+|\*+|")
_RANKS = {spelling: rank for rank, name in enumerate(RANKS, 1) for spelling in (name, str(rank))} | {"T": 10}
_MOST_CHARACTERS = 100_000


class _Dealt(NamedTuple):
    name: str
    span: Span
    face_down: bool = False


class _Pile(NamedTuple):
    cards: list[_Dealt]
    span: Span = Span()


_Deal = tuple[list[_Pile], _Pile]  # the columns, buried card first, and the stock, first drawn first


def read_foreign(source: Source) -> Table | None:
    """The deal, or None if the source is in none of these formats. Raises `GameError` for a faulty one."""
    text = _REMARK.sub(lambda found: " " * len(found[0].rstrip("\r")), source.text.replace("\t", " "))
    text = re.sub("\r(?!\n)", "\n", text)
    read = _reader_for(text) if len(text) <= _MOST_CHARACTERS else None
    if read is None:
        return None
    report = Report(source.name)
    return _checked(*read(replace(source, text=text), report), report)


def _reader_for(text: str) -> Callable[[Source, Report], _Deal] | None:
    if _OUR_GAME.search(text):
        return None
    if '"tableau piles"' in text.lower():
        return _solvitaire
    if _TALON.search(text):
        return _pysol
    return _deck_string if _DECK_STRING.fullmatch(text) else None


def _pysol(source: Source, report: Report) -> _Deal:
    columns, talons, offset = [], [], 0
    for number, line in enumerate(source.text.split("\n"), 1):
        label = _LABEL.match(line)
        assert label
        cards = [
            _Dealt(
                word[1].strip("<>"),
                Span(offset + word.start(), offset + word.end(), number, word.start() + 1),
                word[1][0] == "<",
            )
            for word in _BOARD_WORD.finditer(line, label.end())
            if word[1]
        ]
        pile = _Pile(cards, Span(offset, offset + len(line), number))
        if (label[1] or "").lower() == "talon":
            talons.append(pile)
        elif label[1] and not all(card.name.endswith("-0") for card in cards):
            raise report.fatal(pile.span, "foreign.under-way")
        elif _BOARD_CARD.search(line):
            columns.append(pile)
        offset += len(line) + 1
    if len(talons) > 1:
        raise report.fatal(talons[1].span, "foreign.second-deal")
    return columns, talons[0]


def _solvitaire(source: Source, report: Report) -> _Deal:
    try:
        json.loads(source.text)
    except (ValueError, RecursionError) as error:
        raise report.fatal(span_at(source.text, getattr(error, "pos", 0)), "foreign.bad-json") from None
    fields = Fields(report)
    # JSON is YAML, and read as such each card has its place.
    values = {name: value for name, _, value in fields.entries(parse(source, report))}

    def pile(node: YamlNode) -> _Pile:
        words: list[Word] = [(fields.scalar(item) or "", item.span) for item in fields.items(node)]
        return _Pile([_Dealt(name, span, name[-1:].islower()) for name, span in words], node.span)

    def under(key: str) -> YamlNode:
        return values.get(key, YamlNode(Span()))

    for key in ("waste", "foundations"):
        if any(card.name for card in pile(under(key)).cards):
            raise report.fatal(under(key).span, "foreign.under-way")
    stock = pile(under("stock"))
    return [pile(node) for node in fields.items(under("tableau piles"))], _Pile(stock.cards[::-1], stock.span)


def _deck_string(source: Source, report: Report) -> _Deal:
    digits = list(re.finditer("[0-9]", source.text))
    if len(digits) != 3 * len(DECK):
        raise report.fatal(span_at(source.text, digits[0].start()), "foreign.digits", n=len(digits))
    cards = []
    for tens, ones, suit in zip(digits[::3], digits[1::3], digits[2::3], strict=True):
        rank, span = int(tens[0] + ones[0]), span_at(source.text, tens.start())
        if not (1 <= rank <= len(RANKS) and suit[0] in "1234"):
            raise report.fatal(span, "foreign.not-a-card", text=tens[0] + ones[0] + suit[0])
        cards.append(_Dealt(f"{rank}{SUIT_LETTERS[int(suit[0]) - 1]}", span))
    supply = iter(cards)
    columns = [_Pile([]) for _ in COLUMNS]
    for row in range(len(columns)):
        for column in columns[row:]:
            column.cards.append(next(supply))
    return columns, _Pile(list(supply))


def _checked(columns: list[_Pile], stock: _Pile, report: Report) -> Table:
    everything = sorted((dealt for pile in (*columns, stock) for dealt in pile.cards), key=lambda d: d.span)
    if hidden := [dealt for dealt in everything if _HIDDEN.fullmatch(dealt.name.lower())]:
        raise report.fatal(hidden[0].span, "foreign.hidden", n=len(hidden))
    _check_shape(columns, stock, report)
    cards: dict[Card, _Dealt] = {}
    for dealt in everything:
        card = _card(dealt, report)
        if cards.setdefault(card, dealt) is not dealt:
            report.error(dealt.span, "deal.twice", card=card, line=cards[card].span.line)
    if len(report):
        raise GameError(report.problems)
    *laid, rest = ([_card(dealt, report) for dealt in pile.cards] for pile in (*columns, stock))
    return fresh_table(laid, rest)


def _check_shape(columns: list[_Pile], stock: _Pile, report: Report) -> None:
    if len(stock.cards) != DEALT_STOCK:
        report.error(stock.span, "deal.stock-length", n=len(stock.cards))
    if len(columns) != len(COLUMNS):
        report.error(columns[-1].span if columns else stock.span, "foreign.column-count", n=len(columns))
        return
    # Where all cards are written alike, the file does not say which are face down.
    marked = len({dealt.face_down for pile in columns for dealt in pile.cards}) > 1
    for number, (cards, span) in enumerate(columns, 1):
        if len(cards) != number:
            report.error(span, "foreign.column-length", column=number, n=len(cards))
        elif marked and [dealt.face_down for dealt in cards] != [True] * (number - 1) + [False]:
            report.error(span, "foreign.face-down", column=number)


def _card(dealt: _Dealt, report: Report) -> Card:
    rank, suit = dealt.name[:-1].upper(), dealt.name[-1].upper()
    if rank not in _RANKS or suit not in SUIT_LETTERS:
        raise report.fatal(dealt.span, "foreign.not-a-card", text=excerpt(dealt.name))
    return card_of(_RANKS[rank], SUIT_LETTERS.index(suit))
