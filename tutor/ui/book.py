"""A whole game as the parts of a book's chapter, for paper and for Markdown."""

import re
from collections.abc import Callable, Container, Iterator
from typing import Literal, NamedTuple

from tutor.present.commentary import move_label
from tutor.present.scene import house_rules_line, pointers_in_words
from tutor.rules import Table
from tutor.script import Game, Line, Passage, Step
from tutor.text import Voice, printable

Kind = Literal["title", "section", "subsection", "plain", "aside", "strong", "refusal", "question", "move"]


class Text(NamedTuple):
    kind: Kind
    text: str
    lead: str = ""  # in bold before the text: the move, or the word "Question"
    shows: str = ""  # the cards that the move shows, in words


class Diagram(NamedTuple):
    caption: str
    table: Table


class Variation(NamedTuple):
    parts: list["Part"]


Part = Text | Diagram | Variation


def chapter(game: Game, voice: Voice, working: Callable[[int], None] = lambda _: None) -> Iterator[Part]:
    """A line of the game as a chapter of a book. `working` is told how many more steps are done."""
    yield Text("title", title_of(game, voice))
    yield from _prose(game.summary, voice)
    if game.author:
        yield Text("plain", voice.say("table.author", author=one_line(game.author.get(*voice.reading))))
    if house_rules := house_rules_line(game.start.rules, voice):
        yield Text("plain", house_rules)
    if any(voice.word(step.move).endswith(" F") for step in game.main.walk() if step.move):
        yield Text("aside", voice.say("export.legend"))
    writer, last = _Writer(game, voice, working), game.table()
    yield from writer.line(game.main, "section")
    if not last.won:
        yield Text("aside", voice.say("export.game-ends"))
    if not any(step in writer.diagrams and step.before is last for step in game.main.steps):
        yield _diagram(last, len(game.moves), voice)


def title_of(game: Game, voice: Voice) -> str:
    return one_line(game.title.get(*voice.reading)) or Voice(voice.lang).say("export.untitled")


def one_line(text: str) -> str:
    return re.sub(r"[ \n]+", " ", printable(text)).strip()


class _Writer:
    def __init__(self, game: Game, voice: Voice, working: Callable[[int], None]) -> None:
        self.voice, self.working, self.questions = voice, working, _questions(game)
        self.diagrams = {*game.main.steps[:1], *_steps_with_diagram(game.main, game.start, self.questions)}

    def line(self, line: Line, heading: Kind) -> Iterator[Part]:
        for step in line.steps:
            if step.section:
                yield Text(heading, one_line(step.section.get(*self.voice.reading)))
            yield from self._step(step)
            self.working(1)
            for variation in step.variations:
                instead = Text("aside", self.voice.say("table.instead-of", n=step.number))
                yield Variation([instead, *self.line(variation, "subsection")])

    def _step(self, step: Step) -> Iterator[Part]:
        voice = self.voice
        if step in self.diagrams:
            yield _diagram(step.before, step.number - bool(step.move), voice)
        if ask := self.questions.get(step):
            yield from _led(Text("question", "", voice.say("export.question")), _prose(ask, voice))
        said = _prose(step.say, voice)
        if step.move:
            shows = voice.say("table.shows", cards=step.shows) if step.shows else ""
            said = _led(Text("move", "", move_label(step, voice), shows), said)
        yield from said
        # The text names the cards that are marked, so only piles and moves need words.
        pointed = pointers_in_words([step], step.after)
        if pointed and any(each.pile or each.onto for each in step.highlight):
            yield Text("aside", voice.word(pointed))
        if step.accept:
            yield Text("plain", voice.say("export.accepted", moves=step.accept))
        for move, why in step.refusals():
            yield Text("refusal", voice.say("table.refused", move=move, why=why))
        if step.move and step.after.won:
            yield Text("strong", voice.say("table.won"))


def _prose(passage: Passage, voice: Voice) -> list[Text]:
    paragraphs = re.split(r"\n\s*\n", printable(passage.get(*voice.reading)))
    return [Text("plain", paragraph.strip()) for paragraph in paragraphs if paragraph.strip()]


def _led(lead: Text, paragraphs: list[Text]) -> list[Text]:
    """The paragraphs, with the first one run into the lead."""
    return [lead._replace(text=paragraphs[0].text), *paragraphs[1:]] if paragraphs else [lead]


def _diagram(table: Table, number: int, voice: Voice) -> Diagram:
    return Diagram(voice.say("export.after", n=number) if number else voice.say("export.start"), table)


def _questions(game: Game) -> dict[Step, Passage]:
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


def _steps_with_diagram(line: Line, shown: Table, asked: Container[Step]) -> Iterator[Step]:
    """The steps that get a diagram: those with a section or a question, if their table is a new one."""
    for step in line.steps:
        if (step.section or step in asked) and step.before is not shown:
            yield step
            shown = step.before
        for variation in step.variations:
            yield from _steps_with_diagram(variation, shown, asked)
