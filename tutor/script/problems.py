"""What is wrong with a file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tutor.text import Message, Voice, printable

Severity = Literal["error", "warning", "note"]  # a note fails no check


class Span(NamedTuple):
    """A stretch of `Source.text`: its offsets, and the line and column (from 1) at which it starts."""

    start: int = 0
    end: int = 0
    line: int = 1
    column: int = 1


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    span: Span
    message: Message
    severity: Severity = "error"

    def word(self, voice: Voice) -> str:
        label = "" if self.severity == "error" else voice.say(f"file.{self.severity}") + ": "
        place = f"{printable(self.file)}:{self.span.line}:{self.span.column}"
        return f"{place}: {label}{voice.word(self.message)}"

    def __str__(self) -> str:
        return self.word(Voice(self.message.lang))


class GameError(ValueError):
    """A game cannot be read, or holds an illegal move. `problems` has all that was found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Report:
    """Collects the problems of one file, so that its author hears of them all at once.

    With `most_errors`, the next error after so many raises `GameError`: such a file is hardly a game at all.
    """

    def __init__(self, file: str, most_errors: int | None = None) -> None:
        self.file = file
        self._most_errors = most_errors
        self._errors = 0
        self._found: list[Problem] = []

    def add(self, span: Span, message: Message, severity: Severity = "error") -> None:
        if severity == "error":
            if self._errors == self._most_errors:
                last = Problem(self.file, span, Message("file.too-many-errors", n=self._errors))
                raise GameError([*self.problems, last])
            self._errors += 1
        self._found.append(Problem(self.file, span, message, severity))

    def error(self, span: Span, code: str, /, **facts: object) -> None:
        self.add(span, Message(code, **facts))

    def warn(self, span: Span, code: str, /, **facts: object) -> None:
        self.add(span, Message(code, **facts), "warning")

    def take(self, problems: Iterable[Problem]) -> list[Problem]:
        """Add problems that were found apart, and give all that there are now."""
        self._found += problems
        return self.problems

    def fatal(self, span: Span, code: str, /, **facts: object) -> GameError:
        """The error to raise for a fault past which the file cannot be read."""
        self.error(span, code, **facts)
        return GameError(self.problems)

    @property
    def problems(self) -> list[Problem]:
        return in_file_order(self._found)

    def __len__(self) -> int:
        return len(self._found)


def in_file_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda problem: (problem.span.line, problem.span.column))


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)
