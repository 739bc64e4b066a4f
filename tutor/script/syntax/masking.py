"""The copy of a text that the parser sees. It has the text's length, so every place in it is a true one.

It hides what YAML would take for syntax against the author's meaning. It has spaces for tabs, which PyYAML
reads differently with and without libyaml, so the tabs that a game may not have are found here.
"""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import islice

from tutor.script.problems import GameError, Report
from tutor.script.source import span_at
from tutor.script.syntax.nodes import YamlNode, scalars

# Unicode keeps these two for a program's own use.
_QUESTION_MARK, _STRAY_BOM = "\ufdd0", "\ufdd1"
_MASKS = dict.fromkeys("\t\xa0\u2002\u2003\u2007\u2009\u202f\u2028\u2029", " ") | {
    "?": _QUESTION_MARK,  # a mark or an unknown card, never YAML's sign for a complex key
    "\ufeff": _STRAY_BOM,
}
_FENCE = re.compile(r"^```", re.MULTILINE)  # left by copying from Markdown; it is read as a comment
_MOST_TABS = 100
_TABS = re.compile(r"\t[ \t]*+([^#\r\n])?")
_COMMENT_SIGN = re.compile(r"(?<!\S)#")


def mask(text: str) -> str:
    for sign, stand_in in _MASKS.items():
        text = text.replace(sign, stand_in)
    return _FENCE.sub("###", text)


def unmask(value: str) -> str:
    return value.replace(_QUESTION_MARK, "?").replace(_STRAY_BOM, "")


def report_tabs(text: str, tree: YamlNode | None, report: Report) -> None:
    """Raises `GameError` for a tab that indents, since what else seems wrong may only follow from it."""
    spans = [span_at(text, at) for at in islice(_stray_tabs(text, tree), _MOST_TABS)] if "\t" in text else []
    indents = [span for span in spans if not text[span.start - span.column + 1 : span.start].strip(" -")]
    for span in spans if tree else indents:
        report.error(span, "file.tab")
    if indents:
        raise GameError(report.problems)


def _stray_tabs(text: str, tree: YamlNode | None) -> Iterator[int]:
    """A tab is harmless in a quoted or block text, in or before a comment, and at a line's end."""
    texts = [edge for node in scalars(tree) if node.style for edge in node.span[:2]] if tree else []

    def outside_texts(found: Iterator[re.Match[str]]) -> Iterator[re.Match[str]]:
        return (match for match in found if not bisect(texts, match.start()) % 2)

    for line in re.finditer(r"[^\r\n]+", text):
        tab = next(outside_texts(_TABS.finditer(text, *line.span())), None) if "\t" in line[0] else None
        if tab and tab[1] and not any(outside_texts(_COMMENT_SIGN.finditer(text, line.start(), tab.start()))):
            yield tab.start()
