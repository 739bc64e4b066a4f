"""What 10,000 moves cost against 1,000, in time and memory, and how soon a file past a limit is refused.

    python benchmarks/scaling.py [--runs 1]

Each run has a process of its own, which first does the same with ten moves. Only the processor time and the
peak of resident memory that come on top are counted, so that the program's start does not flatter the ratio.
Needs POSIX. The exit status is 1 if a ratio is above 15.
"""

import argparse
import gc
import os
import random
import resource
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir, redirect_stdout
from multiprocessing import get_context
from pathlib import Path

from tutor.rules import deal_numbered

MOVES = (1_000, 10_000)
MAX_RATIO = 15
COMMANDS = ["check GAME", "show GAME --all", "export GAME -o game.html", "export GAME -o game.md"]

_DEAL = "deal: {number: 24}\nmoves:\n"
_FULL_STEP = "- move: draw\n  mark: good\n  say: {en: a, de: b}\n  expect: {won: no, hidden: {1: 0, 2: 1}}\n"
_DEEP_STEP = "- " + "{move: draw, variations: [{moves: [" * 51 + "draw" + "]}]}" * 51


def game_lines(moves: int) -> Iterator[str]:
    """Random moves that keep the stock alive. Each has a comment, and every tenth a claim and a variation."""
    rng, table = random.Random(1), deal_numbered(24)
    yield _DEAL
    for number in range(moves):
        move = rng.choice([move for move in table.legal_moves() if move.card not in table.waste])
        yield f"- move: {move}\n  say: Move {number} leaves the 8♦ where it is.\n"
        if number % 10 == 0:
            yield f"  expect: {{won: false}}\n  variations:\n  - moves: [{table.stock_move}]\n"
        table = table.after(move)


def past_the_limits() -> dict[str, str]:
    return {
        "over 2 MB": _DEAL + "#" * 2_000_000,
        "20,001 steps in 1.8 MB": _DEAL + _FULL_STEP * 20_001,
        "51 levels": _DEAL + _DEEP_STEP,
        "51 levels after 1.7 MB": _DEAL + _FULL_STEP * 19_000 + _DEEP_STEP,
    }


def _run(command: str, game: str) -> int:
    from tutor.cli.app import program

    with Path(os.devnull).open("w", encoding="utf-8") as sink, redirect_stdout(sink):
        return program()(command.replace("GAME", game).split(), standalone_mode=False) or 0


def _used() -> tuple[float, float]:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return time.process_time(), peak / (2**20 if sys.platform == "darwin" else 2**10)


def _measure(command: str, game: str, status: int) -> tuple[float, float]:
    gc.set_threshold(200_000)  # as the program does
    _run(command, "10.yaml")
    before = _used()
    assert _run(command, game) == status
    seconds, megabytes = _used()
    return seconds - before[0], megabytes - before[1]


def cost(command: str, game: str, runs: int, status: int = 0) -> tuple[float, float]:
    """The seconds and megabytes of the quickest run."""
    with get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        return min(pool.apply(_measure, (command, game, status)) for _ in range(runs))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=1)
    runs, ratios = parser.parse_args().runs, []
    for moves in (10, *MOVES):
        with Path(f"{moves}.yaml").open("w", encoding="utf-8") as file:
            file.writelines(game_lines(moves))
    for command in COMMANDS:
        times, peaks = zip(*(cost(command, f"{moves}.yaml", runs) for moves in MOVES), strict=True)
        ratios += [times[1] / times[0], peaks[1] / peaks[0]]
        print(
            f"{command:26} {times[0]:.2f} s to {times[1]:.2f} s (x{ratios[-2]:.1f}), "
            f"{peaks[0]:.1f} MB to {peaks[1]:.1f} MB (x{ratios[-1]:.1f})",
            flush=True,
        )
    for name, text in past_the_limits().items():
        Path("past.yaml").write_text(text, "utf-8")
        print(f"{name:26} refused in {cost('check GAME', 'past.yaml', runs, status=1)[0]:.2f} s")
    return max(ratios) > MAX_RATIO


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        sys.exit(main())
