"""Telling a game file from a pasted table, and finding that table among whatever came with it."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from tutor.rules import Table
from tutor.script.foreign import deck_strings, grids, pile_rows, solvitaire, table_line
from tutor.script.foreign.boards import ForeignBoard, table_of
from tutor.script.foreign.excerpts import Excerpt, Stretch
from tutor.script.problems import Report, Span
from tutor.script.source import Source

_KEY = r"""(?im)(?:^|[{,-])[ \t]*+["']?(?:%s)["']?[ \t]*+:"""
# Other programs write "Deal:" before digits, and "Moves:" before moves on the same line.
_GAME_FILE = (_KEY % "deal") + r"""(?![ "']*[0-9][0-9 "']*$)""", (_KEY % "rules|moves") + r" *(?:$|[\[{])"
_ANY_GAME_KEY = _KEY % "format|title|summary|language|author|rules|deal|moves|columns|number|up|move|say"
# Comments, the code fences and quoting of a forum or a mail, and a terminal's colours.
# A row of Solvitaire's that starts with a hidden card, `##`, is no comment.
_REMARK = (
    r"(?m)^[ >]*+(?:(?!(?:(?:##|\w\w?[CDHS]|\[\]) *+)++$)(?:#|//).*|```\w* *$)|^ *+>[ >]*|\x1b\[[0-9;]*m"
)
_GAME_NUMBER = r"(?im)^ *+game *+: *+[0-9]++ *+$"  # a deal in the input of Klondike-Solver
_BoardReader = Callable[[Excerpt, Report], ForeignBoard]
_FORMS: list[tuple[Callable[[str], Iterator[Stretch]], _BoardReader | None]] = [
    (table_line.find, None),
    (deck_strings.find, deck_strings.read),
    (pile_rows.find, pile_rows.read),
    (solvitaire.find, solvitaire.read),
    (grids.find, grids.read),
]


class Pasted(NamedTuple):
    table: Table
    has_rules: bool


def read_pasted(source: Source, report: Report) -> Pasted | None:
    """Read the table in a pasted text. None if it has none, or is a game file. May raise `GameError`."""
    text = Excerpt.whole(_tidied(source.text))
    deals = _deals_in(text.text)
    if source.pick is None and len(deals) > 1:
        raise report.fatal(text.part(deals[1][0], deals[1][0] + 1).span, "foreign.several", n=len(deals))
    pick = 1 if source.pick is None else source.pick
    if not 1 <= pick <= max(len(deals), 1):
        raise report.fatal(Span(), "foreign.no-such-deal", pick=pick, n=max(len(deals), 1))
    if not deals:
        return None
    start, end, read = deals[pick - 1]
    if read is None:
        following = deals[pick][0] if pick < len(deals) else end
        return Pasted(table_line.read_line(text.part(start, min(end, following)), report), True)
    board = read(text.part(start, end), report)
    return Pasted(table_of(board, report), board.rules is not None)


def holds_table(text: str) -> bool:
    return bool(_deals_in(_tidied(text)))


def resembles_game_file(text: str) -> bool:
    return bool(re.search(_ANY_GAME_KEY, _tidied(text)))


def _deals_in(text: str) -> list[tuple[int, int, _BoardReader | None]]:
    """The start, end and reader of each deal in the text, in order. A table in one line has no reader."""
    if any(re.search(pattern, text) for pattern in _GAME_FILE):
        return []
    deals = [(start, end, read) for find, read in _FORMS for start, end in find(text)]
    deals += [(*found.span(), _refuse_number) for found in re.finditer(_GAME_NUMBER, text)]
    deals.sort(key=lambda deal: deal[0])
    # A number that comes just before the cards of a deal is their heading.
    headings = {
        first
        for first, second in pairwise(deals)
        if first[2] is _refuse_number and second[2] is not _refuse_number
    }
    return [deal for deal in deals if deal not in headings]


def _refuse_number(number: Excerpt, report: Report) -> ForeignBoard:
    raise report.fatal(number.span, "foreign.number-alone")


def _tidied(text: str) -> str:
    """The text with plain spaces and line feeds, and remarks blanked out. Each character keeps its place."""
    text = re.sub(r"[^\S\n]", " ", re.sub("\r(?!\n)", "\n", text))
    return re.sub(_REMARK, lambda found: " " * len(found[0]), text)
