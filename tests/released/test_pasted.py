"""People keep and share tables in one line, so what a line means may never change."""

import json

import pytest

import tutor

COLUMNS = "KH QS | KC QD JS 10H | 2/9C 8D 7C 6H | 1/6S 5H 4S 3D | - | 4/8C | 4/4D"
DEAL = """\
deal:
  columns: [/ KH QS, / KC QD JS 10H, 2/9C 8D 7C 6H, xx / 6S 5H 4S 3D, empty, 4/8C, 4/4D]
  foundations: 2H 2C
"""
UNKNOWN = " xx" * 18


@pytest.mark.parametrize(
    ("details", "keys"),
    [
        ("waste 9D | stock 20", "  waste: 9D\n  stock: 20"),
        ("stock 21 seen", "  stock: 21\n  stock_seen: true"),
        (f"waste xx 9D | stock AS{UNKNOWN}", f"  waste: xx 9D\n  stock: AS{UNKNOWN}\n  stock_seen: true"),
        ("stock 21 | pass 2 | draw 3 | passes 3", "  stock: 21\n  pass: 2\nrules: {draw: 3, passes: 3}"),
    ],
)
def test_a_line_means_this_game_file_and_is_printed_so(run, details, keys):
    line = f"{COLUMNS} | foundations 2C 2H | {details}"
    assert tutor.load(line).start == tutor.loads(DEAL + keys).start
    assert json.loads(run("show", line, "--json").stdout)["table"] == line


@pytest.mark.parametrize("command", ["show", "solve --seconds 0", "review"])
def test_the_options_for_a_pasted_table(run, command):
    lines = f"{COLUMNS} | foundations 2H 2C\n" * 2
    assert run(*command.split(), lines, "--draw", 3, "--passes", 3, "--pick", 2).exit_code == 0
    assert len(tutor.loads(lines, pick=2).start.stock) == 21
