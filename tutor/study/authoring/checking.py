"""Checking a file as an author needs it: the game, its claims and its teaching."""

from dataclasses import dataclass

from tutor.coach.claims import check
from tutor.coach.lesson_warnings import doubted_marks, teaching_warnings
from tutor.script import Game, Problem, Source
from tutor.script.problems import has_errors, in_file_order


@dataclass(frozen=True, slots=True)
class Findings:
    name: str
    problems: list[Problem]
    source: Source | None = None
    game: Game | None = None  # as much of it as can be played

    @property
    def faults(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity != "note"]

    def passes(self, strict: bool = False) -> bool:
        return not (self.faults if strict else has_errors(self.problems))


def inspect(source: Source, strict: bool = False) -> Findings:
    """Check a game file. A strict check also has the engine weigh the author's marks."""
    game, problems = check(source)
    warnings = teaching_warnings(game) if game else []
    warnings += doubted_marks(game) if game and strict and not has_errors(problems) else []
    return Findings(source.name, in_file_order(problems + warnings), source, game)
