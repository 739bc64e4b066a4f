"""Actions that ask the coach or the solver about the table."""

from itertools import takewhile
from typing import TYPE_CHECKING

from tutor.rules import UNKNOWN, Move, WrittenMove, parse_card
from tutor.rules.passes import drawn_to
from tutor.rules.referee import legal_move
from tutor.rules.shorthand import in_brief
from tutor.script.read.fields import whole_number
from tutor.study.actions import playing
from tutor.study.notes import LAST_LEVEL, Hinted, Supposed, Weighed
from tutor.study.requests import FindEnding, FindHint, FindVerdict, WeighMove
from tutor.study.session import Session
from tutor.text import Message, MessageError

if TYPE_CHECKING:
    from tutor.coach.advice import Hint


def hint(session: Session, argument: str) -> None:
    """Each hint on a table says more, and `hint 3` all at once. At a question it leads to the answer."""
    here, question = session.here, session.activity.question
    if here.table.unnamed_places():
        session.say("player.name-first")
        return
    session.hint_level = min(whole_number(argument) or session.hint_level + 1, LAST_LEVEL)
    session.playing_out |= session.lost
    session.activity.note_help()

    def show(found: "Hint") -> None:
        step = here.next.played if here.next and not question else None
        level = session.hint_level if found.move and not found.lost else LAST_LEVEL
        sequel = session.cursor.sequel(step.move if step else None, found.move)
        session.hinted = Hinted(found, level, sequel, play_on=session.playing_out)
        if level == LAST_LEVEL and found.aim:
            _tell_change_of_plan(session, found)
        session.tell(session.hinted)

    if session.hinted:
        show(session.hinted.hint)
    else:
        session.ask(FindHint(here.table, question.line if question else ()), show)


def _tell_change_of_plan(session: Session, found: "Hint") -> None:
    """A plan is over once it has been played, or a new card has shown."""
    here, (since, earlier) = session.here, session.pursued or (session.here, found)
    session.pursued = here, found
    if earlier.aim == found.aim or since.table.view().missing() != here.table.view().missing():
        return
    if since not in (path := here.path()):
        return
    if earlier.plan[-1] not in [stop.played.move for stop in path[path.index(since) + 1 :] if stop.played]:
        session.say("player.plan-changed", aim=earlier.aim)


def play_plan(session: Session, _: str, only_draws: bool = False) -> None:
    """All of the hint's plan, or the draws up to its next card."""
    table = session.here.table

    def follow(found: "Hint") -> None:
        moves = list(takewhile(lambda move: move.turns_stock or not only_draws, found.plan))
        session.activity.note_help()
        if moves:
            session.say("player.played", moves=[entry for entry, _ in in_brief(moves)])
            playing.play_all(session, list(map(WrittenMove, moves)))
        else:
            session.say("player.no-draw-needed" if found.plan else "player.no-plan")

    if session.activity.awaits_answer(session.here):
        session.say("player.answer-first")
    elif table.unnamed_places():
        session.say("player.name-first")
    elif session.hinted:
        follow(session.hinted.hint)
    else:
        session.ask(FindHint(table), follow)


def show_stock(session: Session, argument: str) -> None:
    """Without a card, the stock comes into sight or goes out of it."""
    if not argument:
        session.wants_stock = not session.stock_in_sight
        if not session.stock_in_sight:
            session.say("sight.off")
        return
    view, card = session.here.table.view(), parse_card(argument)
    talon = view.waste + view.stock
    if not card.known or card not in talon:
        raise MessageError(Message("sight.not-there", card=card))
    if not drawn_to(view, card):
        raise MessageError(Message("sight.not-offered", card=card, above=talon[talon.index(card) + 1]))
    session.tell(Supposed(view, card))


def why(session: Session, argument: str) -> None:
    """Weigh a move against the best one. Without a move, weigh the one just played."""
    table, step = session.here.table, session.here.played
    if argument:
        move = legal_move(table, argument)
        session.activity.note_help()
    elif step and step.move:
        move, table = step.move, step.before
        session.activity.base.note_help()
    else:
        session.say("player.why-what")
        return
    session.ask(WeighMove(table, move), lambda comparison: session.tell(Weighed(comparison)))


def winnable(session: Session, _: str) -> None:
    def tell(verdict: str) -> None:
        session.proved_lost = verdict == "lost"
        session.say(f"player.verdict-{verdict}")

    table = session.here.table
    if UNKNOWN in table.cards():
        session.say("player.verdict-unnamed")
    else:
        session.activity.base.note_help()
        session.ask(FindVerdict(table), tell, "player.solving")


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
