"""A game as Markdown: commentary, a diagram for each section and question, and variations as quotations."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tutor.rules import Table
from tutor.script import Game, Line, Step
from tutor.study.presenter.commentary import move_label
from tutor.study.presenter.scene import bare_scene, pointers_in_words
from tutor.text import Voice
from tutor.ui.book import (
    Written,
    diagram_steps,
    needs_last_diagram,
    one_line,
    paragraphs,
    printed_questions,
    title_of,
    untold,
)
from tutor.ui.render.table import draw_table
from tutor.ui.signature import MARKDOWN_COMMENT, signed

# Entities for the signs of HTML, because not every dialect takes a backslash before those.
_ESCAPES = str.maketrans(
    {sign: "\\" + sign for sign in "\\`*_[]{}#|~$"} | {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
)
_ADDRESS = re.compile(r"(!?)((?:(?:https?|ftp)://|(?<![^\s(*_~])www\.)[^\s<>]+)", re.IGNORECASE)
_BLOCK_SIGN = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=:]))")


def markdown(game: Game, voice: Voice, written: Written = untold) -> str:
    return signed("\n\n".join(_Writer(game, voice, written).blocks()) + "\n", MARKDOWN_COMMENT)


def escape(text: str) -> str:
    """A paragraph that a Markdown reader shows as it was written, line breaks included."""
    lines = (_escape_line(line.strip()) for line in text.split("\n"))
    return "  \n".join(_BLOCK_SIGN.sub(r"\1\\", line) for line in lines)


def _escape_line(line: str) -> str:
    """GitHub links a bare address, and takes the backslashes into the link. So we link it ourselves."""
    parts, done = [], 0
    for found in _ADDRESS.finditer(line):
        address = _without_punctuation(found[2])
        bang = found[1] and "\\!"  # which would make an image of a link
        parts += [line[done : found.start()].translate(_ESCAPES), bang, _link(address)]
        done = found.start(2) + len(address)
    return "".join(parts) + line[done:].translate(_ESCAPES)


def _without_punctuation(address: str) -> str:
    """The sentence round an address may end with it, or close a bracket that it did not open."""
    unopened = {close: address.count(close) - address.count(start) for start, close in ("()", "[]")}
    end = len(address)
    while (sign := address[end - 1]) in ".,:;!?*'\"“”‘’«»" or unopened.get(sign, 0) > 0:
        unopened[sign] = unopened.get(sign, 0) - 1
        end -= 1
    return address[:end]


def _link(address: str) -> str:
    scheme = "http://" if address.lower().startswith("www") else ""
    if not scheme and ";" not in address:  # between < and >, some dialects read entities
        return f"<{address}>"
    return f"[{address.translate(_ESCAPES)}](<{scheme}{address.translate(_ESCAPES)}>)"


class _Writer:
    def __init__(self, game: Game, voice: Voice, written: Written) -> None:
        self.game = game
        self.written = written
        self.voice = replace(voice, style="symbols")
        self.drawn = diagram_steps(game)
        self.asked = printed_questions(game)

    def blocks(self) -> Iterator[str]:
        game = self.game
        yield f"# {escape(title_of(game, self.voice))}"
        yield from self._prose(game.summary.get(*self.voice.reading))
        if game.author:
            yield self._say("table.author", author=one_line(game.author.get(*self.voice.reading)))
        if any(self.voice.word(step.move).endswith(" F") for step in game.main.walk() if step.move):
            yield f"*{self._say('export.legend')}*"
        yield from self._line(game.main, "##")
        if not game.table().won:
            yield f"*{self._say('export.game-ends')}*"
        if needs_last_diagram(game):
            yield self._diagram(game.table(), len(game.moves))

    def _line(self, line: Line, heading: str) -> Iterator[str]:
        for step in line.steps:
            if step.section:
                yield f"{heading} {escape(one_line(step.section.get(*self.voice.reading)))}"
            yield from self._step(step)
            self.written(1)
            for variation in step.variations:
                blocks = [
                    f"*{self._say('table.instead-of', n=step.number)}*",
                    *self._line(variation, "###"),
                ]
                yield "\n".join(f"> {row}" if row else ">" for row in "\n\n".join(blocks).split("\n"))

    def _step(self, step: Step) -> Iterator[str]:
        if step in self.drawn:
            yield self._diagram(step.before, step.number - bool(step.move))
        if ask := self.asked.get(step):
            yield from _led(f"**{self._say('export.question')}**", self._prose(ask.get(*self.voice.reading)))
        said = self._prose(step.say.get(*self.voice.reading))
        yield from _led(self._move(step), said, " – ") if step.move else said
        # The text names the cards that are marked, so only piles and moves need words.
        if any(each.pile or each.onto for each in step.highlight) and (
            pointed := pointers_in_words([step], step.after)
        ):
            yield f"*{escape(self.voice.word(pointed))}*"
        if step.accept:
            yield self._say("export.accepted", moves=step.accept)
        for move, why in step.refusals():
            yield "- " + self._say("table.refused", move=move, why=why)
        if step.move and step.after.won:
            yield f"**{self._say('table.won')}**"

    def _move(self, step: Step) -> str:
        shows = f" ({self._say('table.shows', cards=step.shows)})" if step.shows else ""
        return f"**{move_label(step, self.voice)}**{shows}"

    def _diagram(self, table: Table, number: int) -> str:
        caption = self._say("export.after", n=number) if number else self._say("export.start")
        return f"*{caption}*\n\n```text\n{draw_table(bare_scene(table.view()), self.voice).plain}\n```"

    def _say(self, code: str, **facts: object) -> str:
        return escape(self.voice.say(code, **facts))

    def _prose(self, text: str) -> list[str]:
        return [escape(paragraph) for paragraph in paragraphs(text)]


def _led(lead: str, blocks: list[str], joint: str = " ") -> list[str]:
    """The blocks, with `lead` run into the first."""
    return [joint.join([lead, *blocks[:1]]), *blocks[1:]]
