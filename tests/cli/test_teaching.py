"""A teacher's own course, the engine's drafts, and commentary in any language."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

import tutor
from tests.playing import ONE_CHANCE
from tests.search.samples import compiled_only
from tutor.cli.launch import home_menu

FRENCH = """\
title: {en: Aces, de: Asse, fr: Les as}
deal: {number: 24}
moves:
  - move: AC up
    say: {en: Aces go up., de: Asse gehen hoch., fr: Les as montent.}
"""
WASTEFUL = "rules: {draw: 1, passes: 1}\ndeal: {number: 3}\nmoves:\n" + "  - draw\n" * 4


@pytest.fixture(autouse=True)
def _here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, "utf-8")
    return name


def read(name):
    return Path(name).read_text("utf-8")


def lesson(title):
    return f"title: {title}\ndeal: {{number: 24}}\nmoves: [{{move: AC up, ask: Well}}]\n"


@pytest.fixture
def _club():
    for name, text in {"1-a.yaml": lesson("One"), "2-b.yaml": "deal: [", "10-c.YML": lesson("Ten")}.items():
        write(f"club/{name}", text)
    write("club/1-a.recovered.yaml", lesson("Unsaved"))


def names(run):
    return [each["name"] for each in json.loads(run("list", "club", "--json").stdout)]


@pytest.mark.usefixtures("_club")
class TestCourse:
    def test_the_order_is_by_name_and_a_faulty_lesson_is_named(self, run):
        listed = run("list", "club")
        assert (names(run), listed.exit_code, "2-b.yaml:" in listed.stderr) == (["1-a", "10-c"], 0, True)
        assert run("check", "club").exit_code == 1

    def test_its_file_gives_the_order_and_its_faults_block_nothing(self, run):
        write("club/course.yaml", "title: Club\nlessons: [10-c, 1-a.yaml, 1-aa, 1-a]\nsumary: x")
        assert names(run) == ["10-c", "1-a"]
        problems = json.loads(run("check", "club/course.yaml", "--json").stdout)["problems"]
        assert [(each["line"], each["message"].split()[-1]) for each in problems][:2] == [
            (2, "1-a?"),
            (2, "twice"),
        ]
        assert "Club" in run("play", "club", stdin="q\n").stdout

    def test_a_game_called_course_stays_a_game(self, run):
        write("club/course.yaml", lesson("Golf"))
        assert (names(run), run("check", "club/course.yaml").exit_code) == (["1-a", "10-c", "course"], 0)

    def test_it_has_ticks_scores_and_a_next_lesson_past_the_faulty_one(self, run):
        played = run("play", "club", stdin="2\nquiz 1\nac\nonward\n").stdout
        assert ("2-b.yaml:" in played, "Next in the course: Ten" in played) == (True, True)
        assert "1. One (Quiz 1/1, done)" in run("play", "club", stdin="q\n").stdout

    def test_once_opened_it_is_on_the_home_screen_until_it_is_gone(self, run):
        run("play", "club", stdin="1\nac\n")
        assert "15. club (1 of 3 done)" in run("--plain", stdin="q\n").stdout
        assert "3. Ten" in run("--plain", stdin="15\nq\n").stdout
        Path("club").rename("moved")
        assert home_menu().other_courses() == []

    @pytest.mark.parametrize("command", ["list club", "play club", "check club", "export club -o site"])
    def test_two_files_with_one_name_are_a_fault(self, run, command):
        write("club/1-a.yml", lesson("Twin"))
        said = " ".join(run(*command.split(), stdin="1\nq\n").output.split())
        assert "1-a.yml:1:1: this file and 1-a.yaml are both the lesson 1-a" in said

    @pytest.mark.parametrize(("file", "listed"), [("lec\u0327on", "leçon"), ("leçon", "lec\u0327on")])
    def test_an_accent_is_the_same_however_it_is_composed(self, run, file, listed):
        write(f"club/{file}.yaml", lesson("Un"))
        write("club/course.yaml", f"lessons: [{listed}]")
        assert names(run) == ["leçon"]

    @pytest.mark.parametrize("command", ["list", "play"])
    def test_an_empty_folder_is_none(self, run, command):
        Path("empty").mkdir()
        assert (run(command, "empty").exit_code, run("list", "nowhere").exit_code) == (1, 1)


@compiled_only
@pytest.mark.parametrize(("deal", "rules"), [(24, "--draw 1"), (19, "--draw 3 --passes 3")])
def test_a_deal_becomes_a_sound_lesson_and_the_same_one_again(run, deal, rules):
    run("new", "l.yaml", "--deal", deal, *rules.split())
    assert run("annotate", "l.yaml", "-o", "l.yaml").exit_code == 0
    first, game = read("l.yaml"), tutor.load("l.yaml")
    assert json.loads(run("check", "--strict", "l.yaml", "--json").stdout) == {"ok": True, "problems": []}
    assert not any(judged.mark for judged in tutor.review(game).moves)
    steps = game.main.steps
    assert all(step.variations and step.say for step in steps if step.ask)
    assert sum(bool(step.section) for step in steps) > 2
    assert max(Counter(str(step.say) for step in steps if step.say).values()) == 1
    assert sum(bool(step.say) for step in steps if step.move and step.move.turns_stock and not step.ask) <= 2
    assert game.table().won or "no longer be won" in str(steps[-1].say)
    run("annotate", "l.yaml", "-o", "l.yaml")
    assert read("l.yaml") == first


@compiled_only
def test_a_lesson_has_a_theme_and_says_that_it_is_lost_and_what_has_changed(run):
    run("new", "l.yaml", "--deal", 31)
    assert "The hints lose this deal" in run("annotate", "l.yaml", "-o", "l.yaml").stderr
    game = tutor.load("l.yaml")
    said = [str(step.say) for step in game.main.steps]
    assert (str(game.title), "at move 40" in str(game.summary)) == ("It fits, but leave it", True)
    assert ("To take away: " in said[-1], "At move 40, 5♣ to 3 was wrong" in said[62]) == (True, True)


@compiled_only
def test_an_excerpt_keeps_to_its_topic_and_spares_its_game(run):
    run("new", "l.yaml", "--deal", 19, "--draw", 3, "--passes", 3)
    whole, options = read("l.yaml"), ["--topic", "passes", "--moves", 12]
    assert (run("annotate", "l.yaml", "-o", "l.yaml", *options).exit_code, read("l.yaml")) == (1, whole)
    assert run("annotate", "l.yaml", "-o", "e.yaml", *options).exit_code == 0
    game = tutor.load("e.yaml")
    assert (str(game.title), 9 <= len(game.moves) <= 15, tutor.check(game)) == ("Now or never", True, [])
    assert (game.start.turned_up > 0, any(step.ask for step in game.main.steps)) == (True, True)
    absent = run("annotate", "l.yaml", "-o", "x.yaml", "--topic", "take-back")
    assert (absent.exit_code, "passes" in absent.stderr, Path("x.yaml").exists()) == (1, True, False)


def test_a_weak_move_is_criticised_where_it_stands_and_the_loss_explained(run):
    run("annotate", write("l.yaml", ONE_CHANCE + "moves: [draw, draw]"), "-o", "l.yaml")
    _, weak, ending = tutor.load("l.yaml").main.steps
    assert (bool(weak.mark), "A♠" in str(weak.say), str(*weak.variations[0].moves[:1])) == (
        True,
        True,
        "AS to F",
    )
    assert "no longer be won" in str(ending.say)


def test_a_draft_stops_at_a_waste_card_that_nobody_named(run):
    columns = ", ".join(["empty"] * 7)
    text = f"deal: {{columns: [{columns}], foundations: KC KD JH QS, waste: xx xx KS, stock: 0}}"
    assert run("annotate", write("l.yaml", text), "-o", "l.yaml").exit_code == 0
    assert "not known" in str(tutor.load("l.yaml").main.steps[-1].say)


def test_what_the_author_has_changed_is_theirs(run):
    text = "deal: {columns: [/ KS QH, KC, QS, KH, JH / JS, empty, empty], foundations: KD QC 10H 10S}\n"
    run("annotate", write("l.yaml", text), "-o", "l.yaml")
    write(
        "l.yaml",
        read("l.yaml").replace("The finish", "Mopping up").replace("  - JH to F", "  - JH to F: Mine."),
    )
    for _ in range(2):
        assert run("annotate", "l.yaml", "-o", "l.yaml", "--lang", "de").exit_code == 0
    game = tutor.load("l.yaml")
    assert (str(game.main.steps[0].section), "Mine." in read("l.yaml"), game.table().won) == (
        "Mopping up",
        True,
        True,
    )
    assert [lang for lang, _ in game.main.steps[0].say.versions] == ["en", "de"]
    assert untranslated("l.yaml") == ["section: Mopping up", "- JH to F: Mine."]


def untranslated(name):
    lines = read(name).splitlines()
    return [lines[each.span.line - 1].strip() for each in tutor.check(name) if "lacks" in str(each)]


SHORT = "deal: {columns: [/ KS QH, KC, QS, KH, JH / JS, empty, empty], foundations: KD QC 10H 10S}\n"


def test_drafts_are_held_to_the_authors_languages_as_far_as_the_engine_speaks_them(run):
    run("annotate", write("fr.yaml", "language: fr\ntitle: Fin\n" + SHORT), "-o", "fr.yaml")
    assert untranslated("fr.yaml") == []
    run("annotate", write("l.yaml", "title: End\nsummary: S\n" + SHORT), "-o", "l.yaml")
    write("l.yaml", read("l.yaml").replace("title: End", "title: {en: End, de: Ende}"))
    assert untranslated("l.yaml")[:2] == ["summary: S", "section: The finish"]


def with_comments(text):
    """A numbered comment above each step, and behind each line of the moves that is no prose."""
    head, moves, steps = text.partition("\nmoves:\n")
    lines = []
    for n, line in enumerate(steps.splitlines()):
        if line.lstrip().startswith("- "):
            lines.append(f"{line[: line.index('-')]}# above {n}.")
        is_key = re.match(
            r" *(- \w+( to \w)?$|(- )?(moves?|mark|drafted|highlight|variations):|say: >-)", line
        )
        lines.append(f"{line}  # behind {n}." if is_key else line)
    return head + moves + "\n".join(lines) + "\n"


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("annotate", SHORT),
        ("solve", SHORT),
        ("annotate", ONE_CHANCE + "moves: [draw, draw]"),
        ("review", ONE_CHANCE + "moves: [draw, draw]"),
    ],
)
def test_a_second_run_keeps_every_comment_in_its_order(run, command, text):
    run(command, write("l.yaml", text), "-o", "l.yaml")
    write("l.yaml", with_comments(read("l.yaml")))
    comments, moves = re.findall("#.*", read("l.yaml")), tutor.load("l.yaml").moves
    assert len(comments) > 5
    for _ in range(2):
        assert run(command, "l.yaml", "-o", "l.yaml").exit_code == 0
        assert (re.findall("#.*", read("l.yaml")), tutor.load("l.yaml").moves) == (comments, moves)
        assert tutor.check("l.yaml") == []


def test_a_comment_stays_at_its_move(run):
    run("annotate", write("l.yaml", SHORT), "-o", "l.yaml")
    commented = "  # Ask the class.\n  - JH to F\n"
    write("l.yaml", read("l.yaml").replace("  - JH to F\n", commented))
    run("annotate", "l.yaml", "-o", "l.yaml", "--lang", "de")
    assert (commented in read("l.yaml"), tutor.load("l.yaml").table().won) == (True, True)


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("annotate", SHORT + "moves: [JS to F]"),
        ("solve", SHORT + "moves: [JS to F: Mine]  # note"),
        ("annotate", SHORT + "moves: [JS to F, {move: JH to F,  # note\n  say: Mine}]"),
        ("solve --at 0", SHORT + "moves:\n- {move: JS to 1, say: Mine}  # note"),
        ("review", ONE_CHANCE + "moves: [  # note\n  draw,  # note\n  {move: draw, say: Mine}\n  # note\n ]"),
        ("annotate", "--- {" + SHORT.strip() + ', "moves": [{"JS to F":"Mine"}]}'),
    ],
)
def test_drafts_are_written_in_block_style(run, command, text):
    assert run(*command.split(), write("l.yaml", text), "-o", "l.yaml").exit_code == 0
    written = read("l.yaml")
    assert ("drafted:" in written, max(map(len, written.splitlines())) <= 100) == (True, True)
    assert [written.count(own) for own in ("Mine", "# note")] == [
        text.count(own) for own in ("Mine", "# note")
    ]
    assert tutor.check("l.yaml") == []


@compiled_only
def test_a_second_review_replaces_the_first(run):
    run("review", write("l.yaml", WASTEFUL), "-o", "l.yaml")
    assert "drafted:" in read("l.yaml")
    write("l.yaml", read("l.yaml").replace("passes: 1", "passes: unlimited"))
    run("review", "l.yaml", "-o", "l.yaml")
    run("review", write("fresh.yaml", WASTEFUL.replace("passes: 1", "passes: unlimited")), "-o", "fresh.yaml")
    again, fresh = (run("show", name, "--all").stdout.partition("\n")[2] for name in ("l.yaml", "fresh.yaml"))
    assert again == fresh


def test_a_second_win_replaces_the_first_in_the_readers_language(run, monkeypatch):
    write("l.yaml", "deal: {columns: [/ KS QH, KC, QS, KH, empty, empty, empty], foundations: KD QC JH JS}\n")
    run("solve", "l.yaml", "-o", "l.yaml")
    write("l.yaml", read("l.yaml") + "summary: Ein kurzes Spiel.\n")
    monkeypatch.setenv("LANGUAGE", "de")
    run("solve", "l.yaml", "-o", "l.yaml")
    game = tutor.load("l.yaml")
    assert ({lang for text in game.texts() for lang, _ in text.versions}, game.table().won) == ({"de"}, True)


def test_a_mark_that_the_engine_doubts_gets_a_note_and_still_passes(run):
    checked = run("check", "--strict", write("l.yaml", "deal: {number: 24}\nmoves: ['AC up??']"))
    assert (checked.exit_code, "note: the engine does not take AC to F" in checked.stdout) == (0, True)


@pytest.mark.parametrize(
    ("options", "locale", "typed", "shown"),
    [
        (["--lang", "fr"], "de", "", "Les as montent"),
        ([], "fr_CA.UTF-8", "", "Les as montent"),
        ([], "it:de", "", "Asse gehen hoch"),
        (["--lang", "it"], "de", "", "Aces go up"),
        ([], "de", "language\n", "Les as montent"),
    ],
)
def test_commentary_in_a_third_language(run, monkeypatch, options, locale, typed, shown):
    monkeypatch.setenv("LANGUAGE", locale)
    last = run("play", write("l.yaml", FRENCH), "--at", "1", *options, stdin=typed).stdout.rpartition("A♣")[2]
    assert (shown in last, "help" in last) == (True, "Asse" not in shown)


def test_exports_keep_a_third_language(run):
    write("l.yaml", FRENCH)
    for name, lang in (("fr.html", "fr"), ("en.html", "en"), ("fr.md", "fr")):
        run("export", "l.yaml", "-o", name, "--lang", lang)
        assert "Les as montent" in read(name)
    assert ('<html lang="fr">' in read("fr.html"), '<html lang="en">' in read("en.html")) == (True, True)


def test_show_all_gives_the_whole_game(run):
    write(
        "l.yaml",
        "title: T\ndeal: {number: 24}\nmoves: [{section: S, move: AC up!, ask: Well, highlight: 9S}]",
    )
    whole = json.loads(run("show", "l.yaml", "--all", "--json").stdout)
    step = {key: whole["all"][1][key] for key in ("section", "mark", "ask", "highlight")}
    assert (whole["title"], whole["rules"]) == ("T", tutor.Rules()._asdict())
    assert step == {"section": "S", "mark": "good", "ask": "Well", "highlight": ["9S"]}
    assert "Question: Well" in run("show", "l.yaml", "--all").stdout


def test_highlights_in_words_and_only_of_what_is_in_sight(run):
    write("l.yaml", "deal: {number: 24}\nmoves: [{move: AC up, highlight: [KH, 4, stock, 6S to 5]}]")
    words = "king of hearts in column 7, column 4, the stock and the move six of spades to column 5."
    assert words in run("--screen-reader", "show", "l.yaml").stdout
    assert "<K♥>" in run("show", "l.yaml").stdout
    write("l.yaml", "deal: {number: 24}\nmoves: [{say: x, highlight: [9S]}]")
    assert ("not in sight" in run("check", "l.yaml").stdout, "9♠" in run("show", "l.yaml").stdout) == (
        True,
        False,
    )
    assert "nothing to point at" in run("check", write("l.yaml", read("l.yaml").replace("9S", "8"))).stdout


SLIP = """\
deal: {number: 24}
moves:
  - AC to F: An ace.
  - draw: A slip.
  - 6S to 5: Stays.
  - 8C to 2
  - 7D to 2: Needs the eight.
