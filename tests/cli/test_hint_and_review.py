import json
import re

import pytest

from tests.coach.games import TRAP
from tests.helpers import with_moves

BLUNDER = with_moves("[KC to 3, draw]", TRAP)


def flat(text):
    return " ".join(text.split())


@pytest.mark.parametrize("lang", ["en", "de"])
def test_each_level_gives_away_no_more_than_its_share(run, lang):
    idea, card, move = (
        run("hint", "sample", "--at", 10, "--level", level, "--lang", lang).stdout for level in (1, 2, 3)
    )
    assert not re.search(r"[0-9♣♦♥♠]", idea)
    assert re.findall(r"[0-9]+[♣♦♥♠]?", card) == ["9♣", "3"]
    assert re.search("9♣ (to|auf) 2", move)


def test_json_has_every_key_at_every_level(run):
    first, last = (
        json.loads(run("hint", "sample", "--at", 10, "--level", n, "--json").stdout) for n in (1, 3)
    )
    assert first == last
    assert first.keys() >= {"status", "move", "plan", "chance", "reasons", "alternatives"}
    assert (first["card"], first["author"]) == ("9C", "draw")


def test_the_authors_move_is_named_only_where_it_differs(run):
    assert "The author played draw here." in run("hint", "sample", "--at", 10).stdout
    assert "author" not in run("hint", "sample", "--at", 0).stdout
    assert "author" not in run("hint", "sample", "--at", 10, "--then", "2C to 4").stdout


def test_why_weighs_a_move(run):
    text = flat(run("hint", "-", "--why", "draw", stdin=TRAP).stdout)
    assert text.startswith("Draw is weaker than")
    assert "That passes over 10♥" in text
    weighed = json.loads(run("hint", "sample", "--at", 10, "--why", "9c on 10h", "--json").stdout)["why"]
    assert (weighed["move"], weighed["verdict"], weighed["as_good"]) == ("9C to 2", "best", True)


@pytest.mark.parametrize(
    ("args", "status"),
    [
        (("--why", "KS to 1"), 1),
        (("--why", ""), 1),
        (("--level", 4), 2),
        (("--why", "draw", "--level", 1), 2),
    ],
)
def test_bad_options(run, args, status):
    result = run("hint", "sample", *args)
    assert (result.exit_code, result.stdout) == (status, "")
    assert result.stderr


def test_review_as_json(run):
    result = run("review", "-", "--json", stdin=BLUNDER)
    found = json.loads(result.stdout)
    assert (found["hindsight"], found["lost_at"]) == ("lost-by-move", 2)
    assert [(move["n"], move["move"], move["mark"]) for move in found["moves"]] == [
        (1, "KC to 3", None),
        (2, "draw", "blunder"),
    ]
    assert found["moves"][1]["better"] in found["moves"][1]["text"]
    assert "Reviewing 2 moves" in result.stderr


def test_review_on_screen(run):
    text = run("review", "-", "--ascii", stdin=BLUNDER).stdout
    assert text.isascii()
    assert "100% |######\n" in text
    assert "+------?--\n" in text
    assert "2. draw??" in text
    assert "In hindsight" in text
    assert "Im Rückblick" in run("review", "-", "--lang", "de", stdin=BLUNDER).stdout


def test_review_of_a_game_without_moves(run):
    assert "no moves to review" in run("review", "-", stdin=TRAP).stdout


def test_review_takes_at_and_then(run):
    result = json.loads(run("review", "sample", "--at", 1, "--then", "draw", "--json").stdout)
    assert [move["move"] for move in result["moves"]] == ["AH to F", "draw"]
    assert run("review", "sample", "--at", 1, "-o", "out.yaml").exit_code == 2
