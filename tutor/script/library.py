"""Loading games: from a path, a string, or the bundled course."""

import os
import re
from dataclasses import replace
from pathlib import Path

from tutor.script.course import bundled_course
from tutor.script.foreign.pasted import holds_table
from tutor.script.game import Game
from tutor.script.problems import Report, Span
from tutor.script.read.fields import nearest
from tutor.script.read.games import read_game
from tutor.script.source import MAX_BYTES, Source, refuse_too_large


def load(game: str | os.PathLike[str], pick: int | None = None) -> Game:
    """The game at a path, the bundled one of that name, or the table that the string itself holds.

    `pick` chooses among several deals, from 1. Raises `GameError`.
    """
    return read_game(replace(read_source(game), pick=pick))


def loads(text: str, pick: int | None = None) -> Game:
    """The game that a string holds, in any form that a file may have. Raises `GameError`."""
    return read_game(replace(_source_of_text("<string>", text), pick=pick))


def read_source(game: str | os.PathLike[str]) -> Source:
    """A file of that name goes before a bundled game, and before a pasted table. Raises `GameError`."""
    name = os.fspath(game)
    path, course = Path(name), bundled_course()
    unknown = isinstance(game, str) and name not in course.lessons and not os.path.lexists(name)
    if unknown and (re.search(r"[|;\n]", name) or holds_table(name)):
        return _source_of_text("<argument>", name)
    try:
        if name in course.lessons and not path.is_file():
            return replace(course.source(name), name=name)
        if path.is_dir():
            raise IsADirectoryError  # which Windows would call a matter of permissions
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except IsADirectoryError:
        raise Report(name).fatal(Span(), "file.folder") from None
    except (FileNotFoundError, NotADirectoryError, ValueError):  # the last for a name that no file can have
        near = nearest(path.stem, course.lessons)
        raise Report(name).fatal(Span(), "file.missing-near" if near else "file.missing", near=near) from None
    except PermissionError:
        raise Report(name).fatal(Span(), "file.forbidden") from None
    except OSError as error:
        raise Report(name).fatal(Span(), "file.unreadable", why=error.strerror) from None
    return Source.decode(name, data)


def _source_of_text(name: str, text: str) -> Source:
    data = text.encode(errors="replace")  # a lone surrogate becomes "?"
    refuse_too_large(name, data)
    return Source(name, data.decode().lstrip("\ufeff"))
