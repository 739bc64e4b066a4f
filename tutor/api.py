"""The public API, which `tutor` passes on. The manual describes it in docs/programming.md."""

import os
from collections.abc import Iterable

from tutor.authoring.annotate import as_lesson
from tutor.authoring.drafts import start_drafting, without_drafts
from tutor.coach import comparison, hints, reviews
from tutor.coach.advice import Alternative, Consequence, Hint, Instruction, Reason
from tutor.coach.checks import inspect
from tutor.coach.comparison import Comparison
from tutor.coach.reviews import Judged, Review
from tutor.play.cursor import Cursor
from tutor.rules import Card, Column, IllegalMove, Move, Rules, Table, View, deal_numbered, parse_move
from tutor.script import (
    Claim,
    Game,
    GameError,
    Line,
    NoSuchMove,
    Passage,
    Pointer,
    Problem,
    Span,
    Step,
    edits,
    load,
    loads,
    read_source,
)
from tutor.script.writing import game_text, played_value
from tutor.search import Sample, Solution, solve
from tutor.text import Message, messages_in

__all__ = [
    "Alternative",
    "Card",
    "Claim",
    "Column",
    "Comparison",
    "Consequence",
    "Game",
    "GameError",
    "Hint",
    "IllegalMove",
    "Instruction",
    "Judged",
    "Line",
    "Message",
    "Move",
    "NoSuchMove",
    "Passage",
    "Pointer",
    "Problem",
    "Reason",
    "Review",
    "Rules",
    "Sample",
    "Solution",
    "Span",
    "Step",
    "Table",
    "View",
    "annotate",
    "check",
    "deal",
    "dumps",
    "hint",
    "load",
    "loads",
    "review",
    "solve",
    "why",
]


def deal(
    number: int | str,
    draw: int = 1,
    passes: int | None = None,
    take_back: bool = True,
    whole_runs: bool = False,
) -> Game:
    """The deal that PySolFC gives this number, with no move played. Raises `ValueError`."""
    table = deal_numbered(str(number), Rules(draw, passes, take_back, whole_runs))
    table.verify()
    return loads(game_text(table, steps=[], number=number))


def dumps(game: Game, moves: Iterable[Move | str] = ()) -> str:
    """The game's text, with these moves added to its main line. Raises `IllegalMove`."""
    cursor = Cursor(game)
    cursor.go(None)
    for move in moves:
        cursor.play(parse_move(str(move)))
    if steps := [played_value(stop.played) for stop in cursor.fork(cursor.here)[1] if stop.played]:
        game = edits.add_steps(game, (len(game.main.steps),), steps)
    assert game.source
    return game.source.text


def hint(table: Table, lang: str = "en") -> Hint:
    """The next move and why, from what the player has seen."""
    with messages_in(lang):
        return hints.hint(table)


def why(table: Table, move: Move | str, lang: str = "en") -> Comparison:
    """Weigh a move against the hint. Raises `IllegalMove`."""
    table.verify()
    with messages_in(lang):
        return comparison.why(table, move)


def review(game: Game, lang: str = "en") -> Review:
    """Judge each move of the main line by what could be seen then, and the whole game in hindsight."""
    with messages_in(lang):
        return reviews.review(game.start, game.moves)


def check(
    game: Game | str | os.PathLike[str], lang: str = "en", encoding: str | None = None
) -> list[Problem]:
    """The errors and warnings of a game, or of the file or bundled game of that name."""
    with messages_in(lang):
        try:
            source = game.source if isinstance(game, Game) else read_source(game, encoding)
            return inspect(source).problems if source else []
        except GameError as error:
            return list(error.problems)


def annotate(game: Game, lang: str = "en") -> Game:
    """The game as a lesson, played on by the hints."""
    with messages_in(lang):
        return as_lesson(*start_drafting(without_drafts(game), "annotate", lang))
