"""`tutor check`, which also finds the game files of a folder, and watches them."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import filterfalse
from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.game_argument import source_of
from tutor.cli.options import AsJson, GameNames, Pick, describe
from tutor.cli.output import Output, WrongUsage
from tutor.coach.checks import Findings, inspect
from tutor.script import Course, GameError, Problem, Span
from tutor.script.course import ENDINGS
from tutor.text import Message
from tutor.ui.as_json import problems_json


def check_command(
    out: Output,
    games: GameNames,
    strict: Annotated[bool, typer.Option("--strict", help=describe("author.strict"))] = False,
    watch: Annotated[bool, typer.Option("--watch", help=describe("author.watch"))] = False,
    pick: Pick = None,
    as_json: AsJson = False,
) -> None:
    if watch and (as_json or "-" in games):
        raise WrongUsage(Message("author.watch-alone"))
    if watch:
        _watch(games, pick, strict, out)
    elif not _check_all(games, pick, strict, out):
        raise typer.Exit(1)


def _watch(games: list[str], pick: int | None, strict: bool, out: Output) -> None:
    with suppress(KeyboardInterrupt):
        for _ in changes(games):
            out.printer.console.clear()
            _check_all(games, pick, strict, out)
            sys.stdout.flush()
            out.line(out.voice.say("author.watching", time=time.strftime("%X")), error=True)


def _check_all(games: list[str], pick: int | None, strict: bool, out: Output) -> bool:
    problems, verdicts = [], []
    for findings in _inspect_all(games, pick, strict, out):
        problems += findings.problems
        verdicts.append(findings.passes(strict))
        if not out.as_json:
            _report(findings, strict, out)
    if out.as_json:
        out.json(problems_json(problems, out.voice.lang) | {"ok": all(verdicts)})
    elif len(verdicts) > 1:
        out.line(out.voice.say("author.checked-files", n=len(verdicts), failed=verdicts.count(False)))
    return all(verdicts)


def _inspect_all(games: list[str], pick: int | None, strict: bool, out: Output) -> Iterator[Findings]:
    for game in games:
        names = game_files(game)
        if not names:
            yield Findings(game, [Problem(game, Span(), Message("author.empty-folder"))])
        clashes = _clashes(names) if names != [game] else {}
        for name in names:
            try:
                if name in clashes:
                    raise GameError([clashes[name]])
                yield _course_file(name, out.encoding) or inspect(source_of(out, name, pick), strict)
            except GameError as error:
                yield Findings(name, list(error.problems))


def _clashes(names: list[str]) -> dict[str, Problem]:
    """The problem of each file that has the name of another lesson in its folder."""
    clashes: dict[str, Problem] = {}
    for folder in {Path(name).parent for name in names}:
        with suppress(GameError):  # the files that cannot be reached are reported one by one
            clashes |= {clash.file: clash for clash in Course(folder).clashes.values()}
    return clashes


def _course_file(name: str, encoding: str | None) -> Findings | None:
    path = Path(name)
    course = Course(path.parent, encoding=encoding) if path.stem == "course" and path.is_file() else None
    return (
        Findings(name, course.problems, course.index) if course and "course" not in course.lessons else None
    )


def _report(findings: Findings, strict: bool, out: Output) -> None:
    game, drawn = findings.game, None
    for problem in findings.problems:
        from tutor.ui.lines.printer import excerpt_lines, table_block

        out.problems([problem])
        for line in excerpt_lines(findings.source, problem.span) if findings.source else ():
            out.line(line)
        table = game.table_at(problem.span) if game and problem.severity == "error" else None
        if table and table != drawn:
            out.printer.show(table_block(drawn := table, out.voice))
    if game and findings.passes(strict):
        steps = list(game.main.walk())
        moves, claims = sum(bool(step.move) for step in steps), sum(len(step.claims) for step in steps)
        out.line(out.voice.say("cli.checked", file=findings.name, moves=moves, claims=claims))
    elif findings.passes(strict):
        out.line(out.voice.say("author.course-checked", file=findings.name))
    elif findings.passes():
        out.line(out.voice.say("author.strict-fails", file=findings.name, n=len(findings.faults)))


_SECONDS_BETWEEN_LOOKS = 0.2


def game_files(name: str) -> list[str]:
    """The name itself or, for a folder, the game files in and below it.

    Hidden ones are left out, and so are pipes and devices, which could keep a reader waiting for ever.
    """
    if not os.path.isdir(name):  # noqa: PTH112  (unlike Path.is_dir, it never raises)
        return [name]
    found = []
    for folder, below, files in os.walk(name):
        below[:] = [inner for inner in below if not inner.startswith(".")]
        found += [str(Path(folder, f)) for f in files if f.lower().endswith(ENDINGS) and f[0] != "."]
    return sorted(filterfalse(_is_special, found))


def _is_special(name: str) -> bool:
    """Whether a name is that of a pipe or a device. A broken link is not, so that it gets reported."""
    return os.path.exists(name) and not os.path.isfile(name)  # noqa: PTH110, PTH113


def changes(names: list[str]) -> Iterator[None]:
    """Yields at once, and then each time that one of their game files changes, appears or goes.

    It looks for itself, because the system's notices end at the first folder that may not be read.
    """
    seen = None
    while True:
        now = {file: _stamp(file) for name in names for file in game_files(name)}
        if now != seen:
            seen = now
            yield
        time.sleep(_SECONDS_BETWEEN_LOOKS)


def _stamp(file: str) -> tuple[int, ...] | None:
    try:
        status = Path(file).stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
