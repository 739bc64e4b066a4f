"""The quiz's verdict on every legal move at a question, so that the page needs no coach."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tutor.rules import Move
from tutor.script import Passage
from tutor.study.activities.questions import Question
from tutor.study.activities.quiz import QuizVerdict, authors_verdict, coachs_verdict, weighing
from tutor.text import LANGUAGES, Voice


class JudgedAnswer(NamedTuple):
    move: Move
    verdict: QuizVerdict
    why: Passage | None = None


def judge_all(question: Question, working: Callable[[], None]) -> Iterator[JudgedAnswer]:
    """`working` is called before each search."""
    # This loads the coach, which a game without questions does without.
    from tutor.study.presenter.advice import comparison_blocks

    for move in question.stop.table.legal_moves():
        if verdict := authors_verdict(question, move):
            yield JudgedAnswer(move, verdict)
            continue
        working()
        comparison = weighing(question, move).run(lambda share: working())
        verdict, why = coachs_verdict(question, comparison), None
        if comparison.verdict == "worse":
            told = {lang: comparison_blocks(comparison, Voice(lang, "symbols"), True) for lang in LANGUAGES}
            why = Passage(
                tuple((lang, " ".join(run.text for block in told[lang] for run in block)) for lang in told)
            )
        yield JudgedAnswer(move, verdict, why)
