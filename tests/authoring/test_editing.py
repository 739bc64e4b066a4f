"""`tutor edit`, driven through a pipe."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

import tutor
from tests.helpers import NEARLY_WON, problems_of
from tutor.script import CannotWrite, edits
from tutor.script.saving import GameFile
from tutor.script.source import MAX_BYTES

NUMBERED = "deal: {number: 24}\n"
OPENING = NUMBERED + "moves:\n  - ac UP   # mine\n  - 8c 2\n"
FACE_UP = "deal: {up: 4S 8D 9C AH 7C 3D 10H}\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.yaml"


@pytest.fixture
def edit(run, path):
    """Types lines, parted by `|`, and gives the file's text. The output is in `edit.output`."""

    def session(text, lines, *options, then="|save|quit"):
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        result = run("edit", path, *options, stdin=(lines + then).replace("|", "\n") + "\n")
        assert result.exit_code == 0
        session.output = " ".join(result.output.split())
        return path.read_bytes().decode(errors="replace")

    return session


def lines_of(text):
    """The main line, with each variation in brackets after the move that it replaces."""

    def spell(line):
        moves = (step for step in line.steps if step.move)
        return ", ".join(
            str(step.move) + "".join(f" ({spell(v)})" for v in step.variations) for step in moves
        )

    return spell(tutor.loads(text).main)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_opening_and_saving_changes_no_byte(edit, path, encoding):
    data = ("# für dich\n" + OPENING).replace("\n", "\r\n").rstrip().encode(encoding)
    edit(data, "next|8c 2|back|say x|undo")
    assert (path.read_bytes(), "UTF-8" in edit.output) == (data, False)


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("end|draw", "AC to F, 8C to 2, draw"),
        ("ac|draw|draw", "AC to F, 8C to 2 (draw, draw)"),
        ("draw|back|draw|draw|start|6s 5", "AC to F (draw, draw) (6S to 5), 8C to 2"),
        ("draw|ac|back|draw|promote", "draw (AC to F, 8C to 2), draw (AC to F)"),
        ("next|delete|draw", "draw"),
        ("draw|draw|return|delete", "draw, draw"),
        ("draw|draw|back|delete", "AC to F, 8C to 2"),
        ("end|draw|draw|undo|undo|redo", "AC to F, 8C to 2, draw"),
        ("end|kh 1|nonsense", "AC to F, 8C to 2"),
    ],
)
def test_recording(edit, typed, lines):
    assert lines_of(edit(OPENING, typed)) == lines


def test_every_edit_can_be_undone(edit):
    typed = "title T|say a|ac|say b|more c|draft|section d|mark !|ask e|"
    typed += "accept draw|pin|erase mark|draw|promote|delete"
    assert edit(OPENING, typed + "|undo" * 14) == OPENING
    assert "not possible" not in edit.output
    assert "no edit to undo" not in edit.output


def test_commentary_is_written_in_the_current_language(edit):
    text = edit(OPENING, "next|say Ace: up #1|language|sag „Ass“ 日本|sag|Zeile 1|Zeile 2|.")
    assert text == OPENING.replace("- ac", "- move: ac").replace(
        "# mine\n",
        '# mine\n    say:\n      en: "Ace: up #1"\n      de: |-\n        Zeile 1\n        Zeile 2\n',
    )


def test_pinned_facts_are_true_claims(edit):
    typed = "pin|ac|pin|pin 1, 2 hidden 3 waste turned_up only_moves won winnable|pin illegal kh 1"
    text = edit(NUMBERED, typed + "|pin illegal 5c 2|pin illegal 8c 2")
    assert problems_of(text) == []
    assert [len(step.claims) for step in tutor.loads(text).main.steps] == [7, 12]
    assert "8♣ to 2 is legal here" in edit.output


def test_cards_are_asked_for_as_they_show(edit):
    text = edit(FACE_UP, "ah|8d|2h|draw|xx|8d 3 shows qc|shows kc")
    assert "8♦ is already in column 2" in edit.output
    assert lines_of(text) == "AH to F, draw, 8D to 3"
    assert "  - move: AH to F\n    shows: 2H\n  - draw\n" in text


def test_a_card_can_be_corrected(edit):
    assert edit(FACE_UP, "ah|2h|shows 3h").endswith("shows: 3H\n")


