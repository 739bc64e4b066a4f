import pytest

from tests.helpers import with_moves
from tutor.play.cursor import Cursor
from tutor.present.scene import scene_at
from tutor.text import Voice
from tutor.ui.rich_text import draw_table


def test_the_table_picks_out_the_last_move_without_colour(sample):
    assert draw_table(scene_at(Cursor(sample).main[10]), Voice("en", "ascii")).plain.splitlines() == [
        "Foundations   C-   D-   2H   S-",
        "Stock         24   pass 1, draw 1",
        "Waste         --",
        "",
        "   1      2      3      4      5      6      7",
        "  --     KC    ###    ###     2C    ###    ###",
        "         QD    ###     6S           ###    ###",
        "         JS     9C     5H           ###    ###",
        "        10H     8D     4S           ###    ###",
        "                7C    [3D]          *8C*   ###",
        "                                            QS",
    ]


def test_enter_steps_through_all_19_moves(run, sample):
    result = run("play", "--ascii", stdin="\n" * 19)
    assert result.exit_code == 0
    places = [result.stdout.index(f"\n{n}. {move}") for n, move in enumerate(sample.moves, 1)]
    assert places == sorted(places)
    assert "Where it stands" in result.stdout


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("go 16\n9d 2", "9d 2 is illegal: 9♦ is red, like 10♥"),
        ("go 11\nvar", "11. 9♣ to 2!"),
        ("go 11\nvar 1\nreturn", "11. draw?!"),
        ("end\nback", "18. K♥ to 1"),
        ("end\nstart", "The deal"),
        ("3d", "off the script"),
        ("3d\nreturn\n", "1. A♥ to F"),
        ("hint", 'type "hint" again'),
        ("hint\nhint\nhint", "Hint: A♥ to F"),
        ("go 10\nhint 3", "The author played draw"),
        ("why ah", "A♥ to F"),
        ("help", "go N"),
        ("go 99", "there is no move 99"),
        ("go", "Say which move"),
        ("back", "This is the start"),
        ("what", "Not understood"),
        ("4s", "no useful place"),
    ],
)
def test_commands(run, typed, reply):
    last = typed.split("\n")[-1]
    assert reply in run("play", stdin=typed + "\n").stdout.rsplit(f"> {last}\n\n", 1)[1]


def test_quit_reads_no_further(run):
    assert "1. A♥" not in run("play", stdin="quit\n\n").stdout


def test_commentary_is_never_markup(run):
    text = "[the red six] [/b] :smile: {n}"
    assert text in run("show", "-", stdin=with_moves(f"- draw: '{text}'")).stdout


@pytest.mark.parametrize(
    ("arguments", "typed", "reply"),
    [
        ("--plain", "g", "The sample game\n"),
        ("--plain", "h", "How many cards"),
        ("play --deal 1 --plain", "d", "1. draw"),
        ("play turning-up --at 23 --plain", "X", 'cannot read "X"'),
    ],
)
def test_a_typed_letter_does_what_its_key_does(run, arguments, typed, reply):
    assert reply in run(*arguments.split(), stdin=f"{typed}\nq\n").stdout.partition(f"> {typed}\n")[2]
