import shutil
from datetime import date

import pytest

import tutor
from tests.playing import do, resumed, ticks
from tests.ui.web.tab import Tab
from tutor.cli.launch import home_menu
from tutor.play.menu import CourseLesson, OtherCourse
from tutor.play.puzzles import PuzzleFilter
from tutor.present.guidance import guidance
from tutor.record import schedule
from tutor.record.statistics import statistics_of
from tutor.script import Course

ACES = "title: Aces\ndeal: {number: 24}\nmoves: [{move: AC to F, ask: Well}, draw]\n"
QUEENS = "title: Queens\ndeal: {number: 7}\nmoves: [QD to 7, draw]\n"


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "class"
    folder.mkdir()
    (folder / "lesson-1.yaml").write_text(ACES)
    (folder / "lesson-2.yaml").write_text(QUEENS)
    return folder


def menu_of(folder):
    return home_menu().for_course(Course(folder))


def state(folder):
    lessons = (entry for entry in menu_of(folder).entries() if isinstance(entry, CourseLesson))
    return {
        each.name: (each.progress.done, each.progress.score, bool(each.progress.place)) for each in lessons
    }


DONE, BEGUN, NEW = (True, (1, 1), False), (False, None, True), (False, None, False)


@pytest.fixture
def _studied(folder):
    do(resumed(menu_of(folder), "lesson-1"), "quiz", "ac", "next")
    do(resumed(menu_of(folder), "lesson-2"), "next")


@pytest.mark.usefixtures("_studied")
@pytest.mark.parametrize(
    ("files", "expected"),
    [
        pytest.param({"lesson-1": QUEENS, "lesson-2": ACES}, [BEGUN, DONE], id="renumbered"),
        pytest.param({"a": ACES, "b": QUEENS}, [DONE, BEGUN], id="renamed"),
        pytest.param({"lesson-1": ACES.replace("Aces", "Up")}, [DONE], id="retitled"),
        pytest.param({"lesson-3": ACES.replace("draw]", "6S to 5]")}, [DONE], id="moves corrected"),
        pytest.param(
            {"lesson-1": ACES.replace("24}", "24}\nrules: {draw: 3}")}, [DONE], id="rules corrected"
        ),
        pytest.param({"lesson-1": "title: Kings\ndeal: {number: 9}"}, [NEW], id="another in its place"),
        pytest.param(
            {"lesson-1": "title: Kings\ndeal: {number: 24}", "lesson-3": ACES}, [NEW, DONE], id="one deal"
        ),
    ],
)
def test_progress_follows_the_lesson(folder, files, expected):
    for old in folder.iterdir():
        old.unlink()
    for name, text in files.items():
        (folder / f"{name}.yaml").write_text(text)
    assert list(state(folder).values()) == expected


@pytest.mark.usefixtures("_studied")
def test_progress_follows_a_folder_that_is_moved(folder, tmp_path):
    moved = shutil.move(folder, tmp_path / "7b")
    assert list(state(moved).values()) == [DONE, BEGUN]
    assert [entry.done for entry in home_menu().entries() if isinstance(entry, OtherCourse)] == [1]


def test_ticks_come_from_a_site_to_the_teachers_folder(folder, tmp_path):
    site = Tab("lesson=lesson-1&quiz", course=shutil.copytree(folder, tmp_path / "site" / "class"))
    site.type("ac", "next")
    Tab("record", home_menu().record, folder).send("load-record", text=site.download())
    assert list(state(folder).values()) == [DONE, NEW]


def test_an_old_windows_file_goes_on_in_its_encoding(run, tmp_path):
    (tmp_path / "old.yaml").write_bytes(QUEENS.replace("Queens", "Für Damen").encode("cp1252"))
    run("play", tmp_path / "old.yaml", "--encoding", "windows-1252", stdin="next\n")
    assert "Für Damen" in run("play", "--resume").stdout
    run("play", tmp_path, "--encoding", "windows-1252", "--plain", stdin="q\n")
    (other,) = home_menu().other_courses()
    assert other.course.fault("old") is None


def test_a_quiz_leaves_its_best_score_beside_the_tick():
    menu = home_menu()
    for answer in (lambda question: str(question.step.move), lambda _: "show me"):
        session = resumed(menu, "turning-up")
        session.activity.begin_quiz("asked")
        while do(session, "end") is not None and (question := session.activity.question):
            do(session, answer(question))
    (progress,) = (
        entry.progress for entry in menu.entries() if isinstance(entry, CourseLesson) and entry.progress.score
    )
    statistics, n = statistics_of(menu.record), progress.asked
    assert (progress.key, progress.done, progress.score) == ("turning-up", True, (n, n))
    assert (statistics.quizzes, statistics.questions) == (2, (n, 2 * n))


def test_a_puzzle_that_is_won_in_ones_own_way_is_solved():
    session = resumed(menu := home_menu(), "puzzle-4")
    moves = [str(move) for move in session.cursor.game.moves]
    while session.here.number < 12:
        do(session, moves[session.here.number])
    do(session, "go 12", "6h up")
    do(session, *map(str, tutor.solve(session.here.table).moves))
    assert (ticks(menu), guidance(session.activity).farewell[0].code) == (["puzzle-4"], "player.solved")
    assert statistics_of(menu.record).tallies == []


@pytest.mark.parametrize(
    ("corrected", "answer"),
    [
        pytest.param(ACES.replace("AC to F", "6S to 5"), "6S to 5", id="the answer"),
        pytest.param(ACES.replace("[{", "[draw, {"), "AC to F", id="the table"),
        pytest.param(ACES.replace(", ask: Well", ""), None, id="withdrawn"),
    ],
)
def test_a_missed_question_comes_back_as_the_teacher_has_corrected_it(folder, monkeypatch, corrected, answer):
    do(resumed(menu_of(folder), "lesson-1"), "quiz", "show me")
    (folder / "lesson-1.yaml").write_text(corrected)
    monkeypatch.setattr(schedule, "today", lambda: date.max)
    session = home_menu().practise(PuzzleFilter())
    if answer:
        assert (str(session.activity.question.step.move), str(session.cursor.game.title)) == (answer, "Aces")
    assert schedule.count_due(session.record) == bool(answer)
