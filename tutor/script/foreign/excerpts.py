"""A stretch of a pasted text that knows its place."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tutor.script.problems import Report, Span
from tutor.script.source import span_within

Stretch = tuple[int, int]  # a start and an end in the text

_MOST_CHARACTERS = 10_000


class Excerpt(NamedTuple):
    """A stretch of a pasted text, with its place."""

    text: str
    span: Span

    @classmethod
    def whole(cls, text: str) -> "Excerpt":
        return cls(text, Span(0, len(text)))

    def part(self, start: int, end: int) -> "Excerpt":
        return Excerpt(self.text[start:end], span_within(self.span, self.text, start, end))

    def parts(self, pattern: str) -> Iterator["Excerpt"]:
        return (self.part(*found.span()) for found in re.finditer(pattern, self.text))

    def refuse_if_long(self, report: Report) -> None:
        """Raise `GameError` if it is far longer than any deal: placing each word would take too long."""
        if len(self.text) > _MOST_CHARACTERS:
            raise report.fatal(self.span, "file.too-many-cards")
