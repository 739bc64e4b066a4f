import re
from dataclasses import replace

import pytest

import tutor
from tests.coach.games import RULE_SETS, TRAP, coached
from tests.helpers import plain
from tutor.coach.advice import chance_in_words
from tutor.coach.comparison import why
from tutor.coach.reviews import Hindsight, Judged, Review
from tutor.present.advice import comparison_blocks, hint_blocks, review_blocks
from tutor.rules import DRAW
from tutor.text import Message, Voice
from tutor.ui.rich_text import draw_blocks

VOICE = Voice("en", "symbols")


@pytest.mark.parametrize(
    ("chance", "words"), [(0, "under 5%"), (0.03, "about 5%"), (0.62, "about 60%"), (0.98, "over 95%")]
)
def test_a_chance_is_rounded(chance, words):
    assert str(chance_in_words(chance)) == words


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_first_levels_keep_the_move_back(rules):
    for _, advice in coached(rules, 1, 0.0):
        if advice.move and not advice.lost:  # a lost game says what blocks it at every level
            idea, card = (
                plain(hint_blocks(advice, VOICE, level, Message("advice.author", move=DRAW)))
                for level in (1, 2)
            )
            assert not re.search("[0-9♣♦♥♠]|author", idea)
            assert re.findall(r"\w+[♣♦♥♠]", card) == ([VOICE.word(advice.card)] if advice.card else [])


def test_a_long_plan_is_cut_short_on_screen(sample):
    advice = tutor.hint(sample.table(10))
    lines = plain(hint_blocks(replace(advice, steps=advice.steps * 9), VOICE)).splitlines()
    assert [line[0] for line in lines[1:5]] == list("1234")
    assert lines[5].startswith("5 more steps follow")


def test_a_secret_comparison_says_what_goes_wrong_and_names_no_better_move():
    text = plain(comparison_blocks(why(tutor.loads(TRAP).table(), "draw"), VOICE, secret=True))
    assert text.startswith("Draw loses the game. That passes over 10♥")
    assert not re.search("[♣♦♥♠] to", text)


@pytest.mark.parametrize("moves", [1, 19, 100, 301, 2000])
@pytest.mark.parametrize("width", [40, 80])
def test_the_chart_fits_the_screen(moves, width):
    judged = tuple(Judged(n, DRAW, n / moves) for n in range(1, moves + 1))
    result = Review(0.0, judged, False, Hindsight(moves, last_winnable=moves))
    chart = draw_blocks(review_blocks(result, VOICE), VOICE, width).plain.split("\n\n")[0].splitlines()
    assert max(map(len, chart)) <= width
    assert chart[1].endswith("█")
    assert chart[-1].split()[0] == "0"


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_hint_teaches_nothing_twice_and_no_side_lesson_in_a_settled_game(rules):
    for _, advice in coached(rules, 1, 0.0):
        text = plain(hint_blocks(advice, VOICE))
        assert len(re.findall(r"column \d hides the most|\? That turns up a card in", text)) <= 1
        assert not ("\nAnd " in text and re.search("this way wins|no longer be won", text))
