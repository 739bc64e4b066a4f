"""A stretch of a pasted text that knows its place."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tutor.script.problems import Span
from tutor.script.read.fields import Word
from tutor.script.source import span_within


class Excerpt(NamedTuple):
    text: str
    span: Span

    @classmethod
    def whole(cls, text: str) -> "Excerpt":
        return cls(text, Span(0, len(text)))

    def part(self, start: int, end: int) -> "Excerpt":
        return Excerpt(self.text[start:end], span_within(self.span, self.text, start, end))

    def words(self, pattern: re.Pattern[str]) -> list[Word]:
        return [self.part(*found.span()) for found in pattern.finditer(self.text)]

    def rows(self) -> Iterator["Excerpt"]:
        """Its lines of text. They must end in line feeds."""
        start, _, line, column = self.span
        for text in self.text.split("\n"):
            yield Excerpt(text, Span(start, start + len(text), line, column))
            start, line, column = start + len(text) + 1, line + 1, 1
