"""How a player drives a session: one turn for each action, finished search or step of a playback.

After any turn, the view draws the session, has `search` run any `session.work` and hands the result
to `complete`, and calls `play_on` while there is a `session.playback`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tutor.rules import AmbiguousMove, IllegalMove, UnreadableMove
from tutor.rules.notation import excerpt
from tutor.script import GameError
from tutor.study import resuming
from tutor.study.actions import coaching, reviewing
from tutor.study.notes import Remark
from tutor.study.session import Outlook, ReportProgress, Session, Work
from tutor.text import Message, MessageError


def act(session: Session, run: Callable[[Session, str], None], argument: str = "") -> None:
    """Run an action. It replaces the last one's notes, search and playback, and a refusal becomes a note."""
    session.notes, session.work, session.playback = [], None, None
    with _turn(session):
        try:
            run(session, argument)
        except MessageError as error:
            session.notes.append(refusal(argument, error))
        except GameError as error:
            session.say("player.cannot", "bad", why=error.problems[0].message)


def search(work: Work, report: ReportProgress) -> object:
    """The result for `complete`. A fault in the engine costs the answer, never the game."""
    try:
        return work.search(report)
    except Exception as error:
        return error


def complete(session: Session, work: Work, result: object) -> None:
    """Take a search's result, unless the reader has done something else since."""
    if work is not session.work:
        return
    session.work = None
    if isinstance(result, Exception):
        session.say("player.engine-failed", "bad", why=repr(result))
        return
    with _turn(session):
        work.then(result)


def play_on(session: Session) -> None:
    if playback := session.playback:
        with _turn(session):
            if playback.steps:
                session.notes = []
                session.study.forward()
                playback.steps -= 1
            if not playback.steps:
                session.playback = None


@contextmanager
def _turn(session: Session) -> Iterator[None]:
    before, quiz = session.here, session.quiz
    yield
    moved = session.here is not before
    if moved:
        session.advice, session.hint_level = None, 0
        if quiz and quiz.refuting and not quiz.refuting.leads_astray(session.here):
            quiz.refuting = None
    finishing = session.playback and session.playback.kind == "finish"
    if (moved or quiz is not session.quiz) and not finishing:
        resuming.remember(session)
    if not (session.work or session.playback):
        look_ahead(session)


def look_ahead(session: Session) -> None:
    """Where the reader plays on alone, see whether the game is over or can be finished for them."""
    here = session.here

    def take(outlook: Outlook) -> None:
        session.outlook = outlook
        retrying = session.debrief and session.debrief.retrying
        if session.deal and session.over and not retrying:
            reviewing.review(session)

    if not here.scripted and not (session.outlook and session.outlook.stop is here):
        session.work = Work(None, lambda _: coaching.look_ahead(here), take)


def refusal(text: str, error: MessageError) -> Remark:
    """Why nothing came of what was typed."""
    if isinstance(error, UnreadableMove):
        return Remark(Message("player.unreadable", why=error.message), "bad")
    if isinstance(error, AmbiguousMove):
        return Remark(Message("player.ambiguous", why=error.message))
    code = "table.refused" if isinstance(error, IllegalMove) else "player.cannot"
    return Remark(Message(code, move=excerpt(text), why=error.message), "bad")
