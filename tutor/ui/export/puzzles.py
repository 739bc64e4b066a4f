"""Whether a game is a puzzle. Its own file does not say: its course does."""

import os
from pathlib import Path

from tutor.script import Course, Game, GameError
from tutor.script.course import bundled_course


def is_puzzle(game: Game) -> bool:
    """A file's course is its folder."""
    if not game.source:
        return False
    name = game.source.name
    if not os.path.isfile(name):  # noqa: PTH113  (unlike Path.is_file, it never raises)
        return name in bundled_course().puzzles
    try:
        course = Course(Path(name).parent, encoding=game.source.encoding)
        return any(Path(course.source(each).name).samefile(name) for each in course.puzzles)
    except GameError:
        return False
