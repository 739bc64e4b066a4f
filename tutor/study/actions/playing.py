"""Actions that play: making a move, naming a card, the quiz, saving, and going on to another game."""

import os
from pathlib import PurePath

from tutor.record import games
from tutor.rules import DRAW, UNKNOWN, WrittenMove
from tutor.rules.referee import resolve
from tutor.rules.shorthand import parse_moves, parse_touching
from tutor.script import dumps, refuse_to_overwrite, write_atomically
from tutor.study.actions import warning
from tutor.study.activities.lesson import Lesson
from tutor.study.activities.own_game import UnscriptedGame
from tutor.study.activities.quiz import Quiz, begin_quiz
from tutor.study.recorder import activity_for
from tutor.study.session import Session
from tutor.text import Message, MessageError, printable, spellings


def type_in(session: Session, text: str) -> None:
    """A line that names no action: what was asked for, or else one move or several."""
    if not session.activity.answer(text, session):
        play_all(session, parse_moves(text))


def play_all(session: Session, moves: list[WrittenMove]) -> None:
    """As far as they can be played, and until one of them calls for something else."""
    for played, written in enumerate(moves):
        here = session.here
        try:
            play(session, written)
        except MessageError as error:
            if len(moves) == 1:
                raise
            session.say("table.refused", "bad", move=written, why=error.message)
        if moves[played + 1 :] and (session.here is here or session.playback or session.activity.asking):
            session.say("player.list-stops", n=played + (session.here is not here))
            return


def play(session: Session, written: WrittenMove) -> None:
    """Raises `IllegalMove`."""
    move = resolve(session.here.table, written, bare=True)
    session.here.table.play(move)
    if not warning.stops(session, move):
        session.activity.play(move, written, session)


def turn_stock(session: Session, _: str) -> None:
    if not session.activity.asking:
        play(session, WrittenMove(session.here.table.stock_move or DRAW))


def name(session: Session, argument: str) -> None:
    session.activity.name(parse_touching(argument), session)


def fix(session: Session, argument: str) -> None:
    cards, named = parse_touching(argument), set(session.here.table.cards())
    if len(set(cards) - {UNKNOWN}) != 2 or cards[2:]:
        raise MessageError(Message("naming.fix-what"))
    old, new = cards
    if old not in named:
        raise MessageError(Message("naming.not-named", card=old))
    session.activity.fix(old, new)
    session.say("naming.swapped" if new in named else "naming.fixed", "good", old=old, new=new)


def toggle_quiz(session: Session, argument: str) -> None:
    if isinstance(session.activity.lasting, Quiz) and not argument:
        session.begin(session.activity.base)
        session.say("player.quiz-off")
    else:
        begin_quiz(session, "all" if argument.lower() in spellings("typed.all") else "asked")


def reveal(session: Session, _: str) -> None:
    session.activity.reveal(session)


def onward(session: Session, _: str) -> None:
    session.activity.onward(session)


def give_up(session: Session, _: str) -> None:
    activity = _own_game(session)
    if activity.game.under_way:
        activity.cursor.walk_to(activity.cursor.end)
        activity.own_line.keep(session.record, activity.game.given_up())
        session.say("player.gave-up" if activity.deal else "player.put-away")
    else:
        session.say("player.not-under-way")


def restart(session: Session, _: str) -> None:
    session.begin(activity_for(games.restart(session.record, _own_game(session).game)))


def _own_game(session: Session) -> UnscriptedGame:
    assert isinstance(session.activity, UnscriptedGame)
    return session.activity


def suggested_file(session: Session) -> str:
    activity, source = session.activity, session.cursor.game.source
    named = isinstance(activity.base, Lesson) and activity.base.key and source
    stem = (
        f"my-{PurePath(source.name).stem}"
        if source and named
        else "my-table"
        if activity.follows
        else "my-game"
    )
    return next(iter(session.saved), f"deal-{activity.deal}.yaml" if activity.deal else f"{stem}.yaml")


def game_text(session: Session) -> str:
    """The moves that led here as a game file."""
    return dumps(session.cursor.named_start(), session.cursor.line, number=session.activity.deal or None)


def save(session: Session, argument: str) -> None:
    file, text = printable(argument).strip("\"'") or suggested_file(session), game_text(session)
    path, own = os.path.expanduser(file), session.saved.get(file)  # noqa: PTH111  (it never raises)
    refuse_to_overwrite(path, own.encode() if own else None, can_force=False)
    write_atomically(path, text.encode())
    session.saved = {file: text}
    session.say("player.saved", "good", file=file)
