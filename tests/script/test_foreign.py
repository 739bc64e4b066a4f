"""The deals of other programs, and telling them from game files and from other text."""

import re
from dataclasses import replace
from functools import partial

import pytest

import tutor
from tests.foreign import (
    DRAWN,
    FORMS,
    FRESH,
    UNDER_WAY,
    deck_string,
    grid,
    labelled,
    numbered,
    pysol,
    solvitaire,
)
from tests.helpers import faults_of
from tutor.rules import Rules, deal_numbered, line_of

BOARD = re.sub("(?m)^Foundations.*\n|^: +|==> | <==", "", pysol(FRESH))
DIGITS = deck_string(FRESH)
LINE = line_of(DRAWN)


def numeric(card):
    return f"{card.rank}{str(card)[-1]}"


@pytest.mark.parametrize(
    "text",
    [
        *(write(FRESH) for write in FORMS),
        *(f"Can this be won?\r\n```text\r\n{write(FRESH)}\r\n```\r\nThanks" for write in FORMS),
        *(re.sub("(?m)^", "> ", write(FRESH)) for write in FORMS),
        BOARD,
        f"\x1b[1;32m{BOARD}\x1b[0m",
        "Deal: 24\r\n\r\n" + BOARD.lower().replace("\n", " \r\n"),
        re.sub("[<>]", "", BOARD),
        f'# a deal\n"{DIGITS[:80]}\n{DIGITS[80:]}"\n',
        f"Deal: {DIGITS}\nMoves: IC @@AL",
        re.sub("...", r"\g<0> ", DIGITS),
        solvitaire(FRESH, numeric, numeric, foundations=[""] * 4, waste=""),
        grid(FRESH).expandtabs(),
        re.sub("\t\n", "\n", grid(FRESH)),
        f"Game: 4711\n{DIGITS}",
        numbered(FRESH) + "\nMinimum Moves Needed: 81",
    ],
)
def test_a_fresh_deal(text):
    assert tutor.loads(text).start == tutor.load(text).start == FRESH


@pytest.mark.parametrize(
    ("write", "table"),
    [
        (pysol, UNDER_WAY),
        (pysol, DRAWN),
        (partial(grid, face_down=lambda card: str(card).lower()), DRAWN),
        (solvitaire, DRAWN),
        (numbered, DRAWN),
        (labelled, replace(DRAWN, rules=Rules(3))),
    ],
)
def test_a_game_under_way(write, table):
    assert tutor.loads(write(table)).start == table


@pytest.mark.parametrize(
    "text",
    [
        f"In one line: {LINE}",
        f"I am stuck; what now?\n\n`{LINE}`\n\nThanks",
        LINE.replace(" | ", "\n| ").replace("\n", " ", 2),
        LINE.replace("waste ", "waste\n").replace(" 4/", "\r\n4/"),
    ],
)
def test_a_line_among_other_text_or_wrapped(text):
    assert tutor.loads(text).start.view() == DRAWN.view()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOARD.replace(" 10C", ""), ":1:7: the stock has 23 cards"),
        (BOARD.replace("10C", "AS"), "AS is in the deal twice"),
        (BOARD.rpartition("\n")[0], "6 columns"),
        (BOARD.rpartition(" ")[0], ":8:1: column 7 has 6 cards"),
        (BOARD.replace("<2D> <9S>", "2D 9S"), ":4:1: 9S cannot lie on 2D"),
        (BOARD.replace("<2D>", "2D"), "a face-down card lies on a face-up one"),
        (BOARD.replace("10C", "1X"), ':1:8: "1X" is not a card'),
        (BOARD.replace("10C", "10C and"), '"and" is not a card'),
        (re.sub("<.*?>", "<??>", BOARD), "21 cards are hidden"),
        (pysol(FRESH).replace("H-0", "H-2"), "add up to 54"),
        (DIGITS[:-3], "153 digits"),
        (DIGITS[:-3] + DIGITS[:3], "twice"),
        (DIGITS[:-1] + "5", ':1:154: "015" is not a card'),
        (solvitaire(FRESH, lambda _: "##"), "cannot be recovered"),
        (solvitaire(FRESH, waste=["AS"]), "add up to 53"),
        (solvitaire(FRESH, foundations=["AS", "3S"]), "2S is missing"),
        ("Look:\n  " + solvitaire(FRESH, stock=None), ":47:11: a list is expected"),
        (solvitaire(FRESH)[:-20], "cut short"),
        (grid(FRESH, lambda _: "##"), "21 cards are hidden"),
        (grid(FRESH).replace("\n\t\t\t\t\t\t", "\n"), ":10:1: this card lies on no pile"),
        ("Game: 4711", "by its number alone"),
        (numbered(DRAWN).replace("-3C", "-7X"), '"7X" is not a card'),
        (labelled(FRESH).replace("Count: 1", "Count: 2"), "give 1 or 3"),
        (labelled(DRAWN).replace("Waste", "Rest"), "add up to 50"),
        ("Look:\n" + LINE.replace("7C", "7X"), ':2:25: cannot read "7X"'),
    ],
)
def test_a_faulty_deal_is_refused_with_its_place_and_cause(text, cause):
    with pytest.raises(tutor.GameError, match=re.escape(cause)):
        tutor.loads(text)


