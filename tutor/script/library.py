"""Loading games: from a path, a string, or the bundled course."""

import os
from dataclasses import replace
from pathlib import Path

from tutor.script.course import bundled_course
from tutor.script.game import Game
from tutor.script.problems import Report, Span
from tutor.script.read.fields import nearest
from tutor.script.read.games import read_game
from tutor.script.source import MAX_BYTES, Source, refuse_too_large


def load(game: str | os.PathLike[str]) -> Game:
    """The game at a path, or the bundled one of that name. Raises `GameError`."""
    return read_game(read_source(game))


def loads(text: str) -> Game:
    """The game that a string holds. Raises `GameError`."""
    data = text.encode(errors="replace")  # a lone surrogate becomes "?"
    refuse_too_large("<string>", data)
    return read_game(Source("<string>", data.decode().lstrip("\ufeff")))


def read_source(game: str | os.PathLike[str]) -> Source:
    """A file of that name goes before a bundled game. Raises `GameError`."""
    name = os.fspath(game)
    path, course = Path(name), bundled_course()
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
