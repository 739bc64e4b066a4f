"""How often obeying every hint wins, how short, steady and quick the hints are, and how true their chances.

python benchmarks/hints.py --draw 3 --save before.json
python benchmarks/hints.py --draw 3 --against before.json    # after a change: the same deals, paired
python benchmarks/hints.py --draw 3 --deals 60 --warnings    # whether costly moves are warned of, and rightly
"""

import json
import random
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median, quantiles, stdev
from typing import Annotated, NamedTuple

import deals
import typer
from rich.console import Console
from rich.progress import track

import tutor
from tutor import search
from tutor.coach.advice import briefing
from tutor.coach.outlook import outlook
from tutor.rules import Card, Move, Rules, Table
from tutor.search import choice, playouts

_JUMP = 0.1


class ObeyedGame(NamedTuple):
    won: bool
    chances: list[float]
    seconds: list[float]  # of processor time, for each hint
    moves_twice: bool  # whether one card was moved twice running
    moves_twice_unprompted: bool  # and that although no new card showed in between
    jumps: bool  # whether the chance changed by 10 points although no new card showed


def _bare_hint(table: Table) -> tuple[Move | None, float]:
    """The hint's move and chance, without its warnings and words. A game that is proved lost ends there."""
    ahead = outlook(table.view(), runners_up=False)
    return (None, 0) if ahead.obstacles or not ahead.plans else (ahead.plans[0].moves[0], ahead.chance or 0)


def _whole_hint(table: Table) -> tuple[Move | None, float]:
    hint = tutor.hint(table)
    return hint.move, hint.chance or 0


def obey(table: Table, bare: bool) -> ObeyedGame:
    chances, seconds, cards, unseen = [], [], [], []
    while True:
        started = time.process_time()
        move, chance = _bare_hint(table) if bare else _whole_hint(table)
        seconds.append(time.process_time() - started)
        if move is None:
            break
        chances.append(chance)
        cards.append(None if move.turns_stock else move.card)
        unseen.append(len(table.view().missing()))
        table = table.play(move)
    twice = {at for at, (card, then) in enumerate(pairwise(cards)) if card is not None and card == then}
    jumps = {
        at for at, (chance, then) in enumerate(pairwise(chances)) if round(abs(then - chance), 2) >= _JUMP
    }
    nothing_new = {at for at, (count, then) in enumerate(pairwise(unseen)) if count == then}
    return ObeyedGame(
        table.won, chances, seconds, bool(twice), bool(twice & nothing_new), bool(jumps & nothing_new)
    )


class CostlyMove(NamedTuple):
    """A tempting move that gives away 10 points."""

    warned: bool
    seconds: float  # to ask for its consequence, with nothing cached of it
    said: float | None  # the consequence's gap, if it has one
    found: float | None  # the same gap in whole hinted games


def costly_moves(table: Table, shuffles: int) -> list[CostlyMove]:
    """Those of a hinted game. A move that goes on tempting counts once."""
    found: dict[Move, CostlyMove] = {}
    while (hint := tutor.hint(table)).move and not hint.lost:
        ahead, told = outlook(table.view()), briefing(hint)
        warned = {other.move for other in told.left_out} | {
            getattr(why, "move", None) for why in told.broken_habits
        }
        for move in table.choices():
            tempts = move.kind == "foundation" or move.card in table.waste or table.uncovers(move)
            if (
                tempts
                and move not in found
                and round((hint.chance or 0) - (ahead.chance_by(move) or 0), 2) >= _JUMP
            ):
                found[move] = _examined(table, hint.move, move, move in warned, shuffles)
        table = table.play(hint.move)
    return list(found.values())


def _examined(table: Table, best: Move, move: Move, warned: bool, shuffles: int) -> CostlyMove:
    playouts._games_so_far.cache_clear()
    started = time.process_time()
    told = tutor.why(table, move).consequence
    seconds = time.process_time() - started
    if not (told and shuffles):
        return CostlyMove(warned, seconds, told and told.after_move - told.after_best, None)
    rng, view = random.Random(str(table)), table.view()
    fresh = (view.filled_with(rng.sample(view.missing(), len(view.missing()))) for _ in range(shuffles))
    worlds = [table.with_cards(tuple(world.cards())) for world in fresh]
    gap = fmean(
        _never_moves(told.card, world, move) - _never_moves(told.card, world, best) for world in worlds
    )
    return CostlyMove(warned, seconds, told.after_move - told.after_best, gap)


