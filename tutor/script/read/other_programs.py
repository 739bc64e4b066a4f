"""Reading the deals of other programs. Each form has a function that finds it and one that reads it.

Patterns are kept as text, so that a command that reads only a game file does not wait for them to compile.
"""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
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
from tutor.script.read.deals import PileReader, parse_draw
from tutor.script.read.fields import Fields, Word
from tutor.script.source import Excerpt, Source, Stretch
from tutor.script.syntax.nodes import YamlNode, scalars
from tutor.script.syntax.parse import parse
from tutor.text.cards import RANKS, SUIT_LETTERS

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
    foundations: list[ForeignCard] = field(default_factory=list)  # all cards, or each suit's top one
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


# Klondike-Solver's deck strings

_DIGITS = 3 * len(DECK)
_FEWEST_DIGITS = 21  # a deal's number has up to 20
_DECKS = rf"(?<![0-9])(?:[0-9]{{{_FEWEST_DIGITS}}}|(?:[0-9]{{3}}[\s,]++){{7}})(?:[\s,]*+[0-9]++)*+"
_DIGIT = "[0-9]"


def find_deck_strings(text: str) -> Iterator[Stretch]:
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


def read_deck_string(deck: Excerpt, report: Report) -> ForeignBoard:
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


# Solvitaire's printed board

_EMPTY_CELL = "[]"
_GRID_HEADING = r"^ *+--- ++(foundations|tableau piles|stock \| waste) ++-++ *+$"
_GRID_ROWS = r"(?:\n(?: *+(?:\[\]|##|\w\w?[CDHS]\b))++.*+)*+"
_GRID_PART = rf"(?im){_GRID_HEADING}({_GRID_ROWS})"


def find_grids(text: str) -> Iterator[Stretch]:
    """Find Solvitaire's printed boards, which have piles side by side under each of three headings."""
    boards: list[dict[str, re.Match[str]]] = [{}]
    for part in re.finditer(_GRID_PART, text):
        if (heading := part[1].lower()) in boards[-1]:
            boards.append({})
        boards[-1][heading] = part
    for board in boards:
        if "tableau piles" in board:
            parts = list(board.values())
            yield parts[0].start(), parts[-1].end()


def _without_grids(text: str) -> str:
    """The text with spaces in place of Solvitaire's printed boards."""
    return re.sub(_GRID_PART, lambda part: " " * len(part[0]), text)


def read_grid(board: Excerpt, report: Report) -> ForeignBoard:
    """Read a printed board. Buried cards are at the top, and the stock's last card is drawn first."""
    board.refuse_if_long(report)
    parts = {
        part[1].lower(): _grid_piles(board.part(*part.span(2)), report)
        for part in re.finditer(_GRID_PART, board.text)
    }
    stock, *waste = parts.get("stock | waste") or [ForeignPile([], board.span)]
    return ForeignBoard(
        board.span,
        parts["tableau piles"],
        ForeignPile(stock.cards[::-1], stock.span),
        [card for pile in waste for card in pile.cards],
        [card for pile in parts.get("foundations", ()) for card in pile.cards],
    )


def _grid_piles(rows: Excerpt, report: Report) -> list[ForeignPile]:
    """Read piles that stand side by side. A tab ends each cell, unless a terminal has made spaces of it."""
    piles: dict[int, ForeignPile] = {}
    lines = list(rows.parts(r".+"))
    tabbed = bool(lines) and "  " not in lines[0].text.strip()  # each tab has become one space by now
    for depth, row in enumerate(lines):
        for cell in row.parts(r"\S+"):
            before = row.text[: cell.span.start - row.span.start]
            place = before.count(" ") if tabbed else len(before)
            if depth == 0:
                piles[place] = ForeignPile([], cell.span)
            if place not in piles or len(piles[place].cards) != depth:
                raise report.fatal(cell.span, "foreign.no-pile")
            if cell.text != _EMPTY_CELL:
                piles[place].cards.append(ForeignCard(cell.text, cell.span, cell.text[-1].islower()))
    return list(piles.values())


# Boards with a row of text for each pile

_CARD = "(?:10|[2-9ATJQK])[CDHS♣♦♥♠]"
# The group that matches names the form, and holds the row's label. PySol's columns have none.
_ROW = rf"""(?imx) ^\ *+ (?: (?P<numbered> 1[0-2] | [0-9] ) \ *+:
        | (?P<labelled> stock | waste | (?:foundation|tableau)\ ?[0-9] | draw\ ?count ) \ *+:
        | (?P<pysol> (?:talon|foundations|founds)(?=\ *+:) | (?=[:<]|{_CARD}\b)(?!.*[|;]) ) \ *+:?
    ) (?P<cards>.*)"""
_WORD = rf"(?i)==>|<==|<[^\s<>]*>|-?{_CARD}|[^\s,|\ufe0e\ufe0f][^\s,|]*"
_FOUNDATION = f"(?i)([{SUIT_LETTERS}])-(.+)"

Rows = list[tuple[str, Excerpt]]  # each label with what follows it


def find_pile_rows(text: str) -> Iterator[Stretch]:
    """Find boards that have a row of text for each pile: PySol's, and those with numbers or labels."""
    text = _without_grids(text)  # their rows would pass for PySol's columns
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


def read_pile_rows(board: Excerpt, report: Report) -> ForeignBoard:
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


# Solvitaire's JSON

_COLUMNS_KEY = re.compile('"tableau piles"', re.IGNORECASE)


def find_json(text: str) -> Iterator[Stretch]:
    """Find the starts of Solvitaire's JSON objects. Each is taken to reach to the end of the text."""
    searched = 0
    for key in _COLUMNS_KEY.finditer(text):
        brace = text.rfind("{", searched, key.start())
        yield key.start() if brace < 0 else brace, len(text)
        searched = key.end()


def read_json(deal: Excerpt, report: Report) -> ForeignBoard:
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
