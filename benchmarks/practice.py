"""What practice costs in time: a long record, opening a puzzle, and a warning. Needs a POSIX terminal.

python benchmarks/practice.py
"""

import os
import random
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import quantiles

import deals
import typer
from startup import TUTOR, start_ms, terminal, wait_for

from tutor import search
from tutor.coach.puzzle import TOPICS
from tutor.coach.reviews import would_be_marked
from tutor.play.puzzles import RULE_SETS
from tutor.record import schedule, transfer
from tutor.record.attempts import Attempt
from tutor.record.games import Mistake, PlayedGame
from tutor.record.logs import Start
from tutor.record.schedule import Exercise
from tutor.record.storage import RecordFile
from tutor.rules import Rules

MAX_RATIO = 1.1
SIZES = (10, 10_000)


def fill(folder: str, size: int) -> None:
    """Each game has 120 moves and two mistakes that are due, and comes with a puzzle."""
    rng, items = random.Random(0), []
    for number in range(1, size + 1):
        rules, topics = rng.choice(RULE_SETS), rng.sample(TOPICS, 2)
        game = PlayedGame.new(Start(str(number), **rules._asdict()))
        log = game.log.leading_to(game.log.start, ("draw",) + ("10H to 7",) * 119)
        game = game.with_log(rng.choice([log, log.ended("won"), log.ended("lost")]))
        mistakes = [Mistake(n, topic, rng.random() / 4) for n, topic in enumerate(topics)]
        items.append(replace(game, begun=number, touched=number, mistakes=mistakes, given_away=0.2))
        items.append(
            Attempt(str(number), "puzzle", str(number), 3, found=number % 2, asked=1, touched=number)
        )
        exercises = (Exercise(f"{number} {topic}", "mistake", topic, *rules, "#" * 1500) for topic in topics)
        items += map(schedule.due_today, exercises)
    RecordFile(Path(folder)).save(*items)


def carry_over(folder: str) -> str:
    started = time.perf_counter()
    text = transfer.download(RecordFile(Path(folder)))
    downloaded = time.perf_counter()
    with tempfile.TemporaryDirectory() as other:
        RecordFile(Path(other)).save(*transfer.read_download(text))
        loading = time.perf_counter() - downloaded
        assert transfer.download(RecordFile(Path(other))) == text
    return f"{len(text) / 1e6:.0f} MB, downloaded in {downloaded - started:.1f} s, loaded in {loading:.1f} s"


def record_screen_ms(data: str) -> float:
    started = time.perf_counter()
    with terminal(TUTOR, data=data) as screen:
        wait_for(screen, b"The course")
        os.write(screen, b"s")
        wait_for(screen, b"Past games")
        return 1000 * (time.perf_counter() - started)


def warning_ms(rules: Rules, count: int) -> Iterator[float]:
    """For a player who takes any card that fits, half of the time, and else follows the hint."""
    rng = random.Random(0)
    for deal in deals.seeded("warnings", count, rules):
        table = deal
        while table.hidden and (plans := search.plans(view := table.view())) and plans[0].aim != "tidy":
            fitting = [move for move in view.choices() if not search.can_be_undone(view, move)]
            move = rng.choice(fitting) if fitting and rng.random() < 0.5 else plans[0].moves[0]
            started = time.process_time()
            would_be_marked(view, move)
            yield 1000 * (time.process_time() - started)
            table = table.after(move)


def main(runs: int = 7, count: int = 10) -> None:
    openings = {
        "the home screen": lambda data: start_ms(TUTOR, b"The course", data),
        "and on to the record": record_screen_ms,
        "tutor stats": lambda data: start_ms((*TUTOR, "stats"), b"To practise", data),
    }
    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
        fill(small, SIZES[0])
        fill(large, SIZES[1])
        ratios = []
        for name, opening in openings.items():
            few, many = map(min, zip(*((opening(small), opening(large)) for _ in range(runs)), strict=True))
            ratios.append(many / few)
            print(
                f"{name:<22}{few:5.0f} ms with {SIZES[0]}, {many:4.0f} ms with {SIZES[1]:,}: {many / few:.2f}"
            )
        print(f"{SIZES[1]:,} games: {carry_over(large)}")
    pairs = [
        (start_ms((*TUTOR, "practice"), b"Your move"), start_ms((*TUTOR, "play"), b"Foundations"))
        for _ in range(runs)
    ]
    practice, play = map(min, zip(*pairs, strict=True))
    print(f"{'tutor practice':<22}{practice:5.0f} ms, tutor play {play:.0f} ms: {practice / play:.2f}")
    for rules in RULE_SETS:
        delays = list(warning_ms(rules, count))
        cuts = quantiles(delays, n=100)
        print(f"warning, {rules}: median {cuts[49]:.0f}, 95% {cuts[94]:.0f}, 99% {cuts[98]:.0f} ms")
    raise typer.Exit(max(ratios) > MAX_RATIO)


if __name__ == "__main__":
    typer.run(main)
