"""What the page and Markdown agree on: the title, paragraphs, and where a reader on paper needs a diagram."""

import re
from collections.abc import Callable, Container, Iterator

from tutor.rules import Table
from tutor.script import Game, Line, Passage, Step
from tutor.text import Voice, printable

Written = Callable[[int], None]  # is told each time that so many more steps are done


def untold(steps: int) -> None:
    """For an export that nobody watches."""


def title_of(game: Game, voice: Voice) -> str:
    return one_line(game.title.get(*voice.reading)) or Voice(voice.lang).say("export.untitled")


def one_line(text: str) -> str:
    return re.sub(r"[ \n]+", " ", printable(text)).strip()


def paragraphs(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"\n\s*\n", printable(text)) if part.strip()]


def printed_questions(game: Game) -> dict[Step, Passage]:
    """Each question, by the step that it stands before.

    One that a variation answers goes before the game's own move, whose commentary may give it away.
    """
    asked: dict[Step, Passage] = {}
    moved = set()
    for step in game.main.walk():
        if step.ask and step not in moved:
            asked[step] = step.ask
            continue
        firsts = (next((each for each in line.steps if each.move), None) for line in step.variations)
        if answer := next((first for first in firsts if first and first.ask), None):
            asked[step] = answer.ask
            moved.add(answer)
    return asked


def diagram_steps(game: Game) -> set[Step]:
    """The steps that follow a diagram of their table: the first, each section's, and each question."""
    return {*game.main.steps[:1], *_diagram_steps(game.main, game.start, printed_questions(game))}


def _diagram_steps(line: Line, shown: Table, asked: Container[Step]) -> Iterator[Step]:
    """A step does without its own diagram where the last one shows its table."""
    for step in line.steps:
        if (step.section or step in asked) and step.before is not shown:
            yield step
            shown = step.before
        for variation in step.variations:
            yield from _diagram_steps(variation, shown, asked)


def needs_last_diagram(game: Game) -> bool:
    """Whether the main line ends at a table that no diagram has shown."""
    last, drawn = game.table(), diagram_steps(game)
    return not any(step in drawn and step.before is last for step in game.main.steps)
