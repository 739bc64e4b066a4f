"""Solvitaire's printed board: under each heading, piles side by side, with the buried card at the top."""

import re
from collections.abc import Iterator

from tutor.script.foreign.boards import ForeignBoard, ForeignCard, ForeignPile
from tutor.script.foreign.excerpts import Excerpt, Stretch
from tutor.script.problems import Report

_EMPTY = "[]"
_HEADING = r"^ *+--- ++(foundations|tableau piles|stock \| waste) ++-++ *+$"
_ROWS = r"(?:\n(?: *+(?:\[\]|##|\w\w?[CDHS]\b))++.*+)*+"
_PART = rf"(?im){_HEADING}({_ROWS})"


def find(text: str) -> Iterator[Stretch]:
    """Find Solvitaire's printed boards, which have piles side by side under each of three headings."""
    boards: list[dict[str, re.Match[str]]] = [{}]
    for part in re.finditer(_PART, text):
        if (heading := part[1].lower()) in boards[-1]:
            boards.append({})
        boards[-1][heading] = part
    for board in boards:
        if "tableau piles" in board:
            parts = list(board.values())
            yield parts[0].start(), parts[-1].end()


def blanked(text: str) -> str:
    """The text with spaces in place of Solvitaire's printed boards."""
    return re.sub(_PART, lambda part: " " * len(part[0]), text)


def read(board: Excerpt, report: Report) -> ForeignBoard:
    """Read a printed board. Buried cards are at the top, and the stock's last card is drawn first."""
    board.refuse_if_long(report)
    parts = {
        part[1].lower(): _piles(board.part(*part.span(2)), report) for part in re.finditer(_PART, board.text)
    }
    stock, *waste = parts.get("stock | waste") or [ForeignPile([], board.span)]
    return ForeignBoard(
        board.span,
        parts["tableau piles"],
        ForeignPile(stock.cards[::-1], stock.span),
        [card for pile in waste for card in pile.cards],
        [card for pile in parts.get("foundations", ()) for card in pile.cards],
    )


def _piles(rows: Excerpt, report: Report) -> list[ForeignPile]:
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
            if cell.text != _EMPTY:
                piles[place].cards.append(ForeignCard(cell.text, cell.span, cell.text[-1].islower()))
    return list(piles.values())
