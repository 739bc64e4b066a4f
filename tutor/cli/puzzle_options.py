"""`--topic`, `--draw` and `--passes`, which `practice` and `find` share."""

from typing import Annotated

import typer

from tutor.cli.options import describe
from tutor.cli.output import WrongUsage
from tutor.coach.puzzle import TOPICS, Topic
from tutor.play.puzzles import PuzzleFilter
from tutor.rules import GivenRules
from tutor.text import Message

TopicName = Annotated[
    str | None,
    typer.Option(
        "--topic",
        metavar="TOPIC",
        help=describe("practice.opt-topic", topics=TOPICS),
        autocompletion=lambda: TOPICS,
    ),
]
AnyDraw = Annotated[str | None, typer.Option("--draw", metavar="1|3", help=describe("practice.opt-draw"))]
AnyPasses = Annotated[
    str | None, typer.Option("--passes", metavar="N|unlimited", help=describe("practice.opt-passes"))
]


def chosen_topic(name: str | None) -> Topic | None:
    topic = next((topic for topic in TOPICS if topic == (name or "").lower()), None)
    if name is not None and not topic:
        raise WrongUsage(Message("practice.topic-choice", topics=TOPICS), "--topic")
    return topic


def chosen_filter(name: str | None, rules: GivenRules) -> PuzzleFilter:
    topic = chosen_topic(name)
    puzzle_filter = PuzzleFilter(topic, *rules)
    if not puzzle_filter.rule_sets():
        raise WrongUsage(Message(f"practice.needs-{topic}"), "--topic")
    return puzzle_filter
