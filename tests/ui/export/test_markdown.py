import html
import random
import re
import string

import pytest
from markdown_it import MarkdownIt

import tutor
from tests.helpers import DEAL
from tests.ui.export.games import HOSTILE, LESSON, saying
from tutor.text import Voice
from tutor.ui.markdown import escape, markdown

READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def test_each_section_starts_with_a_diagram_unless_the_last_one_shows_its_table(sample):
    sections = markdown(sample, Voice("en")).split("\n## ")[1:]
    assert len(sections) == sum(bool(step.section) for step in sample.main.steps)
    without = [part.split("\n")[0] for part in sections if not part.split("\n\n")[2].startswith("```text\n")]
    assert without == ["Aces first"]


def test_a_question_that_a_variation_answers_stands_before_the_games_move(sample):
    text = markdown(sample, Voice("en"))
    assert text.count("Which move turns up a card?") == 1
    assert text.index("Which move turns up a card?") < text.index("**11. draw")


def test_the_letter_f_is_explained_and_the_end_says_where_one_can_play_on(sample):
    english, german = (markdown(sample, Voice(lang)) for lang in ("en", "de"))
    assert english.index("*F stands for the foundation.*") < english.index(" to F")
    assert "F steht" not in german
    assert "To play on, or to go to another game, you need the program" in english


def test_a_diagram_shows_no_hidden_card():
    diagram = markdown(tutor.loads(DEAL), Voice("en"))
    assert sorted(re.findall(r"\w+[♣♦♥♠]", diagram)) == ["10♥", "3♦", "4♠", "7♣", "8♦", "9♣", "A♥"]


def test_moves_questions_refusals_and_nested_variations():
    text = markdown(tutor.loads(LESSON), Voice("en"))
    for line in (
        "# Two sixes",
        "by A teacher",
        "- 10♥ on Q♦ is illegal: 10♥ is red, like Q♦; column 6 takes a black jack.",
        "**Question:** Which move turns up a card?",
        "**1. 6♦ to 1** (shows 2♠) – The longer column first.",
        "Also right: 6♦ to 5.",
        "> **1. draw?** (shows 10♣ J♦ K♥) – The stock can wait.",
        "> > **2. 6♥ to 1** (shows K♣)",
        "*After move 3*",
    ):
        assert line in text.splitlines()


def test_german():
    text = markdown(tutor.loads(LESSON), Voice("de"))
    assert text.startswith("# Zwei Sechsen\n")
    assert "**2. ziehen** (zeigt 10♣ B♦ K♥)" in text


@pytest.mark.parametrize("text", [HOSTILE, "# no *heading* [a](b) ##", "1. one", "--- | ~~x~~ \\"])
def test_an_authors_text_stays_text_in_every_place(text):
    rendered = READER.render(markdown(tutor.loads(saying(text)), Voice("en")))
    assert set(re.findall(r"<([^ >/]+)", rendered)) == {"h1", "h2", "p", "em", "strong", "pre", "code"}
    assert html.unescape(rendered).count(text) == 6


def test_any_signs_come_out_as_they_went_in():
    rng = random.Random(1)
    pieces = [*string.punctuation, "a", "1", " ", "\n", "\n    ", "---", "===", "```", "1. ", "&lt;"]
    for _ in range(1000):
        lines = [line.strip() for line in "".join(rng.choices(pieces, k=8)).split("\n") if line.strip()]
        expected = "<br />\n".join(html.escape(line).replace("&#x27;", "'") for line in lines)
        assert READER.render(escape("\n".join(lines))) == f"<p>{expected}</p>\n"


@pytest.mark.parametrize(
    ("before", "address", "after"),
    [
        ("See ", "https://en.wikipedia.org/wiki/Klondike_(solitaire)", " for more."),
        ("(", "https://example.org/a_b#c", ")."),
        ("„", "http://example.org/~a*b?c=1&copy;d", "“"),
        ("Look !", "https://example.org/a_b;c", "!"),
        ("*", "www.example.org/a_(b)", ", too"),
    ],
)
def test_an_address_is_linked_whole(before, address, after):
    target = html.escape(address if "://" in address else f"http://{address}")
    link = f'<a href="{target}">{html.escape(address)}</a>'
    assert READER.render(escape(before + address + after)) == f"<p>{before}{link}{after}</p>\n"


def test_a_title_keeps_its_no_break_space():
    assert markdown(tutor.loads(f"title: Game\xa03\n{DEAL}"), Voice("en")).startswith("# Game\xa03\n")
