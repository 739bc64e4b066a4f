"""A game as Markdown: commentary, a diagram for each section and question, and variations as quotations."""

import re
from collections.abc import Callable
from dataclasses import replace

from tutor.present.scene import bare_scene
from tutor.script import Game
from tutor.text import Voice
from tutor.ui.book import Diagram, Part, Variation, chapter
from tutor.ui.rich_text import draw_table
from tutor.ui.signature import MARKDOWN_COMMENT, signed

_FORMS = {
    "title": "# {}",
    "section": "## {}",
    "subsection": "### {}",
    "plain": "{}",
    "aside": "*{}*",
    "strong": "**{}**",
    "refusal": "- {}",
}
# Entities for the signs of HTML, because not every dialect takes a backslash before those.
_ESCAPES = str.maketrans(
    {sign: "\\" + sign for sign in "\\`*_[]{}#|~$"} | {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
)
_ADDRESS = re.compile(r"(!?)((?:(?:https?|ftp)://|(?<![^\s(*_~])www\.)[^\s<>]+)", re.IGNORECASE)
_BLOCK_SIGN = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=:]))")


def markdown(game: Game, voice: Voice, working: Callable[[int], None] = lambda _: None) -> str:
    voice = replace(voice, style="symbols")
    return signed(
        "\n\n".join(_block(part, voice) for part in chapter(game, voice, working)) + "\n", MARKDOWN_COMMENT
    )


def _block(part: Part, voice: Voice) -> str:
    if isinstance(part, Diagram):
        table = draw_table(bare_scene(part.table.view()), voice).plain
        return f"*{escape(part.caption)}*\n\n```text\n{table}\n```"
    if isinstance(part, Variation):
        rows = "\n\n".join(_block(inner, voice) for inner in part.parts).split("\n")
        return "\n".join(f"> {row}" if row else ">" for row in rows)
    if not part.lead:
        return _FORMS[part.kind].format(escape(part.text))
    lead = f"**{part.lead}** ({escape(part.shows)})" if part.shows else f"**{part.lead}**"
    joint = " – " if part.kind == "move" else " "
    return lead + joint + escape(part.text) if part.text else lead


def escape(text: str) -> str:
    """A paragraph that a Markdown reader shows as it was written, line breaks included."""
    lines = (_escape_line(line.strip()) for line in text.split("\n"))
    return "  \n".join(_BLOCK_SIGN.sub(r"\1\\", line) for line in lines)


def _escape_line(line: str) -> str:
    """Escape one line. Addresses become links, or GitHub would take the backslashes into its own."""
    parts, done = [], 0
    for found in _ADDRESS.finditer(line):
        address = _without_punctuation(found[2])
        bang = found[1] and "\\!"  # which would make an image of a link
        parts += [line[done : found.start()].translate(_ESCAPES), bang, _link(address)]
        done = found.start(2) + len(address)
    return "".join(parts) + line[done:].translate(_ESCAPES)


def _without_punctuation(address: str) -> str:
    """An address without the punctuation of the sentence round it."""
    unopened = {close: address.count(close) - address.count(start) for start, close in ("()", "[]")}
    end = len(address)
    while (sign := address[end - 1]) in ".,:;!?*'\"“”‘’«»" or unopened.get(sign, 0) > 0:
        unopened[sign] = unopened.get(sign, 0) - 1
        end -= 1
    return address[:end]


def _link(address: str) -> str:
    scheme = "http://" if address.lower().startswith("www") else ""
    if not scheme and ";" not in address:  # between < and >, some dialects read entities
        return f"<{address}>"
    return f"[{address.translate(_ESCAPES)}](<{scheme}{address.translate(_ESCAPES)}>)"