"""


@pytest.mark.parametrize(
    ("at", "typed", "moves", "said"),
    [
        (2, "remove", "AC to F, 6S to 5, 8C to 2, 7D to 2", ["An ace.", "Stays.", "Needs the eight."]),
        (4, "remove", "AC to F, draw, 6S to 5", ["An ace.", "A slip.", "Stays."]),
        (
            2,
            "replace 8c 2",
            "AC to F, 8C to 2, 6S to 5, 7D to 2",
            ["An ace.", "A slip.", "Stays.", "Needs the eight."],
        ),
        (
            0,
            "insert draw",
            "draw, AC to F, draw, 6S to 5, 8C to 2, 7D to 2",
            ["An ace.", "A slip.", "Stays.", "Needs the eight."],
        ),
    ],
)
def test_one_move_is_changed_and_the_later_ones_that_fit_stay(run, at, typed, moves, said):
    run("edit", write("l.yaml", SLIP), "--at", at, stdin=f"{typed}\nsave\n")
    game = tutor.load("l.yaml")
    assert (", ".join(map(str, game.moves)), [str(s.say) for s in game.main.steps if s.say]) == (moves, said)


def test_the_editor_shows_what_a_reader_would_not_see(run):
    typed = "ask Well\npin\nhighlight 9s, 6s 5\nback\nnext\nsave\n"
    shown = run("edit", write("l.yaml", SLIP), "--at", 1, stdin=typed).stdout.rpartition("An ace.")[2]
    assert ("Question: Well" in shown, "foundations: A♣" in shown or "foundations: AC" in shown) == (
        True,
        True,
    )
    assert "highlight: [9S, 6S to 5]" in read("l.yaml")


def test_translating_goes_from_text_to_text_with_the_original_in_sight(run):
    typed = "untranslated\nsay Un as.\nuntranslated\nsave\n"
    shown = run("edit", write("l.yaml", SLIP), "--lang", "fr", stdin=typed).stdout
    assert [line.split(": ")[1] for line in shown.splitlines() if line.startswith("To translate")] == [
        "An ace.",
        "A slip.",
    ]
    assert tutor.load("l.yaml").main.steps[0].say.versions == (("en", "An ace."), ("fr", "Un as."))


def test_a_draft_for_a_bad_move_says_why_it_is_bad(run):
    run("new", "l.yaml", "--from", "lost-game", "--at", "8")
    run("edit", "l.yaml", stdin="10s 5??\ndraft\nsave\n")
    said = str(tutor.load("l.yaml").main.steps[0].say)
    assert ("Better:" in said, "ready for a king" in said) == (True, False)
