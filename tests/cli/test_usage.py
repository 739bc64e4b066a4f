import os
import re
import subprocess
import sys

import pytest

from tutor.cli.app import COMMANDS


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("play --deal 1 --draw 2", "--draw: gib 1 oder 3 an"),
        ("new - --draw 2", "--draw: gib 1 oder 3 an"),
        (
            "play --winnable",
            (
                "--winnable und --score gehören zu --deal; die Optionen für Regeln zu --deal oder einem"
                " eingefügten Tisch"
            ),
        ),
    ],
)
def test_our_own_usage_errors_are_told_in_the_readers_language(run, line, error):
    result = run(*line.split(), "--lang", "de")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.splitlines()[0] == f"Fehler: {error}"


@pytest.mark.parametrize("line", ["show", "show sample --at 99"])
def test_wrong_usage_points_to_the_commands_help(run, line):
    assert re.search(" show (-h|--help)", run(*line.split()).stderr)


@pytest.mark.parametrize("command", COMMANDS)
def test_the_help_holds_no_programmers_notation(run, command):
    assert not re.search(r"[{}]|str\]?>|\[required|<=", run(command, "--help").stdout)


def test_the_german_help_has_no_english_frame():
    command = [sys.executable, "-m", "tutor", "--help", "--lang", "de"]
    text = subprocess.check_output(command, env=os.environ | {"PYTHONUTF8": "1"}, encoding="utf-8")
    assert re.findall(r"(?m)^\w[\w ]+(?=:$)", text) == [
        "Lernen und spielen",
        "Den Trainer fragen",
        "Schreiben",
        "Optionen",
    ]
    assert text.startswith("Aufruf: tutor BEFEHL [OPTIONEN]")
    assert not re.search("Show|Install ", text)


def test_checking_a_file_and_starting_a_player_load_no_search():
    modules = "tutor.coach.checks, tutor.ui.lines.player"
    code = f"import sys, {modules}; sys.exit('tutor.search' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
