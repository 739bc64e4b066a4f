"""Playing a move, which in a quiz is an answer, and the other actions of a quiz."""

from contextlib import suppress
from typing import TYPE_CHECKING

from tutor.rules import Move, UnreadableMove, parse_cards, parse_move
from tutor.rules.referee import resolve
from tutor.study.actions.coaching import weigh
from tutor.study.actions.reviewing import try_instead
from tutor.study.activities.questions import Question, Quiz
from tutor.study.notes import Weighed
from tutor.study.session import Playback, Session
from tutor.text import spellings

if TYPE_CHECKING:
    from tutor.coach import Comparison


def play(session: Session, text: str) -> None:
    """Raises `IllegalMove`. Where an open card is unknown, a card that is nowhere to be seen names it."""
    table = session.here.table
    if table.unnamed_places():
        with suppress(UnreadableMove):
            cards = parse_cards(text)
            if cards and cards[-1] in table.view().missing():
                session.study.name(cards)
                return
    move = resolve(table, parse_move(text), bare=True)
    table.play(move)
    if session.quiz and (question := session.question):
        _judge(session, session.quiz, question, move)
    elif session.retrying:
        try_instead(session, move)
    else:
        session.study.play(text, bare=True)


def _judge(session: Session, quiz: Quiz, question: Question, move: Move) -> None:
    def praise(code: str) -> None:
        quiz.solved(question)
        session.study.jump(question.answer)
        session.say(code, "good", move=move, answer=question.step.move)

    def hear_coach(comparison: "Comparison") -> None:
        if comparison.as_good:
            praise("player.as-good")
        else:
            quiz.helped.add(question.key)
            session.say("player.not-it", "bad")
            session.notes.append(Weighed(comparison, secret=True))

    if question.is_answer(move):
        praise("player.right" if move == question.step.move else "player.right-column")
    elif question.accepts(move):
        praise("player.accepted")
    elif line := question.line_for(move):
        quiz.helped.add(question.key)
        quiz.refuting = question
        session.say("player.refutation", "bad", move=move)
        session.study.jump(line)
        session.playback = Playback("refutation", len(session.ahead()))
    else:
        weigh(session, move, hear_coach)


def reveal(session: Session, _: str) -> None:
    quiz = session.quiz
    question = quiz and (quiz.refuting or session.question)
    if quiz and question:
        quiz.results[question.key], quiz.refuting = "shown", None
        session.study.jump(question.answer)
        session.say("player.shown", move=question.step.move)
    else:
        session.say("player.no-question")


def toggle_quiz(session: Session, argument: str) -> None:
    if session.quiz and not argument:
        session.quiz = None
        session.say("player.quiz-off")
    else:
        start_quiz(session, Quiz("all" if argument.lower() in spellings("typed.all") else "asked"))


def start_quiz(session: Session, quiz: Quiz) -> None:
    """A game that asks nothing is quizzed at every real choice."""
    if not any(map(quiz.question, session.study.main)):
        quiz.mode = "all"
    count = sum(bool(quiz.question(stop)) for stop in session.study.main)
    session.quiz = quiz if count else None
    session.say("player.quiz-on" if count else "player.quiz-empty", n=count)
