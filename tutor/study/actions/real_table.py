"""Actions for a game that is played elsewhere. Where they apply, they take their keys from any others."""

from functools import partial

from tutor.rules import WrittenMove
from tutor.script.read.fields import whole_number
from tutor.study.actions import playing
from tutor.study.actions.action import Action
from tutor.study.real_table.entry import TableEntry
from tutor.study.real_table.following import RealGame
from tutor.study.session import Session
from tutor.text import Message, MessageError


def _game(session: Session) -> RealGame:
    assert isinstance(session.activity, RealGame)
    return session.activity


def _entering(session: Session) -> bool:
    return isinstance(session.activity, TableEntry)


def _following(session: Session) -> bool:
    return isinstance(session.activity, RealGame)


def _before_play(session: Session) -> bool:
    return _entering(session) or (_following(session) and not session.cursor.end.previous)


def _did(session: Session, _: str, whole_plan: bool = False) -> None:
    """The player has followed the hint."""
    plan = session.plan
    if not plan:
        session.say("player.name-first" if session.activity.wants_card else "player.no-plan")
    playing.play_all(session, list(map(WrittenMove, plan if whole_plan else plan[:1])))


def _tour(session: Session, _: str) -> None:
    _game(session).tour(session)


def _count(session: Session, argument: str) -> None:
    if (n := whole_number(argument)) is None:
        raise MessageError(Message("real.count-what"))
    _game(session).count_stock(n, session)


def _last_question(session: Session, _: str) -> None:
    if not isinstance(session.activity, TableEntry):
        session.begin(TableEntry.before(_game(session)))
    elif not session.activity.back():
        session.say("entry.first-question")


def _another(session: Session, _: str) -> None:
    session.begin(TableEntry(session.here.table.rules))


AT_A_TABLE = (
    Action("answer", "enter", playing.type_in, _entering, applies=_entering),
    Action("did", "enter", _did, lambda s: s.plan, applies=_following),
    Action("did-plan", "a", partial(_did, whole_plan=True), lambda s: s.plan[1:], applies=_following),
    Action("stock", "s", _tour, lambda s: _game(s).can_tour, applies=_following),
    Action("count", "", _count, applies=_following),
    Action("piles", "left u", _last_question, _entering, applies=_before_play),
    Action("another", "o", _another, lambda s: s.over, applies=_following),
)
