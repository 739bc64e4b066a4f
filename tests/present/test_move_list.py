import pytest

import tutor
from tests.playing import ONE_CHANCE, do, own_game, sitting
from tutor.present.move_list import listing, move_row
from tutor.rules.notation import cards_in_prose
from tutor.script import bundled_course
from tutor.text import Voice


def rows(session):
    return [move_row(row, session, Voice()).text.strip() for row in listing(session, ("en",)).rows]


@pytest.mark.parametrize("name", bundled_course().lessons)
def test_no_row_names_a_card_that_is_still_hidden(name):
    session = sitting(tutor.load(name))
    for stop in session.cursor.main[:40:3]:
        session.cursor.jump(stop)
        named = {card for row in rows(session) for _, _, card in cards_in_prose(row)}
        assert named <= set(stop.table.view().cards())


def test_moves_ahead_are_listed_as_far_as_a_new_card(sample):
    assert [row for row in rows(sitting(sample)) if row[0].isdigit()][:2] == ["1. ...", "2. ..."]
    session = own_game(ONE_CHANCE)
    do(session, "draw", "as up", "draw", "start")
    assert rows(session) == ["1. draw", "2. ...", "3. ..."]
    do(session, "next")
    assert rows(session) == ["1. draw", "2. AS to F", "3. draw"]
    assert listing(session, ("en",)).current == 0


def test_a_retry_keeps_the_better_move_back():
    session = sitting(ONE_CHANCE + "moves: [draw, {move: draw, variations: [{moves: [AS up]}]}]")
    do(session, "end")
    assert "2. AS to F" in rows(session)
    do(session, "retry")
    assert (rows(session), do(session, "var")) == (["1. draw"], ["no-variation"])
