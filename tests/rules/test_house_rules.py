"""The two house rules: what they forbid, and every way of stating them."""

import json

import pytest

import tutor
from tests.helpers import faults_of, picture, random_game
from tests.search.reference import HOUSE_SETS
from tutor.rules import COLUMNS, DECK, IllegalMove, Rules, deal_numbered, to_column
from tutor.rules.referee import legal_move, refusal
from tutor.text import Voice
from tutor.ui.book import Text, chapter

LINE = "4S | 1/8D | 2/9C | 3/AH | 4/7C | 5/3D | 6/10H | stock 24"
BOTH = Rules(take_back=False, whole_runs=True)


def table_under(rules):
    columns = (
        "/ 9H 8S | / 9D | xx / 10C | / 5D | xx xx xx xx / KS | xx xx xx xx xx / KH | xx xx xx xx xx xx / KD"
    )
    return picture(columns, rules, foundations="4C", stock=24)


@pytest.mark.parametrize(
    ("rules", "typed", "named"),
    [
        ("{take_back: false}", "4c 4", "no take-backs"),
        ("{take_back: false}", "4c", "no take-backs"),
        ("{whole_runs: true}", "8s 2", "whole runs"),
        ("{whole_runs: true}", "8s", "whole runs"),
    ],
)
def test_a_refusal_names_the_house_rule(rules, typed, named):
    assert legal_move(table_under("{}"), typed) in table_under("{}").legal_moves()
    with pytest.raises(IllegalMove, match=f'house rule "{named}"'):
        legal_move(table_under(rules), typed)


def test_a_whole_run_still_moves():
    assert str(table_under("{whole_runs: true}").play("9H to 3").column(3).up) == "(10C, 9H, 8S)"


@pytest.mark.parametrize("rules", HOUSE_SETS[::4], ids=str)
def test_the_legal_moves_are_those_that_are_not_refused(rules):
    for table in random_game(deal_numbered(7, rules), 0, 60):
        moves = (to_column(card, column) for card in DECK for column in COLUMNS)
        allowed = {move for move in moves if not refusal(table, move)}
        assert allowed == {move for move in table.legal_moves() if move.kind == "column"}
        assert not {table.forbidden_by(move) for move in allowed}.intersection(rules.house)


@pytest.mark.parametrize(
    "words",
    [
        "| no take-back | whole runs",
        "| No Take-Backs, whole-runs",
        "no takeback; wholeruns",
        "| take_back: false | whole_runs: true",
        "| take back no | whole runs yes",
        "| kein Zurückholen | ganze Folgen",
        "\n| no take-back | whole runs",
        "| no\ntake-back | whole\nruns",
    ],
)
def test_a_line_states_them_as_people_write_them(words):
    assert tutor.loads(f"{LINE} {words}").start.rules == BOTH


def test_a_line_can_deny_them():
    assert tutor.loads(f"{LINE} | take-back | whole runs no").start.rules == Rules()


@pytest.mark.parametrize("words", ["whole runs perhaps", "whole rums", "no take-back | no take-back"])
def test_a_slip_in_a_line_is_not_passed_over(words):
    with pytest.raises(tutor.GameError):
        tutor.loads(f"{LINE} | {words}")


@pytest.mark.parametrize("rules", HOUSE_SETS[3::4], ids=str)
def test_files_and_lines_keep_them(rules):
    game = tutor.deal(24, **rules._asdict())
    assert game.start.rules == tutor.loads(tutor.dumps(game)).start.rules == rules
    assert tutor.loads(str(game.start)).start.rules == rules


def test_a_file_is_checked_under_them():
    text = "rules: {whole_runs: maybe}\ndeal: {number: 1}\n"
    assert [line for line, _ in faults_of(text)] == [1]


def test_a_denied_key_is_not_corrected_to_its_opposite():
    with pytest.raises(tutor.GameError, match='write "take_back: false"'):
        tutor.loads("rules: {no_take_back: true}\ndeal: {number: 1}\n")


def test_python_takes_only_true_or_false():
    with pytest.raises(ValueError, match="True or False"):
        tutor.deal(1, take_back=None)


def test_a_printed_game_names_them():
    assert Text("plain", "House rules: whole runs.") in chapter(tutor.deal(1, whole_runs=True), Voice())


@pytest.mark.parametrize("command", ["show - --all --json", "new - --from -"])
def test_options_state_them(run, command):
    printed = run(*command.split(), "--no-take-back", "--whole-runs", stdin=LINE).stdout
    stated = Rules(**json.loads(printed)["rules"]) if "json" in command else tutor.loads(printed).start.rules
    assert stated == BOTH
