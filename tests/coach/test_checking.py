"""`tutor check`: folders, excerpts and teaching warnings."""

import json

from tests.helpers import DEAL, with_moves
from tutor.coach.checks import inspect
from tutor.script import Source

ONLY_DRAW = "deal: {up: KS KC KH KD 5S 5C 5H, stock: 2C}\n"


def codes(text):
    return [problem.message.code for problem in inspect(Source("game", text)).problems]


def test_commentary_is_not_held_against_the_cards():
    assert codes(with_moves("- AH to F: Moving 2♥ after it turns up 6♠.")) == []


def test_a_question_needs_a_wrong_answer():
    question = "- move: draw\n  ask: Well?"
    assert codes(with_moves(question, ONLY_DRAW)) == ["claim.idle-question"]
    assert codes(with_moves(question)) == []


def test_a_text_needs_each_of_the_files_languages():
    moves = "- say: {en: a, de: b}\n- say: c\n- section: {de: d}"
    problems = inspect(Source("game", "author: Anyone\n" + with_moves(moves))).problems
    assert [(p.span.line, p.message["missing"]) for p in problems] == [(14, ("de",)), (15, ("en",))]


def test_strict_makes_warnings_fail(run):
    text = with_moves("- 9C to 7")
    assert run("check", "-", stdin=text).exit_code == 0
    result = run("check", "-", "--strict", "--json", stdin=text)
    assert (result.exit_code, json.loads(result.stdout)["ok"]) == (1, False)


def test_a_fault_is_shown_with_its_line_and_table(run):
    output = run("check", "-", "--ascii", stdin=with_moves("- AH to F\n- 8D to 1")).stdout
    assert "    13 | - 8D to 1\n       |   ^^^^^^^\n" in output
    assert "2H" in output.partition("Foundations")[2]


def test_folders(run, tmp_path):
    assert run("check", tmp_path).exit_code == 1
    for name, text in {"a.yaml": DEAL, "in/b.YML": "deal:", ".git/c.yaml": "", "notes.txt": ""}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    result = run("check", tmp_path)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (1, "2 files checked, 1 failed")
