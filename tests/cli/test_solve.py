import json
from unittest.mock import ANY

import pytest

from tests.helpers import NEARLY_WON, faults_of, one_pass_short, with_moves
from tutor.search import COMPILED
from tutor.text import Voice
from tutor.ui.lines.progress import search_progress

LOST = one_pass_short()


def test_a_win_is_shown_with_a_word_on_peeking(run):
    result = run("solve", "-", stdin=NEARLY_WON)
    assert result.exit_code == 0
    assert result.stdout.startswith(
        "Winnable: here is a win in 5 moves.\nSolving looks at the face-down cards"
    )


def test_lost_is_no_error(run):
    result = run("solve", "-", "--json", stdin=LOST)
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {
        "verdict": "lost",
        "moves": [],
        "stopped": None,
        "sample": None,
        "reasons": ANY,
    }


def test_unknown_cards_are_said_with_the_size_of_the_sample(run):
    words = " ".join(
        run("solve", "-", "--seconds", 0, stdin="deal: {up: 4S 8D 9C AH 7C 3D 10H}").stdout.split()
    )
    assert "45 cards are unknown. Of 1 random arrangement of them" in words
    assert "The time ran out" in words


@pytest.mark.parametrize("seconds", ["-1", "nan", "soon"])
def test_bad_seconds_are_wrong_usage(run, seconds):
    assert run("solve", "sample", "--seconds", seconds).exit_code == 2


def test_progress_comes_once_a_second_on_standard_error(capsys):
    with search_progress(Voice(), 10) as report:
        for spent in (0.5, 1.1, 1.9, 2.0):
            report(spent, 7)
    assert capsys.readouterr() == (
        "",
        "Searching: 1 of 10 s, 7 positions\nSearching: 2 of 10 s, 7 positions\n",
    )


def test_the_version_names_the_engine(run):
    assert ("compiled" if COMPILED else "interpreted") in run("--version").stdout


@pytest.mark.parametrize(
    ("deal", "claim", "codes"),
    [
        (NEARLY_WON, "true", []),
        (NEARLY_WON, "false", ["claim.winnable"]),
        (LOST, "false", []),
        (LOST, "true", ["claim.lost"]),
        ("deal: {up: 4S 8D 9C AH 7C 3D 10H}\n", "true", ["claim.undecided"]),
    ],
)
def test_the_winnable_claim(deal, claim, codes):
    assert [code for _, code in faults_of(with_moves(f"- expect: {{winnable: {claim}}}", deal))] == codes