def _never_moves(card: Card, table: Table, move: Move) -> bool:
    """Whether the card stays where it is when the hints are followed after this move."""
    while move.turns_stock or move.card != card:
        table = table.after(move)
        if not (plans := search.plans(table.view(), most=1)):
            return True
        move = plans[0].moves[0]
    return False


def report_warnings(moves: list[CostlyMove]) -> None:
    print(f"warned of: {deals.share(sum(move.warned for move in moves), len(moves))} of {len(moves)} moves")
    print(f"with a consequence: {deals.share(sum(move.said is not None for move in moves), len(moves))}")
    if held := [2 * move.found >= move.said for move in moves if move.said and move.found is not None]:
        print(f"its gap holds by half in hinted games: {deals.share(sum(held), len(held))} of {len(held)}")
    each = [move.seconds for move in moves]
    print(f"asking for one: {median(each):.2f} s in the median, the slowest {max(each):.2f} s")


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
    errors = []
    for tenth in range(10):
        said = [(c, g.won, n) for n, g in enumerate(games) for c in g.chances if min(int(c * 10), 9) == tenth]
        if said:
            chances, wins, numbers = zip(*said, strict=True)
            label = f"{10 * tenth}-{10 * tenth + 10}%"
            print(f"{label:8} {len(said):7} {len(set(numbers)):6} {fmean(chances):6.1%} {fmean(wins):6.1%}")
            errors += [abs(fmean(chances) - fmean(wins))] * len(said)
    print(f"a hint's tenth is off by {100 * fmean(errors):.1f} points on average")


def compare(games: list[ObeyedGame], won_earlier: list[bool]) -> None:
    gains = [game.won - won for game, won in zip(games, won_earlier, strict=True)]
    error = 1.96 * stdev(gains) / len(gains) ** 0.5
    print(f"paired: {gains.count(1)} gained, {gains.count(-1)} lost, {fmean(gains):+.1%} ± {error:.1%}")


def main(
    count: Annotated[int, typer.Option("--deals")] = 1000,
    draw: int = 1,
    passes: int | None = None,
    take_back: bool = True,
    whole_runs: bool = False,
    bare: Annotated[bool, typer.Option(help="Leave out warnings and words: the same moves, sooner.")] = False,
    seed: Annotated[str, typer.Option(help="Tune on another one than the default.")] = "final",
    cores: int = 2,
    as_interpreted: Annotated[bool, typer.Option(help="Search as little as the interpreted build.")] = False,
    save: Annotated[Path | None, typer.Option(help="Keep the games for a later --against.")] = None,
    against: Annotated[Path | None, typer.Option(help="Compare with saved games, deal by deal.")] = None,
    warnings: Annotated[bool, typer.Option(help="Examine the costly moves instead of the games.")] = False,
    shuffles: Annotated[int, typer.Option(help="In which --warnings tries each consequence again.")] = 40,
) -> None:
    rules = Rules(draw, passes, take_back, whole_runs)
    setup = [seed, count, *rules]
    earlier = json.loads(against.read_text()) if against else None
    if earlier and earlier["setup"] != setup:
        raise typer.BadParameter(f"those games had the seed, deals and rules {earlier['setup']}")
    with ProcessPoolExecutor(cores, initializer=_set_effort, initargs=(as_interpreted,)) as pool:
        tables = deals.seeded(seed, count, rules)
        progress = partial(track, description="Playing", total=count, console=Console(stderr=True))
        if warnings:
            examined = progress(pool.map(partial(costly_moves, shuffles=shuffles), tables))
            report_warnings([move for game in examined for move in game])
            return
        games = list(progress(pool.map(partial(obey, bare=bare), tables)))
    report(games)
    if earlier:
        compare(games, [won for won, *_ in earlier["games"]])
    if save:
        save.write_text(json.dumps({"setup": setup, "games": games}))


if __name__ == "__main__":
    typer.run(main)
