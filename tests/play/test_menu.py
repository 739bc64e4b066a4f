import pytest

from tests.helpers import with_moves
from tests.playing import do, resumed, ticks
from tutor.play.menu import CourseLesson, Menu, suggested
from tutor.present.menus import menu_row
from tutor.record.database import Record
from tutor.script import Course, bundled_course
from tutor.text import Voice

BUNDLED = bundled_course()


@pytest.fixture
def second(tmp_path):
    """One of its lessons has the name of a bundled one."""
    (tmp_path / "course.yaml").write_text("lessons: [sample, riddle.yaml]\npuzzles: [riddle]")
    (tmp_path / "sample.yaml").write_text("title: Ours\n" + with_moves("[draw, draw]"))
    (tmp_path / "riddle.yaml").write_text("title: Riddle\n" + with_moves("[{move: AH up, ask: Well}]"))
    return Course(tmp_path)


@pytest.mark.parametrize("name", BUNDLED.lessons)
def test_a_blurb_is_the_games_title_and_summary(name):
    assert BUNDLED.blurb(name) == (BUNDLED.game(name).title, BUNDLED.game(name).summary)


def test_a_second_course_has_its_own_menu_and_leads_on_through_its_lessons(second):
    menu = Menu(second, Record())
    lesson, puzzle = (entry for entry in menu.entries() if isinstance(entry, CourseLesson))
    assert [menu_row(entry, second, Voice()).title for entry in (lesson, puzzle)] == ["Ours", "Riddle"]
    assert menu.open(puzzle).activity.question
    session = menu.open(lesson)
    do(session, "end", "onward")
    assert str(session.activity.question.step.ask) == "Well"
    assert do(session, "ah", "onward") == ["no-next-game"]


def test_two_courses_keep_their_progress_apart(second):
    record = Record()
    ours, bundled = Menu(second, record), Menu(BUNDLED, record)
    do(ours.open(suggested(ours.entries())), "end")
    do(resumed(bundled, "sample"), "go 5")
    assert (ticks(ours), ticks(bundled), suggested(ours.entries()).name) == (["sample"], [], "riddle")
    assert resumed(bundled, "sample").here.number == 5
