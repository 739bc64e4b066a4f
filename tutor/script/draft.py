"""A game as its author wrote it: read, but not yet held against the rules."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tutor.rules import Card, Cards, Table, WrittenMove
from tutor.rules.layout import Pile
from tutor.script.problems import Span
from tutor.script.syntax.nodes import YamlNode


@dataclass(frozen=True, slots=True)
class Passage:
    """An author's text in each language that they gave. Blank lines part its paragraphs."""

    versions: tuple[tuple[str, str], ...] = ()
    span: Span = field(default=Span(), compare=False, repr=False)
    by_language: bool = field(default=False, compare=False, repr=False)  # or else a plain string in the file

    def get(self, *languages: str) -> str:
        """The text in the first of these that it has, or else in English, or else in its own first."""
        versions = dict(self.versions)
        return next(filter(None, map(versions.get, (*languages, "en", *versions))), "")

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


class Pointer(NamedTuple):
    """One entry of `highlight`: a card, a pile, or an arrow from a card to a pile or to another card."""

    card: Card | None = None
    pile: Pile | None = None
    onto: Card | None = None

    def __str__(self) -> str:
        if self.card is None:
            return f"column {self.pile}" if isinstance(self.pile, int) else str(self.pile)
        target = self.onto or ("F" if self.pile == "foundation" else self.pile)
        return f"{self.card} to {target}" if target else str(self.card)

    def in_sight(self, table: Table) -> bool:
        """Whether its cards can be seen on the table. Pointing at any other card would give it away."""
        shown = (*table.waste[-table.rules.draw :], *table.foundation_tops)
        cards = (card for card in (self.card, self.onto) if card is not None)
        return all(card.known and (card in shown or table.column_of(card)) for card in cards)


@dataclass(slots=True, eq=False)
class ParsedStep:
    """A step as it is written, with the places of its parts. Its move may be illegal."""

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
    variations: tuple["ParsedLine", ...] = ()
    highlight: tuple[Pointer, ...] = ()
    highlight_span: Span = field(default_factory=Span)
    drafted: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class ParsedLine:
    node: YamlNode | None = None  # the list under `moves`
    steps: tuple[ParsedStep, ...] = ()


class ParsedGame(NamedTuple):
    """A game as it is written, before its moves are checked against the rules."""

    root: YamlNode
    deal: Table | None  # None where it is too faulty to play on
    main: ParsedLine
    language: str
    title: Passage
    summary: Passage
    author: Passage
