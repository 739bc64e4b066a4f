"""From a source to the checked game."""

from dataclasses import dataclass

from tutor.rules import Table
from tutor.script.edit.write import dumps
from tutor.script.foreign.pasted import read_pasted, resembles_game_file
from tutor.script.game import Game
from tutor.script.problems import GameError, Problem, Report, Span, has_errors
from tutor.script.read.replay import replay
from tutor.script.read.steps import parse_game
from tutor.script.source import MAX_ERRORS, Source
from tutor.text import Message

_TRUE_OF_ANY_TEXT = ("file.empty", "file.too-deep")


@dataclass(frozen=True, slots=True, eq=False)
class PastedGame(Game):
    """A table in one line, or another program's deal. Its `source` is a game file that was made for it."""

    has_rules: bool = True

    @classmethod
    def at(cls, table: Table, name: str, warnings: tuple[Problem, ...], has_rules: bool) -> "PastedGame":
        game = read_game(Source(name, dumps(table)))
        return cls(table, warnings=warnings, source=game.source, draft=game.draft, has_rules=has_rules)

    @property
    def assumptions(self) -> list[Message]:
        """What was assumed where the text left it open, to be told to whoever pasted it."""
        rules = [] if self.has_rules else [Message("foreign.no-rules")]
        return [warning.message for warning in self.warnings] + rules


def read_game(source: Source) -> Game:
    """Read and check a game file or a pasted table. Raises `GameError`."""
    game, problems = examine(source)
    if game is None or has_errors(problems):
        raise GameError(problems)
    return game


def examine(source: Source) -> tuple[Game | None, list[Problem]]:
    """As much of the game as can be played, and all that is wrong with it but for its claims."""
    report = Report(source.name, MAX_ERRORS)
    try:
        pasted = read_pasted(source, report)
    except GameError as error:
        return None, list(error.problems)
    if pasted:
        problems = report.problems
        if has_errors(problems):
            return None, problems
        return PastedGame.at(pasted.table, source.name, tuple(problems), pasted.has_rules), problems
    game, problems = _examine_game_file(source, report)
    if (
        game is None
        and problems[0].message.code not in _TRUE_OF_ANY_TEXT
        and not resembles_game_file(source.text)
    ):
        return None, [Problem(source.name, Span(), Message("file.not-a-game"))]
    return game, problems


def _examine_game_file(source: Source, report: Report) -> tuple[Game | None, list[Problem]]:
    try:
        parsed = parse_game(source, report)
        if parsed.deal is None:
            return None, report.problems
        start, main = replay(parsed.deal, parsed.main, report)
    except GameError as error:
        return None, list(error.problems)
    problems = report.problems
    warnings = tuple(problem for problem in problems if problem.severity == "warning")
    texts = parsed.title, parsed.summary, parsed.author
    return Game(start, main, *texts, parsed.language, warnings, source, parsed), problems
