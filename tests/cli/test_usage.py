import os
import re
import subprocess
import sys

import pytest

from tutor.cli import options
from tutor.cli.app import COMMANDS
from tutor.text import Voice


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("show", "GAME fehlt"),
        ("export sample", "--output fehlt"),
        ("shwo", "den Befehl shwo gibt es nicht; meinst du 'show'?"),
        ("--colour", "die Option --colour gibt es nicht"),
        ("show sample --jsno", "die Option --jsno gibt es nicht; meinst du --json?"),
        ("show sample again", "zu viele Argumente: again"),
        ("show sample --at", "--at braucht einen Wert"),
        ("show sample --json=1", "--json nimmt keinen Wert"),
        ("show sample --at x", "--at: gib eine ganze Zahl an"),
        ("solve sample --seconds x", "--seconds: gib eine Zahl an"),
        ("hint sample --level 4", "--level: gib höchstens 3 an"),
        ("hint sample --level 0", "--level: gib mindestens 1 an"),
        ("list --lang fr", "--lang: gib 'en' oder 'de' an"),
        ("play --deal 1 --draw 2 --lang de", "--draw: gib 1 oder 3 an"),
        ("new - --draw 2 --lang de", "--draw: gib 1 oder 3 an"),
        ("play --winnable --lang de", "--draw, --passes und --winnable gehören zu --deal"),
    ],
)
def test_wrong_usage_is_told_in_the_readers_language(run, monkeypatch, line, error):
    monkeypatch.setattr(options, "_HELP_VOICE", Voice("de"))
    result = run(*line.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.splitlines()[0] == f"Fehler: {error}"


def test_wrong_usage_points_to_the_commands_help(run):
    assert run("show").stderr.endswith(' show --help".\n')


@pytest.mark.parametrize("command", COMMANDS)
def test_the_help_holds_no_programmers_notation(run, command):
    assert not re.search(r"[{}]|str\]?>|\[required|<=", run(command, "--help").stdout)


def test_the_german_help_has_no_english_frame():
    command = [sys.executable, "-m", "tutor", "--help", "--lang", "de"]
    text = subprocess.check_output(command, env=os.environ | {"PYTHONUTF8": "1"}, encoding="utf-8")
    assert re.findall(r"(?m)^\w+:", text) == ["Aufruf:", "Optionen:", "Befehle:"]
    assert not re.search("Show|Install ", text)


def test_checking_a_file_and_starting_a_player_load_no_search():
    modules = "tutor.study.authoring.checking, tutor.ui.lines.player"
    code = f"import sys, {modules}; sys.exit('tutor.search' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
