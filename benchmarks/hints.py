"""How often obeying every hint wins, how short, steady and quick the hints are, and how true their chances.

python benchmarks/hints.py --draw 3 --save before.json
python benchmarks/hints.py --draw 3 --against before.json    # after a change: the same deals, paired
"""

import json
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median, quantiles, stdev
from typing import Annotated, NamedTuple

import deals
import typer
from rich.console import Console
from rich.progress import track

import tutor
from tutor.rules import Rules, Table
from tutor.search import choice

_JUMP = 0.1


class ObeyedGame(NamedTuple):
    won: bool
    chances: list[float]
    seconds: list[float]  # of processor time, for each hint
    moves_twice: bool  # whether one card was moved twice running
    moves_twice_unprompted: bool  # and that although no new card showed in between
    jumps: bool  # whether the chance changed by 10 points although no new card showed


def obey(table: Table) -> ObeyedGame:
    chances, seconds, cards, unseen = [], [], [], []
    while True:
        started = time.process_time()
        hint = tutor.hint(table)
        seconds.append(time.process_time() - started)
        if hint.move is None:
            break
        chances.append(hint.chance)
        cards.append(None if hint.move.turns_stock else hint.move.card)
        unseen.append(len(table.view().missing()))
        table = table.play(hint.move)
    twice = {at for at, (card, then) in enumerate(pairwise(cards)) if card is not None and card == then}
    jumps = {
        at for at, (chance, then) in enumerate(pairwise(chances)) if round(abs(then - chance), 2) >= _JUMP
    }
    nothing_new = {at for at, (count, then) in enumerate(pairwise(unseen)) if count == then}
    return ObeyedGame(
        table.won, chances, seconds, bool(twice), bool(twice & nothing_new), bool(jumps & nothing_new)
    )


def _set_effort(as_interpreted: bool) -> None:
    if as_interpreted:
        choice.FULL = choice.INTERPRETED_EFFORT


def report(games: list[ObeyedGame]) -> None:
    each = [seconds for game in games for seconds in game.seconds]
    whole = [sum(game.seconds) for game in games]
    print(f"won: {deals.share(sum(game.won for game in games), len(games))} of {len(games)} games")
    if lengths := [len(game.chances) for game in games if game.won]:
        print(f"a won game: {median(lengths):g} moves in the median")
    print(f"a card moves twice running: in {fmean(game.moves_twice for game in games):.1%} of games")
    print(f"  with no new card in between: in {fmean(game.moves_twice_unprompted for game in games):.1%}")
    print(f"the chance jumps by 10 points with no new card: in {fmean(game.jumps for game in games):.1%}")
    print(f"a hint: 99% within {quantiles(each, n=100)[-1]:.3f} s, the slowest {max(each):.2f} s")
    print(f"a game: {fmean(whole):.2f} s on average, the slowest {max(whole):.2f} s")
    print("chance     hints  games   said    won")
    for tenth in range(10):
        said = [(c, g.won, n) for n, g in enumerate(games) for c in g.chances if min(int(c * 10), 9) == tenth]
        if said:
            chances, wins, numbers = zip(*said, strict=True)
            label = f"{10 * tenth}-{10 * tenth + 10}%"
            print(f"{label:8} {len(said):7} {len(set(numbers)):6} {fmean(chances):6.1%} {fmean(wins):6.1%}")


def compare(games: list[ObeyedGame], won_earlier: list[bool]) -> None:
    gains = [game.won - won for game, won in zip(games, won_earlier, strict=True)]
    error = 1.96 * stdev(gains) / len(gains) ** 0.5
    print(f"paired: {gains.count(1)} gained, {gains.count(-1)} lost, {fmean(gains):+.1%} ± {error:.1%}")


def main(
    count: Annotated[int, typer.Option("--deals")] = 1000,
    draw: int = 1,
    passes: int | None = None,
    seed: Annotated[str, typer.Option(help="Tune on another one than the default.")] = "final",
    cores: int = 2,
    as_interpreted: Annotated[bool, typer.Option(help="Search as little as the interpreted build.")] = False,
    save: Annotated[Path | None, typer.Option(help="Keep the games for a later --against.")] = None,
    against: Annotated[Path | None, typer.Option(help="Compare with saved games, deal by deal.")] = None,
) -> None:
    setup = [seed, count, draw, passes]
    earlier = json.loads(against.read_text()) if against else None
    if earlier and earlier["setup"] != setup:
        raise typer.BadParameter(f"those games had the seed, deals, draw and passes {earlier['setup']}")
    with ProcessPoolExecutor(cores, initializer=_set_effort, initargs=(as_interpreted,)) as pool:
        playing = pool.map(obey, deals.seeded(seed, count, Rules(draw, passes)))
        games = list(track(playing, "Playing", total=count, console=Console(stderr=True)))
    report(games)
    if earlier:
        compare(games, [won for won, *_ in earlier["games"]])
    if save:
        save.write_text(json.dumps({"setup": setup, "games": games}))


if __name__ == "__main__":
    typer.run(main)
