import pytest

import tutor
from tests.helpers import with_moves
from tutor.play.cursor import Cursor

BRANCHING = with_moves(
    """
    - say: opening
    - move: AH to F
      variations:
        - moves:
            - say: before
            - move: 8D to 3
              variations:
                - moves: [draw]
            - 7C to 3
    - say: after
    - 2H to F
    """
)


@pytest.fixture
def cursor():
    return Cursor(tutor.loads(BRANCHING))


def line(cursor):
    return list(map(str, cursor.line))


def said(cursor):
    return [str(step.say) for step in cursor.here.steps if step.say]


def test_each_step_forward_is_one_move_with_its_notes(cursor):
    assert (said(cursor), cursor.back()) == (["opening"], False)
    assert cursor.forward()
    assert (line(cursor), said(cursor)) == (["AH to F"], ["after"])
    assert [cursor.forward(), cursor.forward()] == [True, False]
    assert cursor.table == cursor.game.table()


def test_nested_variations_are_entered_and_left(cursor):
    cursor.go(1)
    (variation,) = cursor.variations
    cursor.jump(variation)
    assert (line(cursor), said(cursor)) == (["8D to 3"], ["before"])
    cursor.jump(cursor.variations[0])
    assert line(cursor) == ["draw"]
    assert cursor.leave()
    assert cursor.forward()
    assert line(cursor) == ["8D to 3", "7C to 3"]
    assert [cursor.leave(), cursor.leave()] == [True, False]
    assert line(cursor) == ["AH to F"]


@pytest.mark.parametrize(("move", "scripted"), [("ah", True), ("8d on 9c", True), ("3d 1", False)])
def test_a_typed_move_follows_the_script_where_it_can(cursor, move, scripted):
    cursor.play(move, bare=True)
    assert (cursor.here.scripted, cursor.here.number) == (scripted, 1)


def test_undo_redo_and_return_off_the_script(cursor):
    cursor.go(1)
    cursor.play("draw")
    cursor.play("draw")
    assert [cursor.back(), cursor.back(), cursor.redo(), cursor.forward(), cursor.redo()] == [True] * 4 + [
        False
    ]
    assert line(cursor) == ["AH to F", "draw", "draw"]
    assert cursor.leave()
    assert cursor.here is cursor.main[1]


def test_a_refused_move_changes_nothing(cursor):
    with pytest.raises(tutor.IllegalMove):
        cursor.play("8D to 1")
    assert cursor.here is cursor.main[0]
