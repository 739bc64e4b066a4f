"""`tutor new`, and the deals of other programs."""

import json
import re

import pytest

import tutor
from tutor.rules import USUAL, deal_numbered

DEAL = deal_numbered(7)
COLUMNS = [down + up for down, up in DEAL.columns]
TALON = " ".join(map(str, DEAL.stock))
ROWS = [" ".join([*(f"<{card}>" for card in cards[:-1]), str(cards[-1])]) for cards in COLUMNS]
BOARD = "\n".join([f"Talon: {TALON}", *ROWS])
DIALECT = "\n: ".join([f"Foundations: H-0 C-0 D-0 S-0\nTalon: ==> {TALON} <==", *ROWS]).replace("10", "T")
DEALT = [column[row] for row in range(7) for column in COLUMNS[row:]] + list(DEAL.stock)
DIGITS = "".join(f"{card.rank:02}{card.suit + 1}" for card in DEALT)
FIRST, SECOND = map(str, DEAL.stock[:2])


def solvitaire(down=lambda card: str(card).lower(), up=str, **more):
    piles = [[*map(down, cards[:-1]), up(cards[-1])] for cards in COLUMNS]
    return json.dumps({"tableau piles": piles, "stock": list(map(up, DEAL.stock[::-1]))} | more, indent="\t")


def numeric(card):
    return f"{card.rank}{str(card)[-1]}"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new.yaml"


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        DIALECT,
        "Game 7\r\n\r\n" + BOARD.lower().replace("\n", " \r\n"),
        re.sub("[<>]", "", BOARD),
        DIGITS,
        f'# a deal\n"{DIGITS[:80]}\n{DIGITS[80:]}"\n',
        solvitaire(),
        solvitaire(numeric, numeric, foundations=[""] * 4, waste=""),
    ],
)
def test_another_programs_deal(run, path, text):
    assert run("new", path, "--from", "-", stdin=text.encode("utf-16")).exit_code == 0
    assert tutor.load(path).start == DEAL


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOARD.replace(f" {FIRST}", "", 1), ":1:1: the stock has 23 cards"),
        (BOARD.replace(FIRST, SECOND), f"{SECOND} is in the deal twice"),
        (BOARD.rpartition("\n")[0], "6 columns"),
        (BOARD.rpartition(" ")[0], "column 7 has 6 cards"),
        (BOARD.replace(ROWS[2], re.sub("[<>]", "", ROWS[2])), "only the last card of column 3"),
        (BOARD.replace(FIRST, "1X"), '"1X" is not a card'),
        (BOARD + "\n" + BOARD, "second deal"),
        (re.sub("<.*?>", "<??>", BOARD), "21 cards are hidden"),
        (DIALECT.replace("H-0", "H-2"), "under way"),
        (DIGITS[:-3], "153 digits"),
        (DIGITS[:-3] + DIGITS[:3], "twice"),
        (DIGITS[:-1] + "5", "not a card"),
        (solvitaire(lambda _: "##"), "cannot be recovered"),
        (solvitaire(waste=["AS"]), "under way"),
        (solvitaire(stock=None), "a list is expected"),
        (solvitaire()[:-20], "cut short"),
        ("Dear reader", "neither a game file nor"),
    ],
)
def test_a_faulty_deal_is_refused_with_its_cause(run, path, text, cause):
    result = run("new", path, "--from", "-", stdin=text)
    assert (result.exit_code, path.exists()) == (1, False)
    assert cause in result.stderr


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize(
    "options", [(), ("--deal", "#ms24"), ("--up", "4s 8♦ 9C AH 7C 3D Th"), ("--from", "sample", "--at", 12)]
)
def test_a_new_file_passes_check(run, path, options, lang):
    assert run("new", path, *options, "--lang", lang).exit_code == 0
    assert run("check", path, "--strict").exit_code == 0
    assert tutor.load(path).language == lang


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
        (("--from", "sample", "--at", "9999"), 2),
        (("--draw", "2"), 2),
        (("--passes", "0"), 2),
    ],
)
def test_wrong_options_write_nothing(run, path, options, status):
    assert (run("new", path, *options).exit_code, path.exists()) == (status, False)
