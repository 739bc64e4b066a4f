import json
import os
import subprocess
import sys

import pytest

import tutor
from tests.helpers import with_moves


def test_list(run):
    (entry,) = [game for game in json.loads(run("list", "--json").stdout) if game["name"] == "sample"]
    assert (entry["title"], entry["moves"]) == ("The sample game", 19)
    assert "Das Beispielspiel" in run("list", "--lang", "de").stdout


def test_show_as_json(run):
    shown = json.loads(run("show", "sample", "--at", 9, "--then", "3♦ auf 4", "--json").stdout)
    assert shown["columns"][2] == {"hidden": 2, "up": ["9C", "8D", "7C"]}
    assert shown["foundations"] == {"C": 0, "D": 0, "H": 2, "S": 0}
    assert [shown[key] for key in ("at", "stock", "waste", "pass", "won")] == [10, 24, [], 1, False]
    assert sorted(shown["legal"]) == ["2C to 4", "9C to 2", "KC to 1", "draw"]
    assert (len(shown["line"]), shown["line"][-1]) == (10, "3D to 4")


def test_show_all_has_every_section_and_the_variation(run):
    text = run("show", "sample", "--all").stdout
    assert all(part in text for part in ("The layout", "11. 9♣ to 2!", "19. Q♠ to 1", "Where it stands"))
    assert len(json.loads(run("show", "sample", "--all", "--json").stdout)["all"]) == 20


def test_hint(run):
    advice = json.loads(run("hint", "sample", "--at", 10, "--json").stdout)
    assert (advice["status"], advice["move"], advice["plan"]) == ("move", "9C to 2", ["9C to 2"])
    assert advice["reasons"][0]["code"] == "turns-up"
    assert advice["alternatives"][0].keys() == {"move", "chance", "reasons", "consequence"}


def test_shared_options_work_before_and_after_the_command(run):
    before = run("--lang", "de", "--ascii", "show", "sample", "--all").stdout
    assert before == run("show", "sample", "--all", "--lang", "de", "--ascii").stdout
    assert "Talon" in before
    assert before.isascii()


def test_check(run, tmp_path):
    path = tmp_path / "bad.yaml"
    path.write_text(with_moves("- 8D to 1"))
    result = run("check", "sample", path)
    assert result.exit_code == 1
    assert f"{path}:12:3: 8D to 1 is illegal" in result.stdout
    assert run("check", "sample").exit_code == 0


@pytest.mark.parametrize(
    "args", [("check", "nowhere"), ("hint", "nowhere"), ("show", "sample", "--then", "4S 2")]
)
def test_status_1_has_the_json_of_check(run, args):
    result = run(*args, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"]) == (1, False)
    assert report["problems"][0].keys() == {"file", "line", "column", "severity", "message"}


def test_errors_go_to_standard_error(run):
    result = run("show", "sample", "--then", "9D to 2")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "column 2 takes a black 9" in result.stderr


@pytest.mark.parametrize("args", [("--at", 20), ("--at", -1), ("--lang", "french"), ("--all", "--at", 1)])
def test_wrong_usage(run, args):
    assert run("show", "sample", *args).exit_code == 2


def test_version(run):
    assert tutor.__version__ in run("--version").stdout


def python(*args, **env):
    return subprocess.run(
        [sys.executable, *args], env=os.environ | env, capture_output=True, check=True
    ).stdout


def test_ascii_is_chosen_where_suits_cannot_be_encoded():
    assert b"[QS]" in python("-m", "tutor", "show", "sample", PYTHONIOENCODING="ascii")


def test_starting_loads_no_heavy_room():
    loaded = (
        python("-c", "import sys, tutor.cli.app as app; app.program([]); print(*sys.modules)")
        .decode()
        .split()
    )
    assert not {"yaml", "textual", "tutor.search", "tutor.script"} & set(loaded)


def test_every_public_name_exists():
    assert all(getattr(tutor, name) for name in tutor.__all__)


def test_a_file_that_appears_during_the_search_is_not_replaced(run, tmp_path, monkeypatch):
    target = tmp_path / "new.yaml"
    monkeypatch.setattr("tutor.authoring.new_file.require_win", lambda _: target.write_text("mine"))
    assert (run("new", target, "--deal", 24, "--winnable").exit_code, target.read_text()) == (1, "mine")
