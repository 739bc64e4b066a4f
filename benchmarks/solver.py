"""The solver beside its peers: deal by deal in turn, in processor time.

python benchmarks/solver.py --draw 3 --peer ./some-solver --pyksolve

A peer is a command that reads one deal a line and answers each with a line. It reads the draw, the cap in
seconds, and 52 cards: the columns, buried card first, and then the stock, first drawn first. It answers
"winnable", "lost" or "unknown", and the seconds of processor time that it took.
"""

import math
import shlex
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Annotated

import deals
import typer
from rich.console import Console
from rich.progress import track

from tutor import search
from tutor.rules import Rules, Table

TimedVerdict = tuple[str, float]
Contender = Callable[[Table, float], TimedVerdict]


def ours(table: Table, cap: float, read_moves: bool) -> TimedVerdict:
    """The cap is in processor time, as the peers' is. The solver's own limit goes by the clock."""
    started = time.process_time()

    def stop_at_cap(_seconds: float, _positions: int) -> None:
        if time.process_time() - started > cap:
            raise TimeoutError

    try:
        solution = search.solve(table, math.inf, progress=stop_at_cap)
    except TimeoutError:
        return "unknown", cap
    if read_moves:
        len(solution.moves)
    return solution.verdict, time.process_time() - started


def external(command: str) -> Contender:
    process = subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(table: Table, cap: float) -> TimedVerdict:
        print(table.rules.draw, cap, *table.cards(), file=process.stdin, flush=True)
        verdict, seconds = process.stdout.readline().split()
        return verdict, float(seconds)

    return ask


def with_pyksolve(table: Table, cap: float) -> TimedVerdict:
    """Its fast mode. It takes no time limit, so it stops at a count of positions and is capped afterwards."""
    from pyksolve.solver import Solitaire, SolveResult

    columns = [down + up for down, up in table.columns]
    cards = [column[row] for row in range(7) for column in columns[row:]] + list(table.stock)
    game = Solitaire()
    game.draw_count = table.rules.draw
    game.load_solitaire("".join(f"{card.rank:02}{card.suit + 1}" for card in cards))
    game.reset_game()
    started = time.process_time()
    result = game.solve_fast(max_closed_count=int(100_000 * cap))
    seconds = time.process_time() - started
    won = result in (SolveResult.SolvedMinimal, SolveResult.SolvedMayNotBeMinimal)
    verdict = "winnable" if won else "lost" if result == SolveResult.Impossible else "unknown"
    return (verdict, seconds) if seconds <= cap else ("unknown", cap)


def report(name: str, results: list[TimedVerdict], own: list[TimedVerdict]) -> None:
    verdicts, times = Counter(verdict for verdict, _ in results), [seconds for _, seconds in results]
    quick = sum(verdict != "unknown" and seconds <= 1 for verdict, seconds in results)
    clashes = sum({a, b} == {"winnable", "lost"} for (a, _), (b, _) in zip(results, own, strict=True))
    print(f"{name}: {dict(verdicts)}, winnable {deals.share(verdicts['winnable'], len(results))}")
    print(f"  decided within 1 s: {quick / len(results):.2%}")
    print(f"  median {median(times) * 1e3:.3f} ms, total {sum(times):.1f} s")
    if results is not own:
        ratio = sum(seconds for _, seconds in own) / sum(times)
        print(f"  our total against its: {ratio:.3f}; opposite verdicts: {clashes}")


def main(
    count: Annotated[int, typer.Option("--deals")] = 1000,
    draw: int = 1,
    passes: int | None = None,
    take_back: bool = True,
    whole_runs: bool = False,
    seed: str = "solver",
    file: Annotated[Path | None, typer.Option(help="Deals as JSON lines, in place of seeded ones.")] = None,
    seconds: float = 10,
    peer: Annotated[list[str] | None, typer.Option(help="A command; can be repeated.")] = None,
    pyksolve: Annotated[bool, typer.Option(help="Needs `pip install pyksolve`.")] = False,
    moves: Annotated[bool, typer.Option(help="Include writing each win out and replaying it.")] = False,
    lengths: Annotated[bool, typer.Option(help="Also shorten each win, and give the median length.")] = False,
) -> None:
    rules = Rules(draw, passes, take_back, whole_runs)
    if rules != Rules(draw) and (peer or pyksolve):
        raise typer.BadParameter("the peers take neither a pass limit nor a house rule")
    tables = deals.from_file(file, rules)[:count] if file else deals.seeded(seed, count, rules)
    contenders = {"ours": partial(ours, read_moves=moves)} | {
        command: external(command) for command in peer or ()
    }
    if pyksolve:
        contenders["pyksolve"] = with_pyksolve
    results: dict[str, list[TimedVerdict]] = {name: [] for name in contenders}
    for table in track(tables, "Solving", console=Console(stderr=True), auto_refresh=False):
        for name, contender in contenders.items():
            results[name].append(contender(table, seconds))
    for name, found in results.items():
        report(name, found, results["ours"])
    if lengths:
        lines = [search.shorten(table, search.solve(table, seconds)).moves for table in tables]
        print(f"median length of a shortened win: {median(len(line) for line in lines if line)} moves")


if __name__ == "__main__":
    typer.run(main)
