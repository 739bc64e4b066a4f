"""Actions that move through a game."""

from collections.abc import Iterator
from itertools import takewhile

from tutor.script.read.fields import whole_number
from tutor.study.session import Session
from tutor.study.stops import Stop


def forward(session: Session, _: str = "") -> None:
    activity = session.activity
    if activity.question:
        session.say("player.answer-first")
    elif any(activity.ahead()):
        session.cursor.forward()
    elif activity.leads_back:
        activity.leave(session)
    else:
        session.say("player.no-further")


def back(session: Session, _: str) -> None:
    if not session.cursor.back():
        session.say("player.at-start")


def redo(session: Session, _: str) -> None:
    if session.activity.question:
        session.say("player.answer-first")
    elif not session.cursor.redo():
        session.say("player.nothing-undone")


def start(session: Session, _: str) -> None:
    session.cursor.walk_to(session.here.path()[0])


def end(session: Session, _: str) -> None:
    visit(session, _whole_line(session)[-1])


def go(session: Session, argument: str) -> None:
    at, stops = whole_number(argument), _whole_line(session)
    if at is None:
        session.say("player.go-where", n=len(stops) - 1)
    elif at >= len(stops):
        session.say("player.no-such-move", "bad", at=at, n=len(stops) - 1)
    else:
        visit(session, stops[at])


def visit(session: Session, target: Stop) -> None:
    """Go to a stop, but past no open question that lies between here and there."""
    activity = session.activity
    if target not in session.here.path():
        behind = set(activity.place.path()[:-1])
        target = next(
            (stop for stop in target.path() if stop not in behind and activity.asks_at(stop)), target
        )
    if target is session.here and activity.question:
        session.say("player.answer-first")
    session.cursor.walk_to(target)


def _whole_line(session: Session) -> list[Stop]:
    """By move number: the main line, or in the player's own game the moves made, also those taken back."""
    cursor = session.cursor
    return cursor.main if session.activity.has_script else [*cursor.here.path(), *cursor.ahead()]


def next_section(session: Session, _: str) -> None:
    if stops := list(session.activity.ahead()):
        session.cursor.walk_to(next((stop for stop in stops if stop.opens_section), stops[-1]))
    else:
        forward(session)


def previous_section(session: Session, _: str) -> None:
    path = session.here.path()
    session.cursor.walk_to(next((stop for stop in reversed(path[:-1]) if stop.opens_section), path[0]))


def plain_draws(session: Session) -> Iterator[Stop]:
    return takewhile(lambda stop: stop.plain_draw, session.activity.ahead())


def skip_draws(session: Session, _: str) -> None:
    if draws := list(plain_draws(session)):
        session.cursor.walk_to(draws[-1])
    else:
        session.say("player.no-draws")


def enter(session: Session, argument: str) -> None:
    number = whole_number(argument or "1") or 0
    if 1 <= number <= len(session.activity.variations):
        session.cursor.enter(number)
    else:
        session.say("player.no-variation")


def leave(session: Session, _: str) -> None:
    line = session.activity.own_line
    kept = session.activity.can_leave and line and line.game and not session.here.scripted
    session.activity.leave(session)
    if kept:
        session.say("player.moves-kept")


def autoplay(session: Session, _: str) -> None:
    steps = len(list(session.activity.ahead()))
    forward(session)
    session.play_back("autoplay", max(steps - 1, 0))
