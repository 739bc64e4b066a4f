"""Stopping a costly move before it is played, if the player has asked for that."""

from tutor.rules import Move
from tutor.study.notes import Cue
from tutor.study.session import Session


def toggle(session: Session, _: str) -> None:
    session.wants_warnings = not session.wants_warnings
    session.say("player.warn-on" if session.wants_warnings else "player.warn-off")


def stops(session: Session, move: Move) -> bool:
    """A move that is made again is played.

    This is no request, since a key that is typed ahead would cancel that, and the move with it. It is quick:
    the table itself was weighed while the player thought.
    """
    if not session.warns or move in session.warned:
        return False
    from tutor.coach.marks import would_be_marked

    if not would_be_marked(session.here.table.view(), move):
        return False
    session.warned.add(move)
    session.activity.note_help()
    session.say("player.warning", "bad", move=move, hint=Cue("hint"))
    return True
