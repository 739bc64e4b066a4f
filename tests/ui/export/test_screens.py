"""What is in sight, on screens of each shape and on paper."""

import pytest

import tutor
from tests.ui.export.games import LESSON
from tests.ui.reader import END, RIGHT, card, column

SMALL, ON_ITS_SIDE, LAPTOP = (375, 553), (740, 340), (1366, 625)
SCREENS = [SMALL, (390, 720), (553, 375), ON_ITS_SIDE, LAPTOP]


@pytest.fixture(scope="module")
def rules():
    return tutor.load("rules")


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 0.5 and down > 0.5


@pytest.mark.parametrize("size", SCREENS)
def test_table_and_text_are_in_sight_together_at_every_move(visit, rules, size):
    reader = visit(rules, "#0/de", size=size)
    parts = ("#table", "#text", "#controls")
    for _ in range(len(rules.moves) + 1):
        assert reader.each("html", "[e.scrollWidth, e.scrollHeight]") == [list(size)]
        table, text, controls, notes, question = reader.boxes(*parts, "#notes", "#question")
        assert text["height"] > 150
        assert not any((overlap(table, text), overlap(text, controls), overlap(notes, question)))
        assert max(reader.each("#board .card", "e.getBoundingClientRect().bottom")) <= table["bottom"]
        reader.press(RIGHT)
    assert reader.link == "#15/de"


@pytest.mark.parametrize("size", [SMALL, LAPTOP])
def test_a_long_text_says_that_it_goes_on_and_can_be_read_to_its_end(visit, sample, size):
    reader = visit(sample, "#19", size=size)
    assert reader.text("#more") == "Read on"
    for _ in range(12):
        if reader.text("#more"):
            reader.click("#read-on")
            reader.settle()
    assert reader.text("#more") == ""
    assert reader.is_in_the_text("#notes .ways")


def test_a_question_out_of_sight_is_announced_and_comes_up_with_its_reply(visit, rules):
    reader = visit(rules, size=SMALL)
    assert reader.text("#more") == "Read on to the question"
    reader.drag(card("2D"), column(3))
    assert reader.text("#reply").startswith("Not allowed")
    assert reader.is_in_the_text("#question")


def test_the_next_move_opens_at_the_top_of_its_text(visit, rules):
    reader = visit(rules, size=ON_ITS_SIDE)
    reader.click("#read-on")
    assert not reader.is_in_the_text("#notes h2")
    reader.click("#next")
    assert reader.is_in_the_text("#notes h2")
    assert reader.each("#text", "e.scrollTop") == [0]


@pytest.mark.parametrize(("link", "arrows"), [("#3", 1), ("#9", 1), ("#15", 0)])
def test_trying_an_illegal_move_shows_without_motion_even_if_the_card_is_covered(visit, rules, link, arrows):
    reader = visit(rules, link, size=SMALL)
    table = reader.box("#board")
    reader.run("document.querySelector('.refused button').click()")
    assert reader.text(".tried") == "Refused: nothing moves."
    assert reader.is_in_the_text(".tried")
    assert len(reader.each(".arrow", "1")) == arrows
    assert len(reader.each('.frame[data-mark="target"]', "1")) == 1
    assert reader.box("#board") == table


@pytest.mark.parametrize("size", [SMALL, ON_ITS_SIDE, (553, 375)])
def test_no_words_are_too_small_to_read(visit, rules, size):
    sizes = visit(rules, "#1", size=size).each(
        "#study :is(p, span, button, h1, h2, .pass)", "parseFloat(getComputedStyle(e).fontSize)"
    )
    assert min(sizes) >= 11


@pytest.mark.parametrize("name", ["sample", "rules"])
def test_the_end_says_where_one_can_play_on(visit, name):
    reader = visit(tutor.load(name))
    reader.press(END)
    assert "To play on, or to go to another game, you need the program" in reader.text("#notes")


def test_the_letter_f_is_explained_where_it_stands(visit, sample):
    legend = "F stands for the foundation."
    reader = visit(sample, "#2")
    assert reader.text("#notes .legend") == reader.text("#moves .legend") == legend
    reader.press(RIGHT)
    assert reader.text("#notes .legend") == ""
    assert legend in reader.printed("#paper header")
    assert visit(sample, "#2/de").text(".legend") == ""


def test_the_help_opens_at_its_top(visit):
    reader = visit(LESSON, size=SMALL)
    reader.click("#help")
    assert reader.each("#keys", "[e.open, e.scrollTop, e.scrollHeight > e.clientHeight]") == [[True, 0, True]]


def test_a_link_to_no_move_says_so(visit):
    reader = visit(LESSON, "#99")
    assert "a move that this game does not have" in reader.text(".verdict")
    assert reader.link == "#0"


def test_the_page_opens_in_the_browsers_language_if_the_game_has_it(visit, sample):
    assert visit(sample, browser_language="fr,de-AT").text("#title") == "Das Beispielspiel"
    assert visit(sample, "#0/en", browser_language="de").text("#title") == "The sample game"
    assert visit(sample, lang="de", browser_language="fr").text("#title") == "Das Beispielspiel"
    english = LESSON.replace(", de: Zwei Sechsen", "")
    assert visit(english, browser_language="de").text("#notes h2") == "The start"


def test_the_language_option_goes_before_the_browser(visit, run, tmp_path):
    reader, path = visit(LESSON), tmp_path / "game.html"
    for options, title in (([], "Das Beispielspiel"), (["--lang", "en"], "The sample game")):
        run("export", "sample", "-o", path, *options)
        reader.open(path.as_uri(), browser_language="de")
        assert reader.text("#title") == title


def test_a_chosen_language_holds_for_the_next_lesson(visit, sample, rules):
    visit(sample).click("#languages [lang=de]")
    assert visit(rules).text("#title") == "Die Regeln"


def test_paper_has_each_diagram_once_and_each_question_before_its_answer(visit, sample):
    reader = visit(sample)
    text = reader.printed("#paper")
    captions = reader.each("#paper figcaption", "e.textContent")
    assert len(captions) == len(set(captions)) > 5
    assert text.count("Which move turns up a card?") == 1
    assert text.index("Which move turns up a card?") < text.index("11. draw")
