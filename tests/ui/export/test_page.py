"""What the page's file holds, without a browser."""

import json
import re

import tutor
from tests.helpers import with_moves
from tests.ui.export.games import HOSTILE, LESSON, long_game, saying
from tutor.rules import COLUMNS, DECK, to_column, to_foundation
from tutor.rules.referee import refusal
from tutor.text import Voice
from tutor.ui.export import page
from tutor.ui.export.encoding import move_code
from tutor.ui.export.page_data import page_data
from tutor.ui.web.encoding import card_code


def size_of(text):
    return len(page(tutor.loads(text), Voice("en")).encode())


def test_a_game_of_150_moves_with_commentary_and_questions_stays_under_300_kb():
    say = "The 8♦ goes on the 9♣ and that turns up a card in the column that hides the most. " * 3
    assert size_of(long_game(150, say, ask_every=3)) < 300_000


def test_the_size_grows_linearly():
    empty, short, long = (size_of(long_game(length, "Words.", ask_every=10)) for length in (1, 150, 1500))
    assert long - empty < 11 * (short - empty)


def test_cards_that_never_turn_up_leave_no_trace():
    text = with_moves("[AH to F, draw]")
    other = text.replace("2C JS QD", "JS 2C xx").replace("AC 9D KH", "KH AC")
    assert other != text
    assert page(tutor.loads(text), Voice("en")) == page(tutor.loads(other), Voice("en"))


def test_text_cannot_leave_the_data():
    html = page(tutor.loads(saying(HOSTILE)), Voice("en"))
    assert html.count("</script>") == 2
    assert "<img" not in html
    data = re.search(r'type="application/json">(.*?)</script>', html)[1]
    assert "<" not in data
    assert json.loads(data)["title"]["en"] == HOSTILE


def test_the_page_has_a_word_for_everything_it_says():
    html = page(tutor.loads(LESSON), Voice("de"))
    keys = set(re.findall(r'(?:say\(|phrase\(|data-word=|data-label=)"([a-z-]+)"', html))
    assert len(keys) > 40
    assert keys <= page_data(tutor.loads(LESSON), "de")["words"]["de"].keys()


def test_the_replies_at_a_question_are_the_referees():
    game = tutor.loads(long_game(80, ask_every=8))
    data = page_data(game, "en")
    asked = [stop for stop in data["stops"] if "question" in stop]
    assert len(asked) == 10
    for stop in asked:
        table, replies = game.table(stop["n"]), stop["question"]["replies"]["cards"]
        assert {card_code(m.card) for m in table.legal_moves() if not m.turns_stock} <= replies.keys()
        for card in DECK:
            moves = [to_foundation(card), *(to_column(card, column) for column in COLUMNS)]
            for move, reply in zip(moves, replies.get(card_code(card), ""), strict=False):
                assert _worded(data["reasons"][ord(reply) - ord("0")], move) == _said(refusal(table, move))


def _said(reason):
    return reason and Voice("de", "symbols").word(reason)


def _worded(reason, move):
    if reason is None:
        return None
    text = "".join(run[index % 2 :] for index, run in enumerate(reason["de"][0]))
    return text.format(card=_said(move.card), column=move.column)


def test_any_empty_column_answers_a_question(sample):
    question = next(s for s in page_data(sample, "en")["stops"] if s["link"] == "17")["question"]
    king = sample.moves[17].card
    assert {move: answer["verdict"] for move, answer in question["answers"].items() if "stop" in answer} == {
        move_code(to_column(king, column)): "right" for column in (1, 5)
    }


def test_a_text_in_a_third_language_is_kept_with_its_language():
    data = page_data(tutor.loads(with_moves("- say: {fr: Bonjour, it: Ciao}")), "en")
    assert data["texts"] == [{"fr": [["Bonjour"]], "it": [["Ciao"]]}]
