"""A problem's surroundings: the line in which it stands, and the table at that point."""

import re

from rich.cells import cell_len
from rich.text import Text

from tutor.rules import Table
from tutor.script import Source, Span
from tutor.study.presenter.scene import bare_scene
from tutor.text import Voice, printable
from tutor.ui.render.table import draw_table

_MARGIN = " " * 4
_SHOWN = 68  # characters of a long line, so that the excerpt fits 80 columns
_REST_OF_LINE = re.compile(r"[^\r\n]*")


def excerpt_lines(source: Source, span: Span) -> list[str]:
    """The offending line, and below it a pointer to the place."""
    reach = 2 * _SHOWN  # a whole game may stand on one line
    before = source.text[max(0, span.start - min(span.column - 1, reach)) : span.start]
    found = _REST_OF_LINE.match(source.text, span.start, span.start + reach)
    rest = found[0].rstrip() if found else ""
    if not (before + rest).strip():
        return []
    if len(before) > _SHOWN // 2 and len(before + rest) > _SHOWN:
        before = "..." + before[-_SHOWN // 2 :]
    if len(before + rest) > _SHOWN:
        rest = rest[: _SHOWN - len(before) - 3] + "..."
    before, rest = printable(before), printable(rest)
    pointer = " " * cell_len(before) + "^" * max(1, cell_len(rest[: span.end - span.start]))
    return [f"{span.line:>6} | {before}{rest}", f"{'':>6} | {pointer}"]


def table_block(table: Table, voice: Voice) -> Text:
    return Text("\n").join(
        line and Text(_MARGIN) + line for line in draw_table(bare_scene(table.view()), voice).split()
    )
