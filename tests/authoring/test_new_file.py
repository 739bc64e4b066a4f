"""`tutor new`."""

import pytest

import tutor
from tutor.rules import USUAL, deal_numbered


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new.yaml"


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize(
    "options", [(), ("--deal", "#ms24"), ("--up", "4s 8♦ 9C AH 7C 3D Th"), ("--from", "sample", "--at", 12)]
)
def test_a_new_file_passes_check(run, path, options, lang):
    assert run("new", path, *options, "--lang", lang).exit_code == 0
    assert run("check", path, "--strict").exit_code == 0
    assert tutor.load(path).language == lang


def test_a_deals_number_is_said_to_be_pysolfcs(run, path):
    assert "deal 12345 in PySolFC's numbering" in run("new", path, "--deal", "12,345").stdout
    assert tutor.load(path).start == deal_numbered(12345)


def test_a_puzzle_starts_at_that_table(run, path, sample):
    run("new", path, "--from", "sample", "--at", 15)
    assert tutor.load(path).start == sample.table(15)


def test_a_winnable_deal_under_given_rules(run, path):
    run("new", path, "--winnable", "--draw", 3, "--passes", 3)
    table = tutor.load(path).start
    assert (table.rules, tutor.solve(table).verdict) == (USUAL, "winnable")


def test_nothing_is_overwritten_unless_forced(run, path):
    path.write_text("mine")
    assert (run("new", path).exit_code, path.read_text()) == (1, "mine")
    assert run("new", path, "--force").exit_code == 0
    assert tutor.load(path).moves == []


@pytest.mark.parametrize(
    ("options", "status"),
    [
        (("--up", "4S 8D"), 1),
        (("--up", "4S 8D 9C AH 7C 3D 4S"), 1),
        (("--up", "4S 8D 9C AH 7C 3D 10H", "--winnable"), 1),
        (("--deal", "0"), 2),
        (("--deal", "1", "--from", "sample"), 2),
        (("--at", "1"), 2),
        (("--pick", "1"), 2),
        (("--from", "sample", "--at", "9999"), 2),
        (("--draw", "2"), 2),
        (("--passes", "0"), 2),
    ],
)
def test_wrong_options_write_nothing(run, path, options, status):
    assert (run("new", path, *options).exit_code, path.exists()) == (status, False)
