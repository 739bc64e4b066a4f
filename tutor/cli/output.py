"""How a command speaks: language, card style, JSON, and bad input as a message and an exit status."""

import json
import sys
from functools import cached_property
from typing import TYPE_CHECKING, Self

import typer

from tutor.text import CardStyle, Message, MessageError, Voice, locale_languages, to_ascii
from tutor.text.cards import SUIT_SYMBOLS

if TYPE_CHECKING:
    from tutor.script import Problem
    from tutor.ui.lines.printer import Printer


class WrongUsage(MessageError):
    """An error in the command line, for exit status 2."""

    def __init__(self, why: Message, option: str = "") -> None:
        super().__init__(Message("usage.bad-value", option=option, why=why) if option else why)


class Output:
    """A command's voice and streams. As a context, it turns bad input into a message and an exit status."""

    def __init__(self, ctx: typer.Context) -> None:
        self._ctx = ctx
        ascii_only = self.given("ascii_only") or not _can_show_suits()
        style: CardStyle = "words" if self.given("screen_reader") else "ascii" if ascii_only else "symbols"
        self.voice = Voice.of([self.given("lang")] if self.given("lang") else locale_languages(), style)
        self.as_json = bool(self.given("as_json"))
        self.encoding = self.given("encoding") or None  # of the files to read that are not in Unicode

    def given(self, option: str) -> str:
        """An option's value, whether it stands before the command or after it. Empty if it does neither."""
        return str(self._ctx.params.get(option) or self._ctx.find_root().params.get(option) or "")

    @cached_property
    def printer(self) -> "Printer":
        from tutor.ui.lines.printer import Printer

        return Printer(self.voice)

    def json(self, value: object) -> None:
        print(json.dumps(value))

    def line(self, text: str, error: bool = False) -> None:
        """Print one line, never wrapped, so that editors and scripts can read it."""
        print(
            to_ascii(text) if self.voice.style == "ascii" else text, file=sys.stderr if error else sys.stdout
        )

    def problems(self, problems: list["Problem"], error: bool = False) -> None:
        """Print a file's problems. Cards are spelled as in the file, and not with symbols."""
        from tutor.ui.as_json import problems_json

        if self.as_json:
            self.json(problems_json(problems, self.voice.lang))
        else:
            for problem in problems:
                self.line(problem.word(Voice(self.voice.lang)), error)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, _: object) -> None:
        from tutor.script import GameError, NoSuchMove, Problem, Span

        if isinstance(error, NoSuchMove):
            error = WrongUsage(error.message, "--at")
        if isinstance(error, WrongUsage):
            self.line(self.voice.say("usage.error", why=error.message), error=True)
            self.line(self.voice.say("usage.try-help", command=self._ctx.command_path), error=True)
            raise typer.Exit(2)
        if isinstance(error, GameError):
            self.problems(list(error.problems), error=True)
        elif not isinstance(error, MessageError):
            return
        elif self.as_json:
            self.problems([Problem("<command line>", Span(), error.message)])
        else:
            self.line(self.voice.word(error.message), error=True)
        raise typer.Exit(1)


def _can_show_suits() -> bool:
    try:
        SUIT_SYMBOLS.encode(sys.stdout.encoding or "ascii")
    except (UnicodeEncodeError, LookupError):
        return False
    return True
