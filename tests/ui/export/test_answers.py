"""The page judges, hides and asks as the terminal does."""

import pytest

import tutor
from tests.playing import codes, sitting, told
from tests.ui.export.games import LESSON
from tests.ui.reader import END, ESCAPE, FOUNDATIONS, RIGHT, STOCK, card, column
from tutor.study.presenter.move_list import listing, move_row
from tutor.text import Voice
from tutor.ui.export.encoding import move_code
from tutor.ui.export.page_data import page_data
from tutor.ui.export.puzzles import is_puzzle


@pytest.fixture(scope="module")
def puzzle():
    return tutor.load("puzzle-1")


def test_each_legal_answer_gets_the_verdict_of_the_quiz(sample):
    seen = set()
    for stop in page_data(sample, "en")["stops"]:
        if "question" not in stop:
            continue
        verdicts = {}
        for move in sample.table(stop["n"]).legal_moves():
            session = sitting(sample, quiz=True)
            session.cursor.go(stop["n"])
            code = codes(told(session, str(move)))[0]
            verdicts[move_code(move)] = code.removeprefix("player.").removesuffix("-column")
        assert {move: answer["verdict"] for move, answer in stop["question"]["answers"].items()} == verdicts
        seen.update(verdicts.values())
    assert seen >= {"right", "refutation", "harmless", "not-it"}


@pytest.mark.parametrize("lang", ["en", "de"])
def test_an_unforeseen_answer_is_told_in_the_words_of_the_quiz(visit, sample, lang):
    voice, verdicts = Voice(lang, "symbols"), set()
    for stop in page_data(sample, "en")["stops"]:
        answers = stop.get("question", {}).get("answers", {})
        for move in sample.table(stop["n"]).legal_moves() if answers else ():
            verdict = answers[move_code(move)]["verdict"]
            if verdict in verdicts or verdict not in ("harmless", "not-it"):
                continue
            verdicts.add(verdict)
            reader = visit(sample, f"#{stop['n']}/{lang}")
            reader.play(move)
            words = voice.say(f"player.{verdict}", move=move)
            if verdict == "not-it":
                words += " " + voice.say("advice.why-secret", move=move)
            assert reader.text("#reply").lower().startswith(words.lower())
    assert len(verdicts) == 2


@pytest.mark.parametrize("name", ["sample", "draw-three", "puzzle-1"])
def test_the_list_tells_the_moves_and_headings_that_the_terminal_tells(visit, name):
    game = tutor.load(name)
    session = sitting(game, quiz=is_puzzle(game))
    reader = visit(game)
    for at in range(0, min(len(game.moves), 24), 2):
        session.cursor.go(at)
        reader.run(f"location.hash = '{at}'")
        reader.settle()
        rows = [move_row(row, session, Voice("en", "symbols")) for row in listing(session, ("en",)).rows]
        expected = ["".join(row.text.split()) for row in rows if not row.text.endswith("...")]
        shown = reader.each("#moves a", "e.checkVisibility() && !e.matches('.secret') ? e.innerText : ''")
        found = [
            "".join(text.replace("\ufe0e", "").split()) for text in shown if text not in ("", "The start")
        ]
        assert sorted(found) == sorted(expected)


def test_a_puzzle_is_played_through(visit, puzzle):
    reader = visit(puzzle)
    reader.drag(card("6S"), FOUNDATIONS)
    assert reader.text(".verdict") == "Right!"
    reader.drag(card("8D"), FOUNDATIONS)
    reader.click("#notes .primary")
    reader.drag(card("JC"), column(6))
    reader.drag(card("QD"), column(1))
    assert (reader.text(".verdict"), reader.link) == ("Right!", "#5")
    reader.tap(card("9H"), FOUNDATIONS)
    reader.wait_for_link("#8")  # by itself, as far as the next commentary
    reader.driver.refresh()
    reader.press(END)
    assert reader.text(".verdict") == "The game is won. Solved!"


def test_a_puzzle_asks_again_after_its_first_answer(visit):
    reader = visit(tutor.load("puzzle-4"))
    reader.click(STOCK)
    reader.press(END)
    assert (reader.link, reader.text("#ask")[:20]) == ("#1", "Question: 6♦ will ne")


def test_no_step_gives_a_puzzle_away(visit, puzzle):
    reader = visit(puzzle)
    reader.press(RIGHT, END, "v")
    reader.click('#moves .move[data-stop="2"]')
    assert reader.text("#count") == "0 / 28"
    assert reader.text("#reply") == "The puzzle goes on once this question is answered."
    for link in ("#3", "#4", "#28"):
        reader.click("#solve")
        reader.press(END)
        assert reader.link == link
    assert "does not count as solved" in reader.text(".verdict")


def test_a_puzzle_is_known_by_its_course(tmp_path):
    for name in ("one", "two"):
        (tmp_path / f"{name}.yaml").write_text(LESSON)
    (tmp_path / "course.yaml").write_text("puzzles: [two]")
    games = [tmp_path / "one.yaml", tmp_path / "two.yaml", "sample", "puzzle-2"]
    assert [is_puzzle(tutor.load(game)) for game in games] == [False, True, False, True]


@pytest.mark.parametrize(("steps", "link"), [("", "#v1-1"), (RIGHT, "#v1-2"), (RIGHT + "v", "#v1-2")])
def test_a_wrong_answers_line_leads_back_to_its_question_after_a_reload(visit, steps, link):
    reader = visit(LESSON)
    reader.click(STOCK)
    reader.press(*steps, "x")
    reader.driver.refresh()
    assert (reader.link, reader.text("#notes .chip")) == (link, "Back to the question")
    assert reader.text('#moves .move[data-stop="1"]') == "1. your move"
    reader.press(ESCAPE)
    assert reader.link == "#0"


def test_so_does_the_games_own_move_where_that_is_the_wrong_answer(visit, sample):
    reader = visit(sample, "#10")
    reader.click(STOCK)
    reader.driver.refresh()
    assert (reader.link, reader.text("#notes .chip")) == ("#11", "Back to the question")
    assert reader.text('#moves [data-stop="v1-11"]') == ""
    reader.press(RIGHT)
    assert reader.link == "#10"


def test_so_does_a_link_into_that_line_and_a_step_past_its_end(visit, puzzle):
    reader = visit(puzzle, "#v1-2")
    assert reader.text("#notes .chip") == "Back to the question"
    reader.press(RIGHT)
    assert reader.link == "#0"
