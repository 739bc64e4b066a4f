"""`tutor find`."""

import random
from typing import Annotated

import typer

from tutor.cli.game_argument import as_typed
from tutor.cli.game_output import require_free, write_game
from tutor.cli.options import Force, describe
from tutor.cli.output import Output
from tutor.cli.puzzle_options import AnyDraw, AnyPasses, TopicName, chosen_filter
from tutor.study.practice.collection import bundled_puzzles
from tutor.study.practice.supply import search
from tutor.text import Message, MessageError


def find_command(
    out: Output,
    topic: TopicName = None,
    draw: AnyDraw = None,
    passes: AnyPasses = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help=describe("practice.opt-seed"))] = None,
    output: Annotated[
        str, typer.Option("--output", "-o", metavar="FILE", help=describe("practice.opt-output"))
    ] = "-",
    force: Force = False,
) -> None:
    from tutor.study.practice.exercises import from_puzzle

    puzzle_filter = chosen_filter(topic, draw, passes)
    require_free(output, force)
    if not (puzzle := search(puzzle_filter, random.Random(seed))):
        if not (bundled := bundled_puzzles(puzzle_filter)):
            raise MessageError(Message("practice.none-found"))
        puzzle = random.Random(seed).choice(bundled).read()
        out.line(out.voice.say("practice.bundled-instead"), error=True)
    write_game(output, from_puzzle(puzzle).game, force)
    if output != "-":
        topic_name = Message(f"topic.{puzzle.topic}")
        out.line(out.voice.say("practice.wrote", file=output, topic=topic_name, argument=as_typed(output)))
