"""Warnings about a lesson that is correct as a game: idle questions and missing translations."""

from collections.abc import Iterator

from tutor.script import Game, Passage, Problem, Step
from tutor.script.problems import Report


def teaching_warnings(game: Game) -> list[Problem]:
    report = Report(game.source.name if game.source else "")
    languages = languages_of(game)
    for text in _texts(game):
        if missing := [lang for lang in languages if lang not in dict(text.versions)]:
            report.warn(text.span, "claim.untranslated", missing=missing)
    for step in game.main.walk():
        if step.ask and _has_no_wrong_answer(step):
            report.warn(step.ask.span, "claim.idle-question")
    return report.problems


def languages_of(game: Game) -> list[str]:
    """Every language in which the game has some text."""
    return list(dict.fromkeys(lang for text in _texts(game) for lang, _ in text.versions))


def _texts(game: Game) -> Iterator[Passage]:
    yield from filter(None, (game.title, game.summary))
    for step in game.main.walk():
        yield from filter(None, (step.section, step.ask, step.say))


def _has_no_wrong_answer(step: Step) -> bool:
    table = step.before
    answers = {table.normal(move) for move in (step.move, *step.accept) if move}
    return all(table.normal(move) in answers for move in table.legal_moves())
