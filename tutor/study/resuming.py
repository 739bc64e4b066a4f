"""From a session to its saved place, and back."""

from collections.abc import Iterator
from contextlib import suppress

from tutor.disk.store import NAMING, OWN_GAME, Place, Progress
from tutor.rules import UNKNOWN, Rules, parse_cards
from tutor.script import bundled_course, load
from tutor.study.actions.games import lesson, own_game, random_deal
from tutor.study.activities.questions import Quiz
from tutor.study.cursor import Cursor
from tutor.study.notes import Remark
from tutor.study.session import Session
from tutor.text import PLAIN, MessageError


def remember(session: Session) -> None:
    """Merely opening a game saves nothing, so that it cannot cost the place in an earlier one."""
    progress = session.progress
    if not progress or not (session.name or session.deal):
        return
    rules, quiz = session.here.table.rules, session.quiz
    score = (quiz.mode, dict(quiz.results)) if quiz else (None, {})
    place = Place(list(_trail(session)), session.deal, *rules, session.winnable_only, *score)
    done = session.completed
    progress.record(session.name, None if done else place, done and not session.deal)
    tell_troubles(session)


def tell_troubles(session: Session) -> None:
    if session.progress:
        session.notes += [Remark(trouble, "bad") for trouble in session.progress.take_troubles()]


def _trail(session: Session) -> Iterator[str]:
    # A wrong answer's line is only on show: the reader's place is the question.
    here = session.quiz.refuting.stop if session.quiz and session.quiz.refuting else session.here
    for stop in here.path():
        if (step := stop.played) and step.move:
            later = [card for cards in stop.named for card in cards]
            shows = tuple(UNKNOWN if card in later else card for card in step.shows)
            told = shows != step.before.shown_by(step.move)
            yield f"{step.move} shows {PLAIN.word(shows)}" if told else str(step.move)
        yield from (NAMING + PLAIN.word(cards) for cards in stop.named)


def resume(progress: Progress, name: str) -> Session:
    """The game of that name, at its saved place if it has one. Raises `GameError` or `MessageError`."""
    place = progress.places.get(name, Place())
    if name == OWN_GAME:
        game = own_game(place.deal, Rules(place.draw, place.passes))
    else:
        game = lesson(name) if name in bundled_course().lessons else load(name)
    study = Cursor(game)
    with suppress(MessageError):  # the file has changed since: go as far as the moves still fit
        for text in place.moves:
            if text.startswith(NAMING):
                study.name(parse_cards(text.removeprefix(NAMING)))
            else:
                study.play(text)
    quiz = Quiz(place.quiz, dict(place.results)) if place.quiz else None
    return Session(study, name, place.deal if name == OWN_GAME else "", place.winnable_only, quiz, progress)


def deal_new(progress: Progress, rules: Rules, deal: str = "", winnable_only: bool = False) -> Session:
    """The player's own game, on a random deal unless one is given."""
    deal = deal or random_deal(rules, winnable_only)
    return Session(Cursor(own_game(deal, rules)), OWN_GAME, deal, winnable_only, progress=progress)
