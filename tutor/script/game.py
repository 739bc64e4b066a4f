"""A game's tree of steps: first as it is written (`ParsedGame`), and then checked by the rules (`Game`).

Every checked step keeps its tables, so nothing is ever replayed.
"""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from tutor.rules import Card, Cards, IllegalMove, Layout, Move, Table, WrittenMove
from tutor.rules.layout import Pile
from tutor.script.problems import Problem, Span
from tutor.script.source import Source
from tutor.script.syntax.nodes import YamlNode
from tutor.text import Message, MessageError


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

    def in_sight(self, table: Layout) -> bool:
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


class NoSuchMove(MessageError):
    """A move number lies outside the main line."""


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """A move with its commentary, or a note if `move` is None."""

    move: Move | None
    number: int  # moves played from the deal, this one included
    before: Table = field(repr=False)
    after: Table = field(repr=False)
    mark: str | None = None
    section: Passage = field(default_factory=Passage)
    say: Passage = field(default_factory=Passage)
    ask: Passage = field(default_factory=Passage)
    accept: tuple[Move, ...] = ()
    claims: tuple[Claim, ...] = ()
    variations: tuple["Line", ...] = ()  # played instead of this move
    parsed: ParsedStep | None = field(default=None, repr=False)  # None for a move that no file holds

    @property
    def highlight(self) -> tuple[Pointer, ...]:
        """What to point at on the table after this step."""
        return self.parsed.highlight if self.parsed else ()

    @property
    def drafted(self) -> tuple[str, ...]:
        """The checksums of what the engine wrote here."""
        return self.parsed.drafted if self.parsed else ()

    @property
    def shows(self) -> Cards:
        """The cards that the move turned up or drew, the playable one last."""
        if self.move is None:
            return ()
        if source := self.before.uncovers(self.move):
            return self.after.column(source).up
        return self.after.waste[len(self.before.waste) :]

    def refusals(self) -> Iterator[tuple[WrittenMove, Message]]:
        """Each move that the author calls illegal after this step, with the rule that it breaks."""
        for claim in self.claims:
            if claim.key == "illegal":
                try:
                    self.after.play(claim.value)
                except IllegalMove as error:
                    yield claim.value, error.message


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """A list of steps: the main line, or a variation."""

    steps: tuple[Step, ...] = ()

    @property
    def moves(self) -> list[Move]:
        return [step.move for step in self.steps if step.move]

    def walk(self) -> Iterator[Step]:
        """Every step, those of variations too, in the order of the file."""
        pending = list(reversed(self.steps))
        while pending:
            step = pending.pop()
            yield step
            for line in reversed(step.variations):
                pending += reversed(line.steps)


@dataclass(frozen=True, slots=True, eq=False)
class Game:
    """A game whose moves have been checked against the rules."""

    start: Table = field(repr=False)
    main: Line = field(default_factory=Line, repr=False)
    title: Passage = field(default_factory=Passage)
    summary: Passage = field(default_factory=Passage)
    author: Passage = field(default_factory=Passage)
    language: str = "en"
    warnings: tuple[Problem, ...] = field(default=(), repr=False)
    source: Source | None = field(default=None, repr=False)  # None for a game that no file holds
    parsed: ParsedGame | None = field(default=None, repr=False)

    @property
    def moves(self) -> list[Move]:
        return self.main.moves

    @property
    def has_author(self) -> bool:
        """Whether someone wrote it as a lesson. A saved game has no title, a recorded one no commentary."""
        return bool(self.author or (self.title and any(step.say for step in self.main.walk())))

    def texts(self) -> Iterator[Passage]:
        yield from filter(None, (self.title, self.summary))
        for step in self.main.walk():
            yield from filter(None, (step.section, step.ask, step.say))

    def table(self, at: int | None = None) -> Table:
        """The table after `at` moves of the main line, or at its end. Raises `NoSuchMove` past it."""
        tables = [self.start] + [step.after for step in self.main.steps if step.move]
        if at is not None and not 0 <= at < len(tables):
            raise NoSuchMove(Message("file.no-such-move", at=at, n=len(tables) - 1))
        return tables[-1 if at is None else at]

    def table_at(self, span: Span) -> Table | None:
        """The table that a place in the file is about: before its step, or for a claim or highlight after."""
        step = _step_at(self.main, span.start)
        if step is None:
            return None
        in_claim = any(claim.span == span for claim in step.claims)
        in_highlight = step.parsed is not None and step.parsed.highlight_span == span
        return step.after if in_claim or in_highlight else step.before


@lru_cache(maxsize=1)
def languages_of(game: Game) -> tuple[str, ...]:
    """Every language in which the game has some text."""
    return tuple(dict.fromkeys(lang for text in game.texts() for lang, _ in text.versions))


def _step_at(line: Line, offset: int) -> Step | None:
    """The innermost step whose text holds that place."""
    index = bisect(line.steps, offset, key=lambda step: _span_of(step).start) - 1
    if index < 0 or offset >= _span_of(step := line.steps[index]).end:
        return None
    return next(filter(None, (_step_at(variation, offset) for variation in step.variations)), step)


def _span_of(step: Step) -> Span:
    return step.parsed.node.span if step.parsed else Span()
