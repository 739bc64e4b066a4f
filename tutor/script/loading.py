"""Loading games: from a path, a string, or the bundled course."""

import os
import re
from dataclasses import replace
from pathlib import Path

from tutor.script.course import bundled_course
from tutor.script.game import Game
from tutor.script.read.fields import nearest
from tutor.script.read.games import read_game
from tutor.script.read.pasted import holds_table
from tutor.script.source import Source, check_encoding, refuse_too_large
from tutor.text import Message


def load(game: str | os.PathLike[str], pick: int | None = None, encoding: str | None = None) -> Game:
    """The game at a path, the bundled one of that name, or the table that the string itself holds.

    `pick` chooses among several deals, from 1. `encoding` is that of a file that is not in Unicode.
    Raises `GameError`, or `ValueError` for an unknown encoding.
    """
    return read_game(replace(read_source(game, encoding), pick=pick))


def loads(text: str, pick: int | None = None) -> Game:
    """The game that a string holds, in any form that a file may have. Raises `GameError`."""
    return read_game(replace(_source_of_text("<string>", text), pick=pick))


def read_source(game: str | os.PathLike[str], encoding: str | None = None) -> Source:
    """The text of a file, or else of the bundled game or pasted table of that name. Raises `GameError`."""
    if encoding is not None:
        check_encoding(encoding)
    name = os.fspath(game)
    path, course = Path(name), bundled_course()
    unknown = isinstance(game, str) and name not in course.lessons and not os.path.lexists(name)
    if unknown and (re.search(r"[|;\n]", name) or holds_table(name)):
        return _source_of_text("<argument>", name)
    if name in course.lessons and not os.path.isfile(name):  # noqa: PTH113  (unlike Path.is_file, it never raises)
        return replace(course.source(name), name=name)
    near = None if os.path.lexists(name) else nearest(path.stem, course.lessons)
    return Source.read(name, encoding, Message("file.missing-near", near=near) if near else None)


def _source_of_text(name: str, text: str) -> Source:
    data = text.encode(errors="replace")  # a lone surrogate becomes "?"
    refuse_too_large(name, data)
    return Source(name, data.decode().lstrip("\ufeff"))
