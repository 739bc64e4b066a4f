"""Files that must be refused, with the place and the cause."""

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
        (with_moves('- say: "\\UFFFFFFFF"'), 12, "file.bad-escape"),
        (with_moves('- say: "C:\\games"'), 12, "file.bad-escape"),
        (with_moves('- say: "Aces\n- draw'), 12, "file.special-start"),
        (with_moves("- say: a\n  more\n- draw"), 13, "file.no-colon"),
        (with_moves('- say: a\n  "more"\n- draw'), 13, "file.no-colon"),
        (with_moves("[draw, , draw]"), 12, "file.brackets"),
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
        (with_moves("- AH to F\n  say: text"), 13, "file.bare-move"),
        (with_moves("- AH to F\n\n    - shows: 2H"), 14, "file.bare-move"),
        (with_moves("- move: AH to F\n    shows: 2H"), 13, "file.key-under-move"),
        (DEAL + "title: a\n  summary: b", 12, "file.key-under-move"),
        (with_moves("- AH to F\n  - draw"), 12, "file.step-under-move"),
        (with_moves("- AH to F\n  - draw: text"), 13, "file.step-under-move"),
        (with_moves("- say: a\n    b\n    ask: c"), 14, "file.indent"),
        (with_moves("- ziehen 6♥"), 12, "rules.needs-shows"),
        (with_moves("- ziehen 6♥: Text"), 12, "rules.needs-shows"),
        (with_moves("- A♥ hoch (2♥): Text"), 12, "rules.needs-shows"),
        (with_moves("- draw it: text"), 12, "rules.unreadable"),
        (with_moves("[draw, draw"), 12, "file.brackets"),
        ("deal: {up: 4S 8D 9C AH 7C 3D\n1H}", 1, "rules.unreadable-card"),
        (DEAL + "format: 0", 11, "file.bad-value"),
        (DEAL + "format: 1.1", 11, "file.newer-format"),
        (DEAL + "format:", 11, "file.no-value"),
        (DEAL + "draw: 3", 11, "file.misplaced-key"),
        (DEAL + "title: {en: a, en-GB: b}", 11, "file.language-twice"),
        (DEAL + "title: {en: a, b, c }", 11, "file.comma"),
        (DEAL + "title:\ta", 11, "file.tab"),
        (DEAL + "title: a\tb", 11, "file.tab"),
        (DEAL + "title: a\x85b", 11, "file.control"),
        (DEAL + "summary: >#\n  a", 11, "file.special-start"),
        (DEAL.replace("xx xx 9C", "## ## 9C"), 5, "deal.column-length"),
        (with_moves("- draw: 2.5"), 12, "file.short-number"),
        (with_moves("- draw: [6H, AC]"), 12, "file.short-cards"),
        (with_moves("- draw:\n    say: a"), 13, "file.key-under-move"),
        (with_moves("- move: draw\n  waste: 6H"), 13, "file.misplaced-key"),
        (with_moves("- expect: {illegal: [draw shows KS]}"), 12, "claim.legal"),
    ],
)
@pytest.mark.usefixtures("either_build")
def test_a_fault_has_its_line_and_cause(text, line, code):
    assert faults_of(text) == [(line, code)]
    assert problems_of(text)[0].word(Voice("de")).startswith(f"game.yaml:{line}:")


@pytest.mark.parametrize(
    ("wrong", "remedy", "right"),
    [
        ("- AH to F\n    shows: 2H", 'write "- move: AH to F", and put', "- move: AH to F\n  shows: 2H"),
        ("- ziehen A♣", 'write "ziehen shows A♣"', "- ziehen shows A♣"),
        (
            "- AH up\n- 5H on 6S",
            'named 6S; name the unknown card with "shows"',
            "- AH up shows 6S\n- 5H on 6S",
        ),
        ("- AH up\n- 5H to 4", 'name the unknown card with "shows"', "- AH up shows 6S\n- 5H to 4"),
        ("- AH up\n- 2H up", 'named 2H; name the unknown card with "shows"', "- AH up shows 2H\n- 2H up"),
    ],
)
def test_a_remedy_helps(wrong, remedy, right):
    deal = "deal: {up: 5H 8D 9C AH 7C 3D 10H}\n"
    assert remedy in str(problems_of(with_moves(wrong, deal))[-1])
    assert len(tutor.loads(with_moves(right, deal)).moves) == right.count("- ")


def test_a_fault_in_a_variation_has_the_table_of_its_own_step():
    text = with_moves("- move: draw\n  variations: [{moves: [AH up, 2H up]}]\n  expect: {won: no}\n- draw")
    game = tutor.loads(text)
    first, _, inner, last = game.main.walk()
    spans = inner.parsed.move_span, first.claims[0].span, last.parsed.move_span, game.parsed.root.span
    assert list(map(game.table_at, spans)) == [inner.before, first.after, last.before, None]


def test_all_faults_are_reported_at_once():
    moves = "- say: a: b\n- sya: c\n- say: d: e\n  expect: {waste: 6H}\n- 8D to 1"
    text = with_moves(moves, DEAL.replace("KH", "6H"))
    assert [line for line, _ in faults_of(text)] == [10, 12, 13, 14, 15, 16]
    assert str(problems_of(text)[0]).startswith("game.yaml:10:19: 6H is in the deal twice")


def test_a_deal_with_a_card_twice_never_reaches_the_solver(monkeypatch):
    monkeypatch.setattr("tutor.search.proof", lambda table: pytest.fail("the solver trusts its cards"))
    text = with_moves("- expect: {winnable: true, won: true}", NEARLY_WON.replace("KH", "6H"))
    assert [code for _, code in faults_of(text)] == ["deal.twice", "claim.not-won"]


def test_a_long_file_has_the_faults_of_a_short_one():
    text = with_moves("- say: a: b\n" * 40 + "- say:\ttab\n- 8D to 1")
    short = faults_of(text)
    assert short == [
        *((line, "file.colon") for line in range(12, 52)),
        (52, "file.tab"),
        (53, "file.illegal"),
    ]
    assert faults_of(text + "# a comment\n" * 20_000) == short


@pytest.mark.parametrize(("step", "most"), [("- sya: a\n", 500), ("- say: a: b\n", 100)])
def test_a_flood_of_errors_is_cut_short_and_says_so(step, most):
    faults = faults_of(with_moves(step * 600))
    assert (len(faults), faults[-1][1]) == (most + 1, "file.too-many-errors")


def test_a_long_file_is_parsed_again_only_a_few_times():
    faults = faults_of("#" * 1_500_000 + "\n" + with_moves("- say: a: b\n" * 50))
    assert [code for _, code in faults] == ["file.colon"] * 3 + ["file.too-many-errors"]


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
    assert faults_of(with_moves("[" + "draw, " * 20_001 + "]")) == [(12, "file.too-many-steps")]
    assert faults_of(with_moves("- say: a\n" * 20_000)) == []
    with pytest.raises(tutor.GameError, match="2 MB"):
        Source.decode("big", b"#" * 2_000_001)


@pytest.mark.parametrize(
    ("name", "why"), [("sampel", 'did you mean "sample"'), (".", "folder"), ("a\0b", "no such file")]
)
def test_files_that_cannot_be_opened(name, why):
    with pytest.raises(tutor.GameError, match=why):
        tutor.load(name)


def test_a_file_goes_before_the_bundled_game_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sample").write_text(DEAL)
    assert read_source("sample").text == DEAL
