"""Loading games: from a path, a string, or the bundled course."""

import os
from pathlib import Path

from tutor.script.game import Game
from tutor.script.problems import GameError, Problem, Report, Span, has_errors
from tutor.script.read.fields import nearest
from tutor.script.read.replay import replay
from tutor.script.read.steps import read_draft
from tutor.script.source import MAX_BYTES, MAX_ERRORS, Source


def load(game: str | os.PathLike[str]) -> Game:
    """The game at a path, or the bundled one of that name. Raises `GameError`."""
    return read_game(read_source(game))


def loads(text: str) -> Game:
    """The game that a string holds. Raises `GameError`."""
    return read_game(Source.decode("<string>", text.encode(errors="replace")))


def read_game(source: Source) -> Game:
    game, problems = examine(source)
    if game is None or has_errors(problems):
        raise GameError(problems)
    return game


def examine(source: Source) -> tuple[Game | None, list[Problem]]:
    """As much of the game as can be played, and all that is wrong with it but for its claims."""
    report = Report(source.name, MAX_ERRORS)
    try:
        draft = read_draft(source, report)
        if draft.deal is None:
            return None, report.problems
        start, main = replay(draft.deal, draft.main, report)
    except GameError as error:
        return None, list(error.problems)
    problems = report.problems
    warnings = tuple(problem for problem in problems if problem.severity == "warning")
    texts = draft.title, draft.summary, draft.author
    return Game(start, main, *texts, draft.language, warnings, source, draft), problems


def read_source(game: str | os.PathLike[str]) -> Source:
    """A file of that name goes before a bundled game. Raises `GameError`."""
    name = os.fspath(game)
    path = Path(name)
    try:
        if name in course() and not path.is_file():
            path = _bundled_path(name)
        if path.is_dir():
            raise IsADirectoryError  # which Windows would call a matter of permissions
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except IsADirectoryError:
        raise Report(name).fatal(Span(), "file.folder") from None
    except (FileNotFoundError, NotADirectoryError, ValueError):  # the last for a name that no file can have
        near = nearest(path.stem, course())
        raise Report(name).fatal(Span(), "file.missing-near" if near else "file.missing", near=near) from None
    except PermissionError:
        raise Report(name).fatal(Span(), "file.forbidden") from None
    except OSError as error:
        raise Report(name).fatal(Span(), "file.unreadable", why=error.strerror) from None
    return Source.decode(name, data)


def bundled() -> dict[str, Game]:
    """The course's games by name, whatever files the current folder holds."""
    return {name: load(_bundled_path(name)) for name in course()}


def _bundled_path(name: str) -> Path:
    return games_folder() / f"{name}.yaml"


def course() -> list[str]:
    """The bundled games' names, in the order in which to study them."""
    lines = (games_folder() / "course.txt").read_text(encoding="utf-8").splitlines()
    return [line.strip() for line in lines if line.strip() and not line.startswith("#")]


def games_folder() -> Path:
    """Inside the installed package, or beside it in a checkout."""
    package = Path(__file__).parent.parent
    return package / "games" if (package / "games").is_dir() else package.parent / "games"
