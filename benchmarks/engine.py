"""The engine's speed against that of another checkout: on the same tables, by turns, in processor time.

python benchmarks/engine.py hints --against ../other/.venv/bin/python --draw 3 --passes 3
python benchmarks/engine.py verdicts --against ../other/.venv/bin/python --draw 1

Each side runs this file as `serve`, with its own Python and so with its own `tutor`.
"""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Annotated, Any

import deals
import typer

import tutor
from tutor.rules import Rules, Table

app = typer.Typer(add_completion=False)
Against = Annotated[Path, typer.Option(help="The Python of the other checkout.", exists=True)]
Count = Annotated[int, typer.Option("--deals", min=1)]
Answer = dict[str, Any]


def _time_hints(table: Table, moves: list[str] | None) -> Answer:
    """A hint for each table of a game, which follows the moves, or without any the hints."""
    seconds, advised = 0.0, []
    while True:
        started = time.process_time()
        move = tutor.hint(table).move
        seconds += time.process_time() - started
        if move is None if moves is None else len(advised) == len(moves):
            return {"seconds": seconds, "moves": advised}
        table = table.play(move if moves is None else moves[len(advised)])
        advised.append(str(move))


def _time_verdict(table: Table) -> Answer:
    started = time.process_time()
    verdict = tutor.solve(table).verdict
    return {"seconds": time.process_time() - started, "verdict": verdict}


@app.command(hidden=True)
def serve() -> None:
    for task, seed, rules, moves in map(json.loads, sys.stdin):
        table = deals.shuffled_deal(seed, Rules(*rules))
        print(json.dumps(_time_hints(table, moves) if task == "hints" else _time_verdict(table)), flush=True)


def _ask(side: subprocess.Popen[str], *question: object) -> Answer:
    print(json.dumps(question), file=side.stdin, flush=True)
    return json.loads(side.stdout.readline())


def _by_turns(
    task: str, against: Path, count: int, seed: str, rules: Rules
) -> Iterator[tuple[Answer, Answer]]:
    """Our answer and theirs for each deal. One deal before them pays for imports and weights."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen([sys.executable, __file__, "serve"], **pipes) as ours,
        subprocess.Popen([against.absolute(), "-E", __file__, "serve"], **pipes) as theirs,
    ):
        for number in range(-1, count):
            own = _ask(ours, task, f"{seed} {number}", rules[:2], None)
            other = _ask(theirs, task, f"{seed} {number}", rules[:2], own.get("moves"))
            if number >= 0:
                yield own, other


def _report_times(pairs: list[tuple[Answer, Answer]]) -> None:
    own, other = ([answer["seconds"] for answer in side] for side in zip(*pairs, strict=True))
    for name, measure in (("median", median), ("total", sum)):
        ours, theirs = 1000 * measure(own), 1000 * measure(other)
        print(f"{name}: ours {ours:.3f} ms, theirs {theirs:.3f} ms, ratio {ours / theirs:.3f}")


@app.command()
def hints(
    against: Against, count: Count = 20, draw: int = 1, passes: int | None = None, seed: str = "engine"
) -> None:
    """The time of all the hints of a game."""
    games = list(_by_turns("hints", against, count, seed, Rules(draw, passes)))
    _report_times(games)
    print(f"the same hints in {sum(own['moves'] == other['moves'] for own, other in games)} of {count} games")


@app.command()
def verdicts(
    against: Against, count: Count = 1000, draw: int = 1, passes: int | None = None, seed: str = "solver"
) -> None:
    """The time of `tutor.solve(table).verdict`."""
    pairs = list(_by_turns("verdicts", against, count, seed, Rules(draw, passes)))
    _report_times(pairs)
    clashes = sum({answer["verdict"] for answer in pair} == {"winnable", "lost"} for pair in pairs)
    print(f"opposite verdicts: {clashes}")


if __name__ == "__main__":
    app()
