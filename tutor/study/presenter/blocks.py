"""Text with roles instead of styles. It is never markup; a front end colours the cards that it names."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from tutor.text import Message, Voice

Role = Literal["plain", "strong", "quiet", "aside", "good", "section"]


class Run(NamedTuple):
    text: str
    role: Role = "plain"


Paragraph = list[Run]  # it may hold line breaks; an empty one takes no room


class Chart(NamedTuple):
    """The chance of winning, by the number of moves played."""

    title: str
    chances: list[float | None]
    marked: list[int]  # move numbers


Block = Paragraph | Chart


def paragraph(text: str, role: Role = "plain") -> Paragraph:
    return [Run(text, role)] if text else []


def lines(*rows: Paragraph) -> Paragraph:
    """Those that are not empty, each on a line of its own."""
    return [run for row in rows if row for run in (Run("\n"), *row)][1:]


def sentences(messages: Iterable[Message], voice: Voice, joint: str = " ") -> Paragraph:
    return paragraph(joint.join(map(voice.word, messages)))
