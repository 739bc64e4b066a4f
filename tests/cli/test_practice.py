import pytest

import tutor
from tests.search.samples import compiled_only
from tutor.rules import USUAL


@pytest.fixture(autouse=True)
def _here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@compiled_only
def test_find_writes_a_checked_puzzle_and_the_same_one_for_the_same_seed(run, tmp_path):
    options = ["find", "--topic", "passes", "--seed", "1"]
    assert run(*options, "-o", "p.yaml").exit_code == 0
    assert run("check", "--strict", "p.yaml").exit_code == 0
    game = tutor.load("p.yaml")
    first = game.main.steps[0]
    assert (game.start.rules, game.start.missing(), bool(first.ask and first.variations)) == (USUAL, (), True)
    assert run(*options).stdout == (tmp_path / "p.yaml").read_text("utf-8")
    assert run(*options, "-o", "p.yaml").exit_code == 1


def test_without_time_find_takes_a_bundled_puzzle_and_says_so(run, monkeypatch):
    monkeypatch.setattr("tutor.play.puzzles._SECONDS", 1e-9)
    result = run("find", "--topic", "keep-down", "-o", "p.yaml")
    assert (result.exit_code, "come with the tutor" in result.stderr) == (0, True)
    for command in ("find", "practice"):
        result = run(command, "--draw", "1", "--passes", "2")
        assert (result.exit_code, "no such puzzle" in result.stderr) == (1, True)


@pytest.mark.parametrize("command", ["find", "practice"])
@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--topic kings", "turn-up, empty-column"),
        ("--topic triples --draw 1", "only with draw 3"),
        ("--topic passes --passes unlimited", "needs a limit"),
        ("--draw 2", "1 or 3"),
    ],
)
def test_what_cannot_be_is_wrong_usage(run, command, options, told):
    result = run(command, *options.split())
    assert (result.exit_code, told in result.stderr) == (2, True)


def test_practice_speaks_german(run):
    printed = run("practice", "--topic", "idle", "--lang", "de", stdin="lösung\n" * 3).stdout
    assert all(word in printed for word in ("Geschätzte Schwierigkeit", "Mischungen", "nutzlose Züge"))
