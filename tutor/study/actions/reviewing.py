"""The review of the moves played so far, and trying its mistakes again."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tutor.rules import Move
from tutor.script.read.fields import whole_number
from tutor.study.actions.coaching import weigh
from tutor.study.notes import Reviewed, Weighed
from tutor.study.session import Debrief, ReportProgress, Session, Work

if TYPE_CHECKING:
    from tutor.coach import Comparison, Review


def review(session: Session, _: str = "") -> None:
    _review_then(session, lambda: None)


def _review_then(session: Session, then: Callable[[], None]) -> None:
    stops, moves = session.here.path(), session.study.line
    start = session.study.named_start()

    def search(report: ReportProgress) -> "Review":
        from tutor import coach

        return coach.review(start, moves, progress=lambda done, total: report(done / total))

    def show(found: "Review") -> None:
        session.debrief = Debrief(found, [stops[0], *(stop for stop in stops if stop.played)])
        session.notes.append(Reviewed(found))
        then()

    if not moves:
        session.say("player.nothing-played")
    elif session.debrief and (session.debrief.retrying or session.debrief.stops[-1] is session.here):
        session.notes.append(Reviewed(session.debrief.review))
    else:
        session.work = Work("player.reviewing", search, show)


def retry(session: Session, argument: str) -> None:
    """To the table before a mistake: the one with this move number, or else the next."""
    debrief = session.debrief
    if not debrief or not (debrief.retrying or session.here in debrief.stops):
        _review_then(session, lambda: retry(session, argument))
        return
    if not debrief.mistakes:
        session.say("player.no-mistakes")
        return
    later = [n for n in debrief.mistakes if n > debrief.retrying]
    number = whole_number(argument) if argument else (later or debrief.mistakes)[0]
    if number is None or number not in debrief.mistakes:
        session.say("player.retry-which", moves=debrief.mistakes)
        return
    debrief.retrying, session.notes = number, []  # a review just made would give the better move away
    session.study.jump(debrief.stops[number - 1])


def try_instead(session: Session, move: Move) -> None:
    def hear_coach(comparison: "Comparison") -> None:
        if comparison.as_good:
            session.study.play(move)
            session.say("player.right", "good")
        else:
            session.say("player.not-it", "bad")
        session.notes.append(Weighed(comparison, secret=not comparison.as_good))

    weigh(session, move, hear_coach)
