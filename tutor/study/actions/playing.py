"""Actions that play: making a move, naming a card, the quiz, saving, and going on to another game."""

from contextlib import suppress
from pathlib import PurePath

from tutor.rules import Cards, UnreadableMove, WrittenMove, parse_cards, parse_move
from tutor.rules.referee import resolve
from tutor.script import dumps
from tutor.study.activities.quiz import Quiz, begin_quiz
from tutor.study.session import Session
from tutor.text import printable, spellings


def type_in(session: Session, text: str) -> None:
    """A line that names no action: the cards that were asked for, or else a move."""
    cards: Cards = ()
    with suppress(UnreadableMove):
        cards = parse_cards(text)
    if cards and session.activity.takes_as_names(cards):
        session.activity.name(cards, session)
    else:
        play(session, parse_move(text))


def play(session: Session, written: WrittenMove) -> None:
    """Raises `IllegalMove`."""
    move = resolve(session.here.table, written, bare=True)
    session.here.table.play(move)
    session.activity.play(move, written, session)


def name(session: Session, argument: str) -> None:
    session.activity.name(parse_cards(argument), session)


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


def suggested_file(session: Session) -> str:
    activity = session.activity
    stem = f"deal-{activity.deal}" if activity.deal else f"my-{PurePath(activity.key or 'game').stem}"
    return next(iter(session.saved), f"{stem}.yaml")


def save(session: Session, argument: str) -> None:
    """Write the moves that led here as a game file."""
    file, cursor = printable(argument).strip("\"'") or suggested_file(session), session.cursor
    text = dumps(cursor.named_start(), cursor.line, number=session.activity.deal or None)
    session.store.write_game(file, text, session.saved.get(file))
    session.saved = {file: text}
    session.say("player.saved", "good", file=file)