def test_a_drawn_card_is_named_when_it_comes_free(edit):
    assert "shows: xx 5D 6H\n  - 6H to 5" in edit("rules: {draw: 3}\n" + FACE_UP, "draw|6h|6h 5|5d")


def test_the_solver_finishes_a_game(edit):
    assert tutor.loads(edit(NEARLY_WON, "finish")).table().won


@pytest.mark.parametrize(
    ("then", "saved", "recovered"),
    [
        ("|quit|yes", True, False),
        ("|quit|no", False, False),
        ("|quit||save", True, False),
        ("|quit", False, True),
        ("", False, True),
    ],
)
def test_leaving_with_unsaved_work(edit, path, then, saved, recovered):
    assert ("draw" in edit(NUMBERED, "draw", then=then)) == saved
    recovery = path.with_name("game.recovered.yaml")
    assert recovery.exists() == recovered
    assert ("unsaved work is kept" in edit.output) == recovered


def test_a_recovery_file_is_never_overwritten_and_is_pointed_out(edit, path):
    edit(NUMBERED, "say first", then="")
    edit(NUMBERED, "say|second", then="")
    assert "from an earlier run" in edit.output
    assert "first" in path.with_name("game.recovered.yaml").read_text()
    assert "second" in path.with_name("game.recovered-2.yaml").read_text()


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="there is no hang-up here")
def test_a_hang_up_keeps_the_work(path):
    path.write_text(NUMBERED)
    command = [sys.executable, "-u", "-m", "tutor", "edit", path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as editor:
        editor.stdin.write(b"say precious\n")
        editor.stdin.flush()
        next(line for line in editor.stdout if b"is written" in line)
        editor.send_signal(signal.SIGHUP)
        assert b"game.recovered.yaml" in editor.stdout.read()
    assert "precious" in path.with_name("game.recovered.yaml").read_text()


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-32-be"])
def test_a_save_writes_utf8_and_says_so_once(edit, encoding):
    old = "title: ü\n" + NUMBERED
    saved = edit(old.encode(encoding), "save|summary ♥", "--encoding", "cp1252")
    assert (saved, edit.output.count("now in UTF-8")) == (old + "summary: ♥\n", 1)


def test_a_file_changed_meanwhile_is_not_overwritten(path):
    path.write_text(NUMBERED)
    game_file = GameFile(tutor.load(path), str(path))
    game_file.game = edits.add_steps(game_file.game, (0,), ["draw"])
    path.write_text(OPENING)
    with pytest.raises(CannotWrite, match="another program"):
        game_file.save()
    game_file.save(str(path.with_name("copy.yaml")))
    assert (path.read_text(), game_file.unsaved) == (OPENING, False)
    with pytest.raises(CannotWrite, match="exists already"):
        game_file.save(str(path))


@pytest.mark.parametrize("name", ["sample", "nowhere.yaml"])
def test_only_a_file_can_be_edited(run, name):
    result = run("edit", name)
    assert result.exit_code == 1
    assert "tutor new" in result.stderr


def test_an_edit_past_the_size_limit_is_refused(edit):
    large = f"{NUMBERED}# {'x' * (MAX_BYTES - len(NUMBERED) - 30)}\n"
    assert lines_of(edit(large, f"say {'word ' * 20}|draw")) == "draw"
    assert "larger than the limit" in edit.output


@pytest.mark.skipif(sys.platform == "win32", reason="has no such modes")
def test_a_recovery_file_is_as_private_as_its_game(path):
    path.write_text(NUMBERED)
    path.chmod(0o600)
    assert Path(GameFile(tutor.load(path), str(path)).recover()).stat().st_mode & 0o777 == 0o600


def test_a_card_is_fixed_wherever_the_file_names_it(edit):
    text = edit(
        "deal: {up: 4S 8D 9C AH 7C 3D 10H}\n",
        "draw|6h|6h 5|draw|qh|draw|2s|name jh|fix qh jh|fix 6h 6d|fix 4s 4c",
    )
    table = tutor.loads(text).table()
    assert (str(table.waste), str(table.column(1).up), lines_of(text)) == (
        "(JH, 2S)",
        "(4C,)",
        "draw, 6D to 5, draw, draw",
    )
    assert "every open card has its name" in edit.output
