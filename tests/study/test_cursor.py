import pytest

import tutor
from tests.helpers import with_moves
from tutor.study import Cursor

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
def study():
    return Cursor(tutor.loads(BRANCHING))


def line(study):
    return list(map(str, study.line))


def said(study):
    return [str(step.say) for step in study.here.steps if step.say]


def test_each_step_forward_is_one_move_with_its_notes(study):
    assert (said(study), study.back()) == (["opening"], False)
    assert study.forward()
    assert (line(study), said(study)) == (["AH to F"], ["after"])
    assert [study.forward(), study.forward()] == [True, False]
    assert study.table == study.game.table()


def test_nested_variations_are_entered_and_left(study):
    study.go(1)
    (variation,) = study.variations
    study.jump(variation)
    assert (line(study), said(study)) == (["8D to 3"], ["before"])
    study.jump(study.variations[0])
    assert line(study) == ["draw"]
    assert study.leave()
    assert study.forward()
    assert line(study) == ["8D to 3", "7C to 3"]
    assert [study.leave(), study.leave()] == [True, False]
    assert line(study) == ["AH to F"]


@pytest.mark.parametrize(("move", "scripted"), [("ah", True), ("8d on 9c", True), ("3d 1", False)])
def test_a_typed_move_follows_the_script_where_it_can(study, move, scripted):
    study.play(move, bare=True)
    assert (study.here.scripted, study.here.number) == (scripted, 1)


def test_undo_redo_and_return_off_the_script(study):
    study.go(1)
    study.play("draw")
    study.play("draw")
    assert [study.back(), study.back(), study.redo(), study.forward(), study.redo()] == [True] * 4 + [False]
    assert line(study) == ["AH to F", "draw", "draw"]
    assert study.leave()
    assert study.here is study.main[1]


def test_a_refused_move_changes_nothing(study):
    with pytest.raises(tutor.IllegalMove):
        study.play("8D to 1")
    assert study.here is study.main[0]
