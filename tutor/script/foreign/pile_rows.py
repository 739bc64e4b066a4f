"""Boards with a row of text for each pile: PySol's, and those with numbered or labelled piles."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from tutor.rules import COLUMNS, Rules
from tutor.script.foreign import grids
from tutor.script.foreign.boards import ForeignBoard, ForeignCard, ForeignPile
from tutor.script.foreign.excerpts import Excerpt, Stretch
from tutor.script.problems import Report
from tutor.script.read.deals import parse_draw
from tutor.text.cards import SUIT_LETTERS

_CARD = "(?:10|[2-9ATJQK])[CDHS♣♦♥♠]"
# The group that matches names the form, and holds the row's label. PySol's columns have none.
_ROW = rf"""(?imx) ^\ *+ (?: (?P<numbered> 1[0-2] | [0-9] ) \ *+:
        | (?P<labelled> stock | waste | (?:foundation|tableau)\ ?[0-9] | draw\ ?count ) \ *+:
        | (?P<pysol> (?:talon|foundations|founds)(?=\ *+:) | (?=[:<]|{_CARD}\b)(?!.*[|;]) ) \ *+:?
    ) (?P<cards>.*)"""
_WORD = rf"(?i)==>|<==|<[^\s<>]*>|-?{_CARD}|[^\s,|\ufe0e\ufe0f][^\s,|]*"
_FOUNDATION = f"(?i)([{SUIT_LETTERS}])-(.+)"

Rows = list[tuple[str, Excerpt]]  # each label with what follows it


def find(text: str) -> Iterator[Stretch]:
    """Find boards that have a row of text for each pile: PySol's, and those with numbers or labels."""
    text = grids.blanked(text)  # their rows would pass for PySol's columns
    for form, rows in groupby(re.finditer(_ROW, text), _form_of):
        boards: list[list[re.Match[str]]] = [[]]
        labels: set[str] = set()
        for row in rows:
            if (label := _label_of(row)) and label in labels:
                boards.append([])
                labels.clear()
            labels.add(label)
            boards[-1].append(row)
        for board in boards:
            if any(re.search(_FORMS[form].sign, row[0], re.IGNORECASE) for row in board):
                yield board[0].start(), board[-1].end()


def read(board: Excerpt, report: Report) -> ForeignBoard:
    board.refuse_if_long(report)
    found = list(re.finditer(_ROW, board.text))
    rows = [(_label_of(row), board.part(row.start("cards"), row.end())) for row in found]
    return _FORMS[_form_of(found[0])].read(board, rows, report)


def _form_of(row: re.Match[str]) -> str:
    return next(form for form in _FORMS if row[form] is not None)


def _label_of(row: re.Match[str]) -> str:
    return row[_form_of(row)].lower().replace(" ", "")


def _pile(row: Excerpt) -> ForeignPile:
    """Read a row's cards in the order written. A card is face down as `<7H>` or `-7H`, or before a `|`."""
    bar = row.span.start + row.text.find("|")
    return ForeignPile(
        [
            ForeignCard(text.strip("<>").removeprefix("-"), span, text[0] in "<-" or span.start < bar)
            for text, span in row.parts(_WORD)
            if text not in ("==>", "<==")
        ],
        row.span,
    )


def _reversed(pile: ForeignPile) -> ForeignPile:
    return pile._replace(cards=pile.cards[::-1])


def _under(label: str, board: Excerpt, rows: Rows) -> ForeignPile:
    """The pile in the row with this label. An empty pile may have no row."""
    return _pile(dict(rows).get(label, Excerpt("", board.span)))


def _pysol(board: Excerpt, rows: Rows, _: Report) -> ForeignBoard:
    """Read PySol's board. The stock's first card is drawn first. A foundation is `H-5`, or `H-0` if empty.

    The talon's cards before a `==>` are the waste, with the playable one first.
    """
    tops = [
        dealt._replace(name=re.sub(_FOUNDATION, r"\2\1", dealt.name))
        for label in ("foundations", "founds")
        for dealt in _under(label, board, rows).cards
        if not dealt.name.endswith("-0")
    ]
    columns = [_pile(row) for label, row in rows if not label]
    talon = dict(rows).get("talon", Excerpt("", board.span))
    arrow = max(talon.text.find("==>"), 0)
    waste, stock = _pile(talon.part(0, arrow)), _pile(talon.part(arrow, len(talon.text)))
    return ForeignBoard(board.span, columns, stock, waste.cards[::-1], tops)


def _numbered(board: Excerpt, rows: Rows, _: Report) -> ForeignBoard:
    """Read Klondike-Solver's print, each pile with its top card first: waste, columns, stock, foundations."""
    waste, *columns, stock = (_under(str(number), board, rows) for number in range(9))
    foundations = [dealt for number in range(9, 13) for dealt in _under(str(number), board, rows).cards]
    return ForeignBoard(board.span, list(map(_reversed, columns)), stock, waste.cards[::-1], foundations)


def _labelled(board: Excerpt, rows: Rows, report: Report) -> ForeignBoard:
    """Read labelled piles. Each has its top card last, so the stock's last card is drawn first."""
    rules = None
    if count := dict(rows).get("drawcount"):
        if (draw := parse_draw(count.text)) is None:
            raise report.fatal(count.span, "cli.draw-choice")
        rules = Rules(draw)
    return ForeignBoard(
        board.span,
        [_under(f"tableau{number}", board, rows) for number in COLUMNS],
        _reversed(_under("stock", board, rows)),
        _under("waste", board, rows).cards,
        [dealt for label, row in rows if label.startswith("foundation") for dealt in _pile(row).cards],
        rules,
    )


class _RowForm(NamedTuple):
    sign: str  # a pattern without which such rows are just some text
    read: Callable[[Excerpt, Rows, Report], ForeignBoard]


_FORMS = {
    "pysol": _RowForm("^ *talon", _pysol),
    "numbered": _RowForm(rf"^ *0 *: *(?:$|{_CARD})| -{_CARD}", _numbered),
    "labelled": _RowForm("^ *tableau", _labelled),
}
