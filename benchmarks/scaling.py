"""Whether costs grow only in line with a game's size, and how soon a file past a limit is refused.

    python benchmarks/scaling.py [--runs 1] [--only moves questions claims text stepping limits]

Each run has a process of its own, which first does the same with a tiny game. Only the processor time and the
peak of resident memory that come on top are counted, so that the program's start does not flatter the ratio.
Needs POSIX. The exit status is 1 if ten times the size costs over 15 times as much, or if what should not
grow at all grows by half.
"""

import argparse
import gc
import os
import random
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import chdir, redirect_stderr, redirect_stdout
from functools import partial, partialmethod
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from unittest.mock import patch

from tutor.rules import Move, Table, deal_numbered

SIZES = (1_000, 10_000)
LATE_MOVE, STEPS, EDITS = 9_000, 40, 12
MAX_LINEAR, MAX_CONSTANT = 15, 1.5
SCREEN = (140, 45)  # with room for the move list

T = TypeVar("T")
Play = Callable[[int], Iterator[tuple[int, Table, Move]]]

_DEAL = "deal: {number: 24}\nmoves:\n"
_FULL_STEP = "- move: draw\n  mark: good\n  say: {en: a, de: b}\n  expect: {won: no, hidden: {1: 0, 2: 1}}\n"
_DEEP_STEP = "- " + "{move: draw, variations: [{moves: [" * 51 + "draw" + "]}]}" * 51


def random_play(moves: int) -> Iterator[tuple[int, Table, Move]]:
    """Random moves that keep the stock alive, each with its number and the table before it."""
    rng, table = random.Random(1), deal_numbered(24)
    for number in range(moves):
        move = rng.choice([move for move in table.legal_moves() if move.card not in table.waste])
        yield number, table, move
        table = table.after(move)


def only_drawing(moves: int) -> Iterator[tuple[int, Table, Move]]:
    """The same 25 tables again and again, so that a late step has as much to draw as an early one."""
    table = deal_numbered(24)
    for number in range(moves):
        assert table.stock_move
        yield number, table, table.stock_move
        table = table.after(table.stock_move)


def with_comments(size: int, play: Play = random_play) -> Iterator[str]:
    """Every tenth move has a claim and a variation too."""
    for number, table, move in play(size):
        yield f"- move: {move}\n  say: Move {number} leaves the 8♦ where it is.\n"
        if number % 10 == 0:
            yield f"  expect: {{won: false}}\n  variations:\n  - moves: [{table.stock_move}]\n"


def with_questions(size: int) -> Iterator[str]:
    return (f"- move: {move}\n  ask: What is move {number}?\n" for number, _, move in random_play(size))