@pytest.mark.parametrize("first", [*FORMS, line_of])
@pytest.mark.parametrize("second", [*FORMS, line_of])
def test_of_several_deals_one_must_be_picked(first, second):
    other = deal_numbered(7)
    text = f"{first(FRESH)}\n{second(other)}\nTuesday\n{first(FRESH)}"
    assert faults_of(text) == [(first(FRESH).count("\n") + 2, "foreign.several")]
    assert [tutor.loads(text, pick).start.view() for pick in (1, 2, 3)] == [
        t.view() for t in (FRESH, other, FRESH)
    ]
    for pick in (0, 4):
        with pytest.raises(tutor.GameError, match="this text holds 3"):
            tutor.loads(text, pick)


def test_a_game_number_below_a_deck_string_is_another_deal():
    text = f"{DIGITS}\n\nGame: 4711\n"
    assert (faults_of(text), tutor.loads(text, 1).start) == ([(3, "foreign.several")], FRESH)


@pytest.mark.parametrize(
    "text",
    [
        "Dear reader: see this: it is\n  no game",
        "Play AH first; then comes 2H; after that you draw",
        "| name | wins |\n|---|---|\n| me | 3 |",
        "1: AH to F\n2: draw",
        '{"cards": ["AS"]}',
        "<html>\n\t<body>",
        "24",
    ],
)
def test_other_text_hears_what_can_be_read(text):
    assert faults_of(text) == [(1, "file.not-a-game")]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("title: a: b", (1, "file.colon")),
        ("dael: {number: 24}", (1, "file.misspelt-key")),
        (f"rules: {{draw: 3}}\ndeal: {DIGITS}", (2, "file.wants-mapping")),
        (f"deal: {LINE}", (1, "file.wants-mapping")),
    ],
)
def test_a_faulty_game_file_keeps_its_own_messages(text, fault):
    assert fault in faults_of(text)


def test_a_game_file_may_quote_other_deals():
    assert tutor.loads(f"summary: '{DIGITS}'\ntitle: {LINE}\ndeal: {{number: 7}}").start == deal_numbered(7)


@pytest.mark.parametrize(
    ("rules", "remedy"),
    [("draw 1", Rules(1)), ("Draw 3, 2 passes", Rules(3, 2)), ("draw 3 passes 1", Rules(3, 1))],
)
def test_rules_in_plain_words_are_told_how_to_be_written(rules, remedy):
    with pytest.raises(tutor.GameError, match="needs a colon") as refused:
        tutor.loads(f"rules: {rules}\ndeal: {{number: 24}}")
    written = str(refused.value).split('"')[1]
    assert tutor.loads(f"{written}\ndeal: {{number: 24}}").start.rules == remedy
