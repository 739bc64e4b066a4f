"""The functions of the public API that put the layers' own together, as the commands do.

Each imports the study's modules itself, so that a program that only asks for hints does not load them.
"""

import os
from collections.abc import Iterable
from copy import copy
from dataclasses import fields, is_dataclass
from typing import TypeVar

from tutor.coach import comparison, hints, reviews
from tutor.coach.advice import Hint
from tutor.coach.comparison import Comparison
from tutor.coach.reviews import Review
from tutor.rules import Move, Rules, Table, deal_numbered, parse_move
from tutor.script import Game, GameError, Problem, loads, read_source
from tutor.script.edit import write
from tutor.text import LANGUAGES

T = TypeVar("T")


def deal(number: int | str, draw: int = 1, passes: int | None = None) -> Game:
    """The deal that PySolFC gives this number, with no move played. Raises `ValueError`."""
    table = deal_numbered(str(number), Rules(draw, passes))
    table.verify()
    return loads(write.dumps(table, number=str(number)))


def dumps(game: Game, moves: Iterable[Move | str] = ()) -> str:
    """The game's text, with these moves added to its main line. Raises `IllegalMove`."""
    from tutor.script.edit import edits
    from tutor.study.cursor import Cursor

    cursor = Cursor(game)
    cursor.go(None)
    for move in moves:
        cursor.play(parse_move(str(move)))
    if steps := [write.played_value(stop.played) for stop in cursor.fork(cursor.here)[1] if stop.played]:
        game = edits.add_steps(game, (len(game.main.steps),), steps)
    assert game.source
    return game.source.text


def hint(table: Table, lang: str = "en") -> Hint:
    """The next move and why, from what the player has seen."""
    return _in(lang, hints.hint(table))


def why(table: Table, move: Move | str, lang: str = "en") -> Comparison:
    """A move, weighed against the hint. Raises `IllegalMove`."""
    table.verify()
    return _in(lang, comparison.why(table, move))


def review(game: Game, lang: str = "en") -> Review:
    """Each move of the main line by what could be seen then, and the game in hindsight."""
    return _in(lang, reviews.review(game.start, game.moves))


def check(
    game: Game | str | os.PathLike[str], lang: str = "en", encoding: str | None = None
) -> list[Problem]:
    """The errors and warnings of a game, or of the file or bundled game of that name."""
    from tutor.study.authoring.checking import inspect

    try:
        source = game.source if isinstance(game, Game) else read_source(game, encoding)
        problems = inspect(source).problems if source else []
    except GameError as error:
        problems = list(error.problems)
    return [_in(lang, problem) for problem in problems]


def annotate(game: Game, lang: str = "en") -> Game:
    """The game as a lesson, played on by the hints."""
    from tutor.study.authoring.drafting.drafts import take_up, without_drafts
    from tutor.study.authoring.drafting.lessons import as_lesson

    return as_lesson(*take_up(without_drafts(game), "annotate", _spoken(lang)))


def _spoken(lang: str) -> str:
    if lang not in LANGUAGES:
        raise ValueError(f"lang is one of {', '.join(LANGUAGES)}, not {lang!r}")
    return lang


def _in(lang: str, value: T) -> T:
    """A copy in which all that has a `lang`, however deep it lies, speaks this language."""
    _spoken(lang)
    if isinstance(value, tuple) and type(value) is tuple:
        return tuple(_in(lang, each) for each in value)  # type: ignore[return-value]
    if lang == "en" or not is_dataclass(value) or isinstance(value, Move):
        return value
    spoken = copy(value)
    for field in fields(value):
        inner = lang if field.name == "lang" else _in(lang, getattr(value, field.name))
        object.__setattr__(spoken, field.name, inner)
    return spoken
