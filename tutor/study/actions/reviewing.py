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


def review(session: Session, _: str) -> None:
    """In the middle of a game, that is help."""
    if session.cursor.line:
        session.activity.base.note_help()
    show_review(session)


def show_review(session: Session) -> None:
    debrief = session.debrief
    if debrief and debrief.stops[-1] is session.activity.lasting.here:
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
            activity.lasting.cursor.walk_to(debrief.stops[-1])
            session.begin(Retry(activity.lasting, number))
        else:
            session.say(
                "player.retry-which" if debrief.mistakes else "player.no-mistakes", moves=debrief.mistakes
            )

    if debrief and activity.lasting.here in debrief.stops:
        go_back(debrief)
    else:
        activity.base.note_help()
        _review_anew(session, go_back)


def _review_anew(session: Session, then: Callable[[Debrief], None]) -> None:
    reviewed = session.activity.lasting
    cursor, (first, *later) = reviewed.cursor, reviewed.here.path()

    def keep(found: "Review") -> None:
        session.debrief = Debrief(found, [first, *(stop for stop in later if stop.played)])
        session.recorder.save_review(reviewed, *session.debrief)
        then(session.debrief)

    if moves := cursor.line:
        session.ask(ReviewMoves(cursor.named_start(), moves), keep, "player.reviewing")
    else:
        session.say("player.nothing-played")
