import pytest

from tests.playing import do
from tutor.disk.store import Progress
from tutor.script import bundled_course
from tutor.study.actions.games import blurb, is_puzzle, lesson
from tutor.study.menu import Entry


@pytest.mark.parametrize("name", bundled_course().lessons)
def test_a_blurb_is_the_games_title_and_summary(name):
    game = lesson(name)
    assert [text.versions for text in blurb(name)] == [game.title.versions, game.summary.versions]


def test_the_course_opens_a_puzzle_as_a_quiz_and_a_lesson_to_read():
    names = bundled_course().lessons
    first = next(n for n, name in enumerate(names) if is_puzzle(name))
    assert Entry(names[first], number=first + 1).open(Progress()).question
    session = Entry(names[first - 1], number=first).open(Progress())
    assert not session.quiz
    do(session, "onward")
    assert (session.name, bool(session.question)) == (names[first], True)
