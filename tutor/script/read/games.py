"""From a source to the checked game."""

from tutor.script.game import Game
from tutor.script.problems import GameError, Problem, Report, has_errors
from tutor.script.read.replay import replay
from tutor.script.read.steps import read_draft
from tutor.script.source import MAX_ERRORS, Source


def read_game(source: Source) -> Game:
    game, problems = examine(source)
    if game is None or has_errors(problems):
        raise GameError(problems)
    return game


def examine(source: Source) -> tuple[Game | None, list[Problem]]:
    """As much of the game as can be played, and all that is wrong with it but for its claims."""
    report = Report(source.name, MAX_ERRORS)
    try:
        draft = read_draft(source, report)
        if draft.deal is None:
            return None, report.problems
        start, main = replay(draft.deal, draft.main, report)
    except GameError as error:
        return None, list(error.problems)
    problems = report.problems
    warnings = tuple(problem for problem in problems if problem.severity == "warning")
    texts = draft.title, draft.summary, draft.author
    return Game(start, main, *texts, draft.language, warnings, source, draft), problems
