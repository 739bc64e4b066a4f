"""Actions that move through a game."""

from itertools import takewhile

from tutor.rules import parse_cards
from tutor.script.read.fields import whole_number
from tutor.study.session import Playback, Session
from tutor.study.stops import Stop


def forward(session: Session, _: str = "") -> None:
    here, quiz = session.here, session.quiz
    if session.question:
        session.say("player.answer-first")
    elif session.ahead():
        session.study.forward()
    elif quiz and (quiz.refuting or (here.scripted and here.replaces)):
        leave(session)
    else:
        session.say("player.no-further")


def back(session: Session, _: str) -> None:
    if not session.study.back():
        session.say("player.at-start")


def redo(session: Session, _: str) -> None:
    if session.question:
        session.say("player.answer-first")
    elif not session.study.redo():
        session.say("player.nothing-undone")


def start(session: Session, _: str) -> None:
    session.study.walk_to(session.study.main[0])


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
    quiz = session.quiz
    origin = quiz.refuting.stop if quiz and quiz.refuting else session.here
    behind = set(origin.path()[:-1])
    if quiz and target not in behind and target not in session.here.path():
        between = (stop for stop in target.path() if stop not in behind)
        target = next((stop for stop in between if quiz.open_question(stop)), target)
    if target is session.here and session.question:
        session.say("player.answer-first")
    session.study.walk_to(target)


def _whole_line(session: Session) -> list[Stop]:
    """By move number: the main line, or in the player's own game the moves made, also those taken back."""
    return session.here.path() + session.study.ahead() if session.deal else session.study.main


def next_section(session: Session, _: str) -> None:
    if stops := session.ahead():
        session.study.walk_to(next((stop for stop in stops if stop.opens_section), stops[-1]))
    else:
        forward(session)


def previous_section(session: Session, _: str) -> None:
    path = session.here.path()
    session.study.walk_to(next((stop for stop in reversed(path[:-1]) if stop.opens_section), path[0]))


def plain_draws(session: Session) -> list[Stop]:
    return list(takewhile(lambda stop: stop.plain_draw, session.ahead()))


def skip_draws(session: Session, _: str) -> None:
    if draws := plain_draws(session):
        session.study.walk_to(draws[-1])
    else:
        session.say("player.no-draws")


def enter(session: Session, argument: str) -> None:
    number = whole_number(argument or "1") or 0
    if 1 <= number <= len(session.variations):
        session.study.enter(number)
    else:
        session.say("player.no-variation")


def can_leave(session: Session) -> bool:
    if session.debrief and session.debrief.retrying:
        return True
    return not session.deal and not session.study.on_main_line


def leave(session: Session, _: str = "") -> None:
    debrief, quiz = session.debrief, session.quiz
    if debrief and debrief.retrying:
        debrief.retrying = 0
        session.study.jump(debrief.stops[-1])
    elif quiz and quiz.refuting:
        session.study.jump(quiz.refuting.stop)
        session.say("player.try-again")
    elif session.deal or not session.study.leave():
        session.say("player.on-main-line")


def autoplay(session: Session, _: str) -> None:
    steps = len(session.ahead())
    forward(session)
    if steps > 1:
        session.playback = Playback("autoplay", steps - 1)


def name(session: Session, argument: str) -> None:
    session.study.name(parse_cards(argument))
