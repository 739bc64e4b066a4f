"""The review of the moves played so far, and going back to its mistakes."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tutor.script.read.fields import whole_number
from tutor.study.activities.retry import Debrief, Retry
from tutor.study.notes import Reviewed
from tutor.study.requests import ReviewMoves
from tutor.study.session import Session

if TYPE_CHECKING:
    from tutor.coach.reviews import Review


def review(session: Session, _: str = "") -> None:
    debrief = session.debrief
    if debrief and (isinstance(session.activity, Retry) or debrief.stops[-1] is session.here):
        session.tell(Reviewed(debrief.review))
    else:
        _review_anew(session, lambda found: session.tell(Reviewed(found.review)))


def retry(session: Session, argument: str) -> None:
    """To the table before a mistake: the one with this move number, or else the next."""
    activity, debrief = session.activity, session.debrief

    def go_back(debrief: Debrief) -> None:
        later = [n for n in debrief.mistakes if not isinstance(activity, Retry) or n > activity.number]
        number = whole_number(argument) if argument else next(iter(later or debrief.mistakes), None)
        if number is not None and number in debrief.mistakes:
            session.begin(Retry(activity.lasting, debrief, number))
        else:
            session.say(
                "player.retry-which" if debrief.mistakes else "player.no-mistakes", moves=debrief.mistakes
            )

    if debrief and (isinstance(activity, Retry) or session.here in debrief.stops):
        go_back(debrief)
    else:
        _review_anew(session, go_back)


def _review_anew(session: Session, then: Callable[[Debrief], None]) -> None:
    cursor, (first, *later) = session.cursor, session.here.path()

    def keep(found: "Review") -> None:
        session.debrief = Debrief(found, [first, *(stop for stop in later if stop.played)])
        with session.store.database.together():
            session.activity.keep_review(session.store.database, *session.debrief)
        then(session.debrief)

    if moves := cursor.line:
        session.ask(ReviewMoves(cursor.named_start(), moves), keep, "player.reviewing")
    else:
        session.say("player.nothing-played")
