import pytest

from tutor.ui.full.bars import Prompt


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("backspace", "8d to X"),
        ("left left", "8d toX 3"),
        ("home delete", "Xd to 3"),
        ("ctrl+w ctrl+w", "8d X"),
    ],
)
def test_editing(keys, text):
    prompt = Prompt("Move", print, "8d to 3")
    for key in keys.split():
        prompt.edit(key)
    prompt.insert("X")
    assert prompt.text == text


def test_a_long_paste_stays_one_harmless_line_with_its_end_in_sight():
    prompt = Prompt("Move", print)
    prompt.insert("\x1b[2J\n" * 50 + "end")
    shown = prompt.draw(40).plain
    assert (shown.isprintable(), shown.endswith("end "), len(shown) <= 40) == (True, True, True)
