"""The copy of a text that the parser sees. It has the text's length, so every place in it is a true one.

It hides what YAML would take for syntax against the author's meaning. It has spaces for tabs, which PyYAML
reads differently with and without libyaml, so the tabs that a game may not have are found here.

Text that was copied from a web page has no-break spaces where YAML wants plain ones. So they are masked to
find the layout, and then given back to the values.
"""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import islice

from tutor.script.problems import GameError, Report
from tutor.script.source import span_at
from tutor.script.syntax.nodes import YamlNode, YamlScalar, scalars

# Unicode keeps these two for a program's own use.
_QUESTION_MARK, _STRAY_BOM = "\ufdd0", "\ufdd1"
TYPESET_SPACES = "\xa0\u2002\u2003\u2007\u2009\u202f"  # such as the no-break space
_MASKS = dict.fromkeys(f"\t{TYPESET_SPACES}\u2028\u2029", " ") | {
    "?": _QUESTION_MARK,  # a mark or an unknown card, never YAML's sign for a complex key
    "\ufeff": _STRAY_BOM,
}
_FENCE = re.compile(r"^```", re.MULTILINE)  # left by copying from Markdown; it is read as a comment
# Masked, these two would end a plain text: as in "Game #3", and after a colon in a key's value.
_BEFORE_NUMBER_SIGN = re.compile(rf"(?<=[^\s:\]}}'\">|])[{TYPESET_SPACES}](?=#\w)")
_AFTER_COLON = re.compile(rf"(?<=:)[{TYPESET_SPACES}]")
_PLAIN_VALUE = re.compile(r"(?<![^\r\n])[^:{\[\r\n]*+: ([^{}\[\]\r\n]*+)(?![^\r\n])")
_BLOCK_HEAD = re.compile(r"[^\r\n]*+(?:[\r\n]( *))*")
_MOST_TABS = 100
_TABS = re.compile(r"\t[ \t]*+([^#\r\n])?")
_COMMENT_SIGN = re.compile(r"(?<!\S)#")


def mask(text: str) -> str:
    """The copy of a text that the parser sees. It has the same length, so every place in it is a true one.

    It hides what YAML would take for syntax against the author's meaning. Tabs become spaces, since PyYAML
    reads them differently with and without libyaml; `report_tabs` finds those that a game may not have.

    Text copied from a web page has no-break spaces where YAML wants plain ones. They are masked to find the
    layout, and `unmask_spaces` then gives them back to the values.
    """
    masked = text
    for sign, stand_in in _MASKS.items():
        masked = masked.replace(sign, stand_in)
    return _restored(text, _FENCE.sub("###", masked), _spaces_in_plain_texts(text))


def unmask_spaces(text: str, masked: str, tree: YamlNode) -> str:
    """The masked text, with the author's own spaces inside each of the tree's values."""
    return _restored(text, masked, (at for node in scalars(tree) for at in _spaces_in(node, text, masked)))


def _restored(text: str, masked: str, places: Iterator[int]) -> str:
    if not any(space in text for space in TYPESET_SPACES):
        return masked
    signs = list(masked)
    for at in places:
        if text[at] in TYPESET_SPACES:
            signs[at] = text[at]
    return "".join(signs)


def _spaces_in_plain_texts(text: str) -> Iterator[int]:
    yield from (found.start() for found in _BEFORE_NUMBER_SIGN.finditer(text))
    for value in _PLAIN_VALUE.finditer(text):
        yield from (found.start() for found in _AFTER_COLON.finditer(text, *value.span(1)))


def _spaces_in(node: YamlScalar, text: str, masked: str) -> Iterator[int]:
    """The offsets of the spaces within a value: between its words, and behind the margin of a block text."""
    start, end, *_ = node.span
    lead = r"[^\s\\]" if node.style == '"' else r"\S"  # a space behind a backslash is an escape
    if node.style in (">", "|") and (head := _BLOCK_HEAD.match(masked, start, end)):
        start, lead = head.end(), rf"\S|[\r\n] {{{len(head[1] or '')}}}"
    for gap in re.compile(rf"(?:{lead})([ {TYPESET_SPACES}]++)(?=\S)").finditer(text, start, end):
        yield from range(*gap.span(1))


def unmask(value: str) -> str:
    return value.replace(_QUESTION_MARK, "?").replace(_STRAY_BOM, "")


def report_tabs(text: str, tree: YamlNode | None, report: Report) -> None:
    """Report stray tabs. One that indents raises `GameError`, since other faults may only follow from it."""
    spans = [span_at(text, at) for at in islice(_stray_tabs(text, tree), _MOST_TABS)] if "\t" in text else []
    indents = [span for span in spans if not text[span.start - span.column + 1 : span.start].strip(" -")]
    for span in spans if tree else indents:
        report.error(span, "file.tab")
    if indents:
        raise GameError(report.problems)


def _stray_tabs(text: str, tree: YamlNode | None) -> Iterator[int]:
    """The offsets of the tabs that are not in a quoted or block text, at a comment, or at a line's end."""
    texts = [edge for node in scalars(tree) if node.style for edge in node.span[:2]] if tree else []

    def outside_texts(found: Iterator[re.Match[str]]) -> Iterator[re.Match[str]]:
        return (match for match in found if not bisect(texts, match.start()) % 2)

    for line in re.finditer(r"[^\r\n]+", text):
        tab = next(outside_texts(_TABS.finditer(text, *line.span())), None) if "\t" in line[0] else None
        if tab and tab[1] and not any(outside_texts(_COMMENT_SIGN.finditer(text, line.start(), tab.start()))):
            yield tab.start()
