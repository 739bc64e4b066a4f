"""Actions that ask the coach or the solver about the table."""

from typing import TYPE_CHECKING

from tutor.rules import UNKNOWN, Move, WrittenMove, parse_move
from tutor.rules.referee import resolve
from tutor.script.read.fields import whole_number
from tutor.study.notes import Hinted, Weighed
from tutor.study.requests import FindEnding, FindHint, Solve, WeighMove
from tutor.study.session import Session

if TYPE_CHECKING:
    from tutor.coach.advice import Hint

LAST_LEVEL = 3


def hint(session: Session, argument: str) -> None:
    """Each hint on the same table says more. `hint 3` says all at once."""
    here, question = session.here, session.activity.question
    if here.table.unnamed_places():
        session.say("player.name-first")
        return
    session.hint_level = min(whole_number(argument) or session.hint_level + 1, LAST_LEVEL)
    session.activity.note_help()

    def show(found: "Hint") -> None:
        step = question.step if question else here.next and here.next.played
        level = session.hint_level if found.move else LAST_LEVEL
        session.hinted = Hinted(found, level, session.cursor.sequel(step.move if step else None, found.move))
        session.tell(session.hinted)

    if session.hinted:
        show(session.hinted.hint)
    else:
        session.ask(FindHint(here.table), show)


def why(session: Session, argument: str) -> None:
    """Weigh a move against the best one. Without a move, weigh the one just played."""
    table, step = session.here.table, session.here.played
    if argument:
        move = resolve(table, parse_move(argument), bare=True)
        table.play(move)
        session.activity.note_help()
    elif step and step.move:
        move, table = step.move, step.before
    else:
        session.say("player.why-what")
        return
    session.ask(WeighMove(table, move), lambda comparison: session.tell(Weighed(comparison)))


def winnable(session: Session, _: str) -> None:
    table = session.here.table
    if UNKNOWN in table.cards():
        session.say("player.verdict-unnamed")
    else:
        session.ask(
            Solve(table), lambda found: session.say(f"player.verdict-{found.verdict}"), "player.solving"
        )


def finish(session: Session, _: str) -> None:
    if session.activity.question:
        session.say("player.answer-first")
    elif session.ending:
        _play_out(session, session.ending.finish)
    else:
        session.ask(FindEnding(session.here.table), lambda ending: _play_out(session, ending.finish))


def _play_out(session: Session, moves: tuple[Move, ...]) -> None:
    here = session.here
    if not moves:
        session.say("player.no-finish")
    for move in moves:
        session.cursor.play(WrittenMove(move))
    session.cursor.walk_to(here)
    session.play_back("finish", len(moves))
