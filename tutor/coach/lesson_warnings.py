"""Warnings about a lesson that is correct as a game: idle questions, missing translations, doubtful marks."""

from collections.abc import Iterator

from tutor.script import Game, Passage, Problem, Step
from tutor.script.drafted import drafted_keys
from tutor.script.problems import Report
from tutor.text import LANGUAGES, Message


def teaching_warnings(game: Game) -> list[Problem]:
    """Warn of missing translations, and of questions to which every move is a right answer."""
    report = Report(game.source.name if game.source else "")
    for text, missing in _untranslated(game):
        report.warn(text.span, "claim.untranslated", missing=missing)
    for step in game.main.walk():
        if step.ask and _has_no_wrong_answer(step):
            report.warn(step.ask.span, "claim.idle-question")
    return report.problems


def doubted_marks(game: Game) -> Iterator[Problem]:
    """A note for each of the author's marks that the engine would not give. Notes fail no check."""
    from tutor.coach.advice import is_costly
    from tutor.coach.marks import mark_for
    from tutor.coach.valuation import outlook

    for step in game.main.walk():
        if not (step.move and step.mark in ("good", "mistake", "blunder") and step.parsed and game.source):
            continue
        ahead = outlook(step.before.view())
        if ahead.chance is None or (kept := ahead.chance_by(step.move)) is None:
            continue
        if step.mark == "good":
            doubted = mark_for(ahead.chance, kept) is not None
        else:
            doubted = not is_costly(ahead.chance, kept)
        if doubted:
            mark, best, own = Message(f"table.{step.mark}"), round(100 * ahead.chance), round(100 * kept)
            doubt = Message("claim.doubted-mark", move=step.move, mark=mark, best=best, own=own)
            yield Problem(game.source.name, step.parsed.move_span or step.parsed.node.span, doubt, "note")


def _untranslated(game: Game) -> Iterator[tuple[Passage, list[str]]]:
    """Each text that lacks some of the file's languages, with those that it lacks.

    A text that the engine has drafted needs only the languages that the engine speaks.
    """
    texts = [(text, False) for text in (game.title, game.summary) if text]
    for step in game.main.walk():
        drafts = drafted_keys(step)
        texts += [(text, key in drafts) for key in ("section", "ask", "say") if (text := getattr(step, key))]
    own = {lang for text, drafted in texts if not drafted for lang, _ in text.versions}
    # Where the engine speaks none of the author's languages, the one that it falls back on is not the file's.
    telling = (dict(text.versions) for text, _ in texts if own & dict(text.versions).keys())
    languages = dict.fromkeys(lang for versions in telling for lang in versions)
    for text, drafted in texts:
        wanted = (lang for lang in languages if lang in LANGUAGES or not drafted)
        if missing := [lang for lang in wanted if lang not in dict(text.versions)]:
            yield text, missing


def _has_no_wrong_answer(step: Step) -> bool:
    table = step.before
    answers = {table.normal(move) for move in (step.move, *step.accept) if move}
    return all(table.normal(move) in answers for move in table.legal_moves())