def with_claims(size: int) -> Iterator[str]:
    """Every tenth move has a false one too, and every hundredth note asks the solver about one table."""
    yield "- expect: {winnable: true}\n" * (size // 100 + 1)
    for number, table, move in random_play(size):
        after = table.after(move)
        choices = ", ".join(map(str, after.choices()))
        claims = f"turned_up: {after.turned_up}, only_moves: [{choices}], won: {number % 10 == 0}"
        yield f"- move: {move}\n  expect: {{{claims}}}\n"


def with_one_text(size: int) -> Iterator[str]:
    """A single paragraph, of 1.8 MB at the largest size."""
    yield "- say: >\n" + "    The 8♦ goes on 9C, and then KH can move.\n" * (size * 19 // 5)


_EXPORTS = ["export GAME -o game.html", "export GAME -o game.md"]
# Each kind of game, with the commands that meet it and their exit status.
KINDS: dict[str, tuple[Callable[[int], Iterator[str]], list[str], int]] = {
    "moves": (with_comments, ["check GAME", "show GAME --all", *_EXPORTS], 0),
    "questions": (with_questions, ["check GAME", *_EXPORTS], 0),
    "claims": (with_claims, ["check GAME"], 1),
    "text": (with_one_text, ["check GAME", "show GAME", *_EXPORTS, "play GAME --plain", "play GAME"], 0),
}


def past_the_limits() -> dict[str, str]:
    return {
        "over 2 MB": _DEAL + "#" * 2_000_000,
        "20,001 steps in 1.8 MB": _DEAL + _FULL_STEP * 20_001,
        "51 levels": _DEAL + _DEEP_STEP,
        "51 levels after 1.7 MB": _DEAL + _FULL_STEP * 19_000 + _DEEP_STEP,
    }


class Used(NamedTuple):
    seconds: float
    megabytes: float


def used() -> Used:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return Used(time.process_time(), peak / (2**20 if sys.platform == "darwin" else 2**10))


class User:
    """Types lines or presses keys, and notes what the process has used before each and after the last."""

    def __init__(self, inputs: list[str]) -> None:
        self.inputs = iter(inputs)
        self.readings: list[Used] = []

    def isatty(self) -> bool:
        return False

    def readline(self) -> str:
        self.readings.append(used())
        return next((line + "\n" for line in self.inputs), "")

    async def at_the_screen(self, pilot: Any) -> None:
        await pilot.pause()
        while key := self.readline().strip():
            await pilot.press(key)
        pilot.app.exit()

    def run(self, command: str) -> int:
        """The program itself, whose full screen is drawn into memory instead of a terminal."""
        from tutor.cli.app import program
        from tutor.ui.full.app import TutorApp

        headless = partialmethod(TutorApp.run, headless=True, size=SCREEN, auto_pilot=self.at_the_screen)
        with (
            Path(os.devnull).open("w", encoding="utf-8") as sink,
            redirect_stdout(sink),
            redirect_stderr(sink),
            patch("sys.stdin", self),
            patch("tutor.cli.launch.wants_full_screen", lambda out: not out.given("plain")),
            patch.object(TutorApp, "run", headless),
        ):
            return program()(command.split(), standalone_mode=False) or 0


def apart(measure: Callable[..., T], *arguments: object) -> T:
    """In a process of its own, which has no saved progress."""
    with tempfile.TemporaryDirectory() as data:
        os.environ["TUTOR_DATA_DIR"] = data
        with get_context("fork").Pool(1) as pool:
            return pool.apply(measure, arguments)


def write_game(steps: Callable[[int], Iterator[str]], size: int) -> str:
    path = Path(f"{size}.yaml")
    with path.open("w", encoding="utf-8") as file:
        file.write(_DEAL)
        file.writelines(steps(size))
    return path.name


def cost(command: str, tiny: str, game: str, status: int) -> Used:
    # An export reads the file that it replaces, which would raise the peak before the count begins.
    for earlier in Path().glob("game.*"):
        earlier.unlink()
    User([]).run(command.replace("GAME", tiny))
    before = used()
    assert User([]).run(command.replace("GAME", game)) == status
    after = used()
    return Used(after.seconds - before.seconds, after.megabytes - before.megabytes)


def step_seconds(command: str, key: str) -> float:
    """The mean, so that what is done only now and then counts too."""
    user = User([key] * STEPS)
    assert user.run(command) == 0
    assert Path(os.environ["TUTOR_DATA_DIR"], "record.sqlite").exists()
    return (user.readings[STEPS].seconds - user.readings[0].seconds) / STEPS


def edit_readings(game: str) -> list[Used]:
    """After each edit."""
    user = User([*(f"say Edit {number}." for number in range(1, EDITS + 1)), "save edited.yaml"])
    Path("edited.yaml").unlink(missing_ok=True)
    assert user.run(f"edit {game} --plain --at {LATE_MOVE}") == 0
    assert f"Edit {EDITS}." in Path("edited.yaml").read_text("utf-8")
    return user.readings[1 : EDITS + 1]


def report_growth(kind: str, runs: int) -> Iterator[bool]:
    steps, commands, status = KINDS[kind]
    tiny, *games = (write_game(steps, size) for size in (10, *SIZES))
    for command in commands:
        small, large = (min(apart(cost, command, tiny, game, status) for _ in range(runs)) for game in games)
        # A small game may fit into memory that the process has already.
        ratios = large.seconds / small.seconds, large.megabytes / max(small.megabytes, 1)
        print(
            f"{kind:10}{command:26}{small.seconds:.2f} s to {large.seconds:.2f} s (x{ratios[0]:.1f}), "
            f"{small.megabytes:.1f} MB to {large.megabytes:.1f} MB (x{ratios[1]:.1f})"
        )
        yield max(ratios) <= MAX_LINEAR


def report_stepping(runs: int) -> Iterator[bool]:
    """The first step of a short game, the first of a long one, and a late one."""
    short, game = (write_game(partial(with_comments, play=only_drawing), size) for size in (100, SIZES[-1]))
    for name, option, key in (("the line player", "--plain", ""), ("the full screen", "", "right")):
        commands = [f"play {place} {option}" for place in (short, game, f"{game} --at {LATE_MOVE}")]
        turns = [[apart(step_seconds, command, key) for command in commands] for _ in range(runs)]
        times = list(map(min, zip(*turns, strict=True)))
        ratio = max(times[1:]) / times[0]
        print(f"{'a step':10}{name:26}{', '.join(f'{1000 * t:.1f} ms' for t in times)} (x{ratio:.2f})")
        yield ratio <= MAX_CONSTANT
    readings = apart(edit_readings, game)
    first, last = readings[0].megabytes, readings[-1].megabytes
    each = statistics.median(after.seconds - before.seconds for before, after in pairwise(readings))
    print(f"{f'{EDITS} edits':36}{first:.0f} MB to {last:.0f} MB (x{last / first:.2f}), {each:.2f} s each")
    yield last / first <= MAX_CONSTANT


def report_limits(runs: int) -> None:
    tiny = write_game(with_comments, 10)
    for name, text in past_the_limits().items():
        Path("past.yaml").write_text(text, "utf-8")
        seconds = min(apart(cost, "check GAME", tiny, "past.yaml", 1) for _ in range(runs)).seconds
        print(f"{name:36}refused in {seconds:.2f} s")


def main() -> int:
    parts = [*KINDS, "stepping", "limits"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=1)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    options = parser.parse_args()
    os.environ["LANGUAGE"] = "en"
    gc.set_threshold(200_000)  # as the program does
    met = [ok for kind in KINDS if kind in options.only for ok in report_growth(kind, options.runs)]
    if "stepping" in options.only:
        met += report_stepping(options.runs)
    if "limits" in options.only:
        report_limits(options.runs)
    print("targets:", "met" if all(met) else "MISSED")
    return int(not all(met))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        sys.exit(main())
