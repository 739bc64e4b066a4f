"""Files that must be refused, with the place and the cause."""

import random

import pytest

import tutor
from tests.helpers import DEAL, NEARLY_WON, faults_of, problems_of, with_moves
from tutor.script import Source, read_source
from tutor.text import Voice


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ("", 1, "file.empty"),
        ("just words", 1, "file.not-a-game"),
        ("title: x", 1, "deal.missing"),
        ("format: 2\nnew: key", 1, "file.newer-format"),
        ("deal:\n  number: #ms24", 2, "deal.hashed-number"),
        ("deal: {number: #ms24}", 1, "deal.hashed-number"),
        ("deal: {number: 0}", 1, "rules.deal-number"),
        ("deal: {number: 1, stock: AS}", 1, "deal.clash"),
        ("deal: {up: 4S 8D}", 1, "deal.up-count"),
        (DEAL + "rules: {draw: 2}", 11, "file.bad-value"),
        (DEAL + "rules: {passes: 0}", 11, "file.bad-value"),
        (DEAL + "rules: {draw:3}", 11, "file.colon-space"),
        (DEAL + "titel: x", 11, "file.misspelt-key"),
        (DEAL + "title: a\nTitle: b", 12, "file.repeated-key"),
        (DEAL + "---\n" + DEAL, 12, "file.second-document"),
        (DEAL.replace("KC", "4S"), 4, "deal.twice"),
        (DEAL.replace("KC ", ""), 4, "deal.column-length"),
        (DEAL.replace("KC", "KX"), 4, "rules.unreadable-card"),
        (DEAL.replace("    - xx xx xx xx 4D QS 10H\n", ""), 3, "deal.column-count"),
        (DEAL.replace("KH", "xx " * 22), 10, "deal.stock-length"),
        (DEAL.replace("KH", "KH " * 50), 10, "file.too-many-cards"),
        (with_moves('- say: "\\UFFFFFFFF"'), 1, "file.bad-escape"),
        (DEAL.replace("  stock", "\tstock"), 10, "file.tab"),
        (NEARLY_WON.replace("/ KS", "KS"), 2, "deal.needs-slash"),
        (NEARLY_WON.replace("/ KS", "KS /"), 2, "deal.too-hidden"),
        (NEARLY_WON.replace("KC / QS", "/ KC QS"), 2, "deal.bad-run"),
        (NEARLY_WON + "  stock: 1", 2, "deal.total"),
        (with_moves("- 8D to 1\n- 2H to F"), 12, "file.illegal"),
        (with_moves("- 8D"), 12, "rules.needs-target"),
        (with_moves("- 8X to 3: text"), 12, "rules.unreadable"),
        (with_moves("- mvoe: AH to F\n- 2H to F"), 12, "file.misspelt-key"),
        (with_moves("- AH to F shows 3H"), 12, "file.shows-wrong"),
        (with_moves("- 9C to 7 shows KH"), 12, "rules.shows-twice"),
        (with_moves("- draw: 2"), 12, "file.short-number"),
        (with_moves("- draw: 6H"), 12, "file.short-cards"),
        (with_moves("- draw: a\n  AH to F:"), 13, "file.second-move"),
        (with_moves("- ask: What now?"), 12, "file.needs-move"),
        (with_moves("- move: draw\n  accept: [8D to 1]"), 13, "file.illegal"),
        (with_moves("- move: draw\n  mark: !"), 13, "file.special-start"),
        (with_moves("- say: Rule: red on black"), 12, "file.colon"),
        (with_moves("- say: Use pile #3"), 12, "file.cut-text"),
        (with_moves("- {move: draw, say: red, then black}"), 12, "file.comma"),
        (with_moves('- say: "Aces" go up'), 12, "file.special-start"),
        (with_moves("- say: *bold*"), 12, "file.special-start"),
        (with_moves("- say: 'Tis so"), 12, "file.special-start"),
        (with_moves('- say: "\\e[2J"'), 12, "file.control"),
        (with_moves("- say: a\x1b"), 12, "file.control"),
        (with_moves("- AH to F\n  say: text"), 13, "file.indent"),
        (with_moves("[draw, draw"), 12, "file.brackets"),
    ],
)
def test_a_fault_has_its_line_and_cause(text, line, code):
    assert faults_of(text) == [(line, code)]
    assert problems_of(text)[0].word(Voice("de")).startswith(f"game.yaml:{line}:")


def test_all_faults_are_reported_at_once():
    moves = "- say: a: b\n- sya: c\n- say: d: e\n  expect: {waste: 6H}\n- 8D to 1"
    text = with_moves(moves, DEAL.replace("KH", "6H"))
    assert [line for line, _ in faults_of(text)] == [10, 12, 13, 14, 15, 16]
    assert str(problems_of(text)[0]).startswith("game.yaml:10:19: 6H is in the deal twice")


def nested(depth):
    line = "[draw]"
    for _ in range(depth):
        line = f"[{{move: draw, expect: {{columns: {{1: [4S]}}}}, variations: [{{moves: {line}}}]}}]"
    return with_moves(line)


def test_limits():
    assert faults_of(nested(50)) == []
    assert faults_of(nested(51)) == [(12, "file.too-deep")]
    assert faults_of("a: " + "[" * 100_000) == [(1, "file.too-deep")]
    assert faults_of(with_moves("- draw\n" * 20_001)) == [(20_012, "file.too-many-steps")]
    with pytest.raises(tutor.GameError, match="2 MB"):
        Source.decode("big", b"#" * 2_000_001)


@pytest.mark.parametrize(("name", "why"), [("sampel", 'did you mean "sample"'), (".", "folder")])
def test_files_that_cannot_be_opened(name, why):
    with pytest.raises(tutor.GameError, match=why):
        tutor.load(name)


def test_no_damage_to_a_file_ends_in_a_traceback():
    rng = random.Random(1)
    text = with_moves(
        """
        - move: AH to F
          shows: 2H
          say: {en: a, de: b}
          accept: [draw]
          expect: {columns: {4: 2H}, only_moves: [2H to F], illegal: [4S to 2], won: false}
          variations:
            - moves: [9C to 7 shows AS]
        """
    )
    refused = 0
    for _ in range(400):
        at = rng.randrange(len(text))
        damaged = (
            text[:at] + rng.choice([*"[]{}:,-#&*!?/'\"\t\n 0x", ": ", ""]) + text[at + rng.randrange(5) :]
        )
        refused += any(problem.word(Voice("de")) for problem in problems_of(damaged))
    assert refused > 300


def test_a_file_goes_before_the_bundled_game_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sample").write_text(DEAL)
    assert read_source("sample").text == DEAL
