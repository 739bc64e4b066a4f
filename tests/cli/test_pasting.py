"""Every command takes a table in one line and the deals of other programs, wherever they come from."""

import json
from pathlib import Path

import pytest

import tutor
from tests import foreign
from tests.helpers import NEARLY_WON
from tutor.cli.game_argument import require_game_file
from tutor.rules import Rules, line_of

ENDING = tutor.loads(NEARLY_WON).start
LINE = "KH QS | KC QD JS 10H | 2/9C 8D 7C 6H | 1/6S 5H 4S 3D | - | 4/8C | 4/4D | foundations 2H 2C | waste 9D"
DIGITS = foreign.deck_string(foreign.FRESH)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("write", [*foreign.FORMS, line_of])
def test_as_a_file_on_standard_input_or_as_the_argument(run, write):
    text = write(foreign.FRESH)
    Path("deal.txt").write_text(text, "utf-16")
    for game in ("deal.txt", "-", text):
        assert json.loads(run("show", game, "--json", stdin=text).stdout)["table"] == line_of(foreign.FRESH)


@pytest.mark.parametrize("text", [line_of(ENDING), foreign.solvitaire(ENDING)], ids=["line", "long"])
@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("show", line_of(ENDING)),
        ("hint", "Q♠"),
        ("solve", "Winnable"),
        ("review", "no moves"),
        ("check", "ok"),
        ("play --plain", "K♠"),
        ("export -o game.md", "Wrote game.md"),
        ("new game.yaml --from", "Wrote game.yaml"),
    ],
)
def test_every_command_takes_it(run, command, said, text):
    result = run(*command.split(), text, stdin="")
    assert (result.exit_code, said in result.stdout) == (0, True), result.output


@pytest.mark.parametrize(
    "command",
    ["show", "hint", "export -o game.md", "review", "check", "solve --seconds 0", "new game.yaml --from"],
)
def test_a_derived_stock_is_said(run, command):
    assert "the other 20 cards" in run(*command.split(), LINE).stdout
    assert (
        "the other"
        not in run(*command.split(), LINE + " | stock 20", *["--force"] * ("new" in command)).output
    )


def test_beside_json_it_is_said_on_standard_error(run):
    result = run("show", LINE, "--json")
    assert (json.loads(result.stdout)["stock"], "the other 20 cards" in result.stderr) == (20, True)


def test_what_show_prints_can_be_pasted_again(run, sample):
    assert tutor.loads(run("show", "sample", "--at", 12).stdout).start.view() == sample.table(12).view()


def test_the_rules_are_given_or_said_to_be_assumed(run):
    assert "names no rules" in run("show", DIGITS).stdout
    shown = run("show", DIGITS, "--draw", 3, "--passes", 2).stdout
    assert ("names no rules" in shown, "| draw 3 | passes 2" in shown) == (False, True)
    assert run("show", "sample", "--draw", 3).exit_code == 2
    assert run("show", LINE + " | pass 3", "--passes", 2).exit_code == 1


@pytest.mark.parametrize("command", ["solve", "review"])
def test_the_engine_writes_a_game_file_and_spares_the_foreign_one(run, command):
    deal = Path("deal.json")
    deal.write_text(text := foreign.solvitaire(ENDING))
    assert "exists already" in run(command, deal, "-o", deal).stderr
    assert deal.read_text() == text
    assert run(command, line_of(ENDING), "-o", "line.yaml", "--draw", 3).exit_code == 0
    assert run(command, deal, "-o", deal, "--force", "--draw", 3).exit_code == 0
    for name in ("line.yaml", "deal.json"):
        game = require_game_file(tutor.load(name), name)
        assert (game.start.rules, game.table().won) == (Rules(3), command == "solve")
        assert run("check", "--strict", name).exit_code == 0


def test_one_of_several_deals_is_picked(run):
    Path("deals.txt").write_text(f"{DIGITS}\n{line_of(ENDING)}\n")
    assert "there are 2 deals" in run("new", "game.yaml", "--from", "deals.txt").stderr
    run("new", "game.yaml", "--from", "deals.txt", "--pick", 2)
    assert tutor.load("game.yaml").start.view() == ENDING.view()
    assert "Winnable" in run("solve", "deals.txt", "--pick", 2).stdout


@pytest.mark.parametrize("command", ["hint", "check", "export -o game.md"])
def test_the_other_commands_pick_too(run, command):
    assert run(*command.split(), f"{DIGITS}\n{line_of(ENDING)}", "--pick", 2).exit_code == 0


@pytest.mark.parametrize("command", ["show", "hint", "check", "new game.yaml --from"])
def test_a_line_whose_first_column_is_empty_is_no_option(run, command):
    assert (
        run(*command.split(), "- | KH QS | KS QH | KC | - | - | - | foundations KD QC JH JS").exit_code == 0
    )


def test_a_foreign_file_is_told_how_to_become_a_game_file(run):
    Path("deal.txt").write_text(DIGITS)
    assert "tutor new game.yaml --from deal.txt" in run("edit", "deal.txt").stderr
