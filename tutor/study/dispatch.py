"""How a front end drives a session: one turn for each action, finished search or step of a playback.

After `start` and after any turn, it draws the session, has `search` run the request of any `session.pending`
and hands the result to `complete`, and calls `play_on` while there is a `session.playback`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Lock
from typing import Any, TypeVar

from tutor.rules import AmbiguousMove, IllegalMove, UnreadableMove
from tutor.rules.notation import excerpt
from tutor.script import GameError
from tutor.study.actions import coaching, reviewing
from tutor.study.notes import LAST_LEVEL, Remark
from tutor.study.requests import Ending, FindEnding, ReportShare, Request
from tutor.study.session import Pending, Session
from tutor.text import Message, MessageError

T = TypeVar("T")

_ONE_SEARCH = Lock()  # searches share their tables


class _Dropped(BaseException):
    """Nobody waits for the search any more. Like any cancellation, this is no error."""


def start(session: Session) -> None:
    with _turn(session):
        pass


def refresh(session: Session) -> None:
    """For a window to which the player comes back: show what other windows have played meanwhile."""
    notes, session.notes = session.notes, []
    if session.catch_up():
        _look_ahead(session)
    else:
        session.notes = notes


def act(session: Session, run: Callable[[Session, T], None], argument: T) -> None:
    """Run an action. It replaces the last one's notes, search and playback, and a refusal becomes a note."""
    session.notes, session.pending, session.playback = [], None, None
    _catch_up_first(session)
    with _turn(session):
        try:
            run(session, argument)
        except MessageError as error:
            session.tell(_refusal(argument, error))
        except GameError as error:
            session.say("player.cannot", "bad", why=error.problems[0].message)


def search(request: Request[Any], report: ReportShare) -> object:
    """The result for `complete`. A fault in the engine costs the answer, never the game."""
    try:
        return request.run(report)
    except Exception as error:
        return error


def search_aside(
    request: Request[Any], wanted: Callable[[float | None], bool], then: Callable[[object], object]
) -> None:
    """For a thread of its own. `wanted` hears the share that is done, and ends the search by saying no."""

    def report(share: float | None) -> None:
        if not wanted(share):
            raise _Dropped

    with suppress(_Dropped), _ONE_SEARCH:
        report(None)
        then(search(request, report))


def complete(session: Session, pending: Pending, result: object) -> None:
    """Take a search's result, unless the player has done something else since."""
    if pending is not session.pending:
        return
    session.pending = None
    if isinstance(result, Exception):
        session.say("player.engine-failed", "bad", why=repr(result))
        return
    overtaken = _catch_up_first(session)
    with _turn(session):
        if not overtaken:
            pending.then(result)


def play_on(session: Session) -> None:
    if playback := session.playback:
        with _turn(session):
            session.notes = []
            if playback.kind == "finish":  # it need not follow the script
                session.cursor.redo()
            else:
                session.cursor.forward()
            session.play_back(playback.kind, playback.steps - 1)


def _catch_up_first(session: Session) -> bool:
    """Not while the player looks back: a move from there would take back moves that they have never seen.

    It parts from those instead, and the record keeps both.
    """
    line = session.activity.own_line
    return not (line and line.game and line.looking_back) and session.catch_up()


@contextmanager
def _turn(session: Session) -> Iterator[None]:
    before, lasting = session.here, session.activity.lasting
    yield
    session.begin(session.activity.settled())
    if session.here is not before or lasting is not session.activity.lasting:
        session.forget_table()
    session.remember()
    if not (session.pending or session.playback):
        session.catch_up()
    session.tell_troubles()
    _look_ahead(session)


def _look_ahead(session: Session) -> None:
    """The searches that nobody has to ask for."""
    here = session.here
    if session.pending or session.playback or session.activity.asking:
        return
    all_open = not (here.next or here.replaces or here.table.hidden or here.table.won)
    foresee = session.warns and not here.next
    if not session.ending and (all_open or foresee or not here.scripted or session.activity.follows):
        session.ask(FindEnding(here.table, foresee), lambda found: _take_ending(session, found), label=None)
    elif session.activity.follows and not (session.hinted or session.over):
        coaching.hint(session, str(LAST_LEVEL))


def _take_ending(session: Session, ending: Ending) -> None:
    """The player's own game ends in its review."""
    session.ending, activity = ending, session.activity
    if session.over and not activity.has_script and activity is activity.lasting:
        reviewing.show_review(session)


def _refusal(given: object, error: MessageError) -> Remark:
    """Why nothing came of a typed text or a clicked move."""
    if isinstance(error, UnreadableMove):
        return Remark(Message("player.unreadable", why=error.message), "bad")
    if isinstance(error, AmbiguousMove):
        return Remark(Message("player.ambiguous", why=error.message))
    if error.message.code == "rules.fits-nowhere":  # no move was named, so none is illegal
        return Remark(Message("player.no-place", why=error.message))
    code = "table.refused" if isinstance(error, IllegalMove) else "player.cannot"
    quoted = excerpt(given) if isinstance(given, str) else given
    return Remark(Message(code, move=quoted, why=error.message), "bad")
