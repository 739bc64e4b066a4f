"""Checking files and folders as an author needs it: the game, its claims and its teaching."""

import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tutor.coach.claims import check
from tutor.coach.lesson_warnings import teaching_warnings
from tutor.script import Game, Problem, Source
from tutor.script.problems import has_errors, in_file_order

_ENDINGS = (".yaml", ".yml")
_POLL_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class Findings:
    name: str
    problems: list[Problem]
    source: Source | None = None
    game: Game | None = None  # as much of it as can be played

    def passes(self, strict: bool = False) -> bool:
        return not (self.problems if strict else has_errors(self.problems))


def inspect(source: Source) -> Findings:
    game, problems = check(source)
    warnings = teaching_warnings(game) if game else []
    return Findings(source.name, in_file_order(problems + warnings), source, game)


def game_files(name: str) -> list[str]:
    """The name itself or, for a folder, the game files in and below it. Hidden ones are left out."""
    if not os.path.isdir(name):  # noqa: PTH112  (unlike Path.is_dir, it never raises)
        return [name]
    found = []
    for folder, below, files in os.walk(name):
        below[:] = [inner for inner in below if not inner.startswith(".")]
        found += [str(Path(folder, f)) for f in files if f.lower().endswith(_ENDINGS) and f[0] != "."]
    return sorted(found)


def changes(names: list[str]) -> Iterator[None]:
    """Yields at once, and then each time that one of the files changes, appears or goes."""
    checked, last = None, _stamps(names)
    while True:
        # An editor may save in several steps, so a change counts once it has stood for one round.
        now = _stamps(names)
        if now == last != checked:
            checked = now
            yield
        last = now
        time.sleep(_POLL_SECONDS)


def _stamps(names: list[str]) -> dict[str, object]:
    return {file: _stamp(file) for name in names for file in game_files(name)}


def _stamp(file: str) -> object:
    try:
        status = Path(file).stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
