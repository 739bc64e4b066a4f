"""A game as its author wrote it: read, but not yet held against the rules."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tutor.rules import Cards, Table, WrittenMove
from tutor.script.problems import Span
from tutor.script.syntax.nodes import YamlNode


@dataclass(frozen=True, slots=True)
class Passage:
    """An author's text in each language that they gave. Blank lines part its paragraphs."""

    versions: tuple[tuple[str, str], ...] = ()
    span: Span = field(default=Span(), compare=False, repr=False)

    def get(self, lang: str) -> str:
        """The text in that language, or else in English, or else in its first one."""
        versions = dict(self.versions)
        return versions.get(lang) or versions.get("en") or next(iter(versions.values()), "")

    def __bool__(self) -> bool:
        return bool(self.versions)

    def __str__(self) -> str:
        return self.get("en")


class Claim(NamedTuple):
    """One statement under `expect`. Each column that it names, and each illegal move, is one of its own."""

    key: str
    value: Any  # cards, a number, a truth value, a written move, or several of those
    span: Span
    column: int = 0


@dataclass(slots=True, eq=False)
class DraftStep:
    node: YamlNode
    move_span: Span | None = None  # None for a note
    move: WrittenMove | None = None  # None for a note, and where the move cannot be read
    shows: Cards | None = None
    shows_span: Span = field(default_factory=Span)
    mark: str | None = None
    section: Passage = field(default_factory=Passage)
    say: Passage = field(default_factory=Passage)
    ask: Passage = field(default_factory=Passage)
    accept: tuple[tuple[WrittenMove, Span], ...] = ()
    claims: tuple[Claim, ...] = ()
    variations: tuple["DraftLine", ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class DraftLine:
    node: YamlNode | None = None  # the list under `moves`
    steps: tuple[DraftStep, ...] = ()


class Draft(NamedTuple):
    root: YamlNode
    deal: Table | None  # None where it is too faulty to play on
    main: DraftLine
    language: str
    title: Passage
    summary: Passage
    author: Passage
