"""`tutor find`."""

import random
from typing import Annotated

import typer

from tutor.cli.game_argument import as_typed
from tutor.cli.options import Force, describe
from tutor.cli.output import Output
from tutor.cli.puzzle_options import AnyDraw, AnyPasses, TopicName, chosen_wish
from tutor.script import refuse_to_overwrite, write_atomically
from tutor.study.practice.collection import listed
from tutor.study.practice.supply import search
from tutor.text import Message, MessageError


def command(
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

    wish = chosen_wish(topic, draw, passes)
    if not (force or output == "-"):
        refuse_to_overwrite(output)
    if not (puzzle := search(wish, random.Random(seed))):
        if not (bundled := listed(wish)):
            raise MessageError(Message("practice.none-found"))
        puzzle = random.Random(seed).choice(bundled).read()
        out.line(out.voice.say("practice.bundled-instead"), error=True)
    text = from_puzzle(puzzle).game
    if output == "-":
        print(text, end="")
        return
    write_atomically(output, text.encode())
    topic_name = Message(f"topic.{puzzle.topic}")
    out.line(out.voice.say("practice.wrote", file=output, topic=topic_name, argument=as_typed(output)))
