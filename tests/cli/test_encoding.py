"""`--encoding`, and the encoding of what the commands write."""

import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

import tutor
from tests.helpers import NEARLY_WON
from tests.ui.export.test_single_file import drawn_in

OLD = f"title: Größe\n{NEARLY_WON}".encode("cp1252")
OPTION = ["--encoding", "windows-1252"]


@pytest.fixture(autouse=True)
def _club(tmp_path, monkeypatch):
    """A course that mixes old files with one in UTF-8."""
    monkeypatch.chdir(tmp_path)
    Path("club").mkdir()
    Path("club/old.yaml").write_bytes(OLD)
    Path("club/new.yaml").write_text(f"title: König ♣\n{NEARLY_WON}", "utf-8")
    Path("club/course.yaml").write_bytes("title: Für alle\npuzzles: [new]\n".encode("cp1252"))


@pytest.mark.parametrize(
    "command",
    [
        *(f"{name} club/old.yaml" for name in ("show", "hint", "solve", "review", "play", "edit", "check")),
        "show -",
        "check club",
        "check club/course.yaml",
        "new - --from club/old.yaml",
        "annotate club/old.yaml -o out.yaml --force",
        "export club/old.yaml -o out.md",
        "export club -o site",
    ],
)
def test_it_reaches_every_reader_from_before_the_command_or_after_it(run, command):
    words, stdin = command.split(), OLD if command == "show -" else ""
    refused = run(*words, stdin=stdin)
    assert (refused.exit_code, "--encoding windows-1252" in refused.output) == (1, True)
    assert [run(*each, stdin=stdin).exit_code for each in (OPTION + words, words + OPTION)] == [0, 0]


@pytest.mark.parametrize("command", ["list", "play"])
def test_a_course_of_old_and_new_files_opens_whole(run, command):
    shown = run(command, "club", *OPTION, stdin="q\n").output
    assert [title in shown for title in ("Für alle", "Größe", "König ♣")] == [True] * 3


def test_a_site_holds_utf8(run):
    run("export", "club", "-o", "site", *OPTION)
    with ZipFile("site/tutor.zip") as archive:
        (name,) = (name for name in archive.namelist() if name.endswith("/old.yaml"))
        assert archive.read(name) == OLD.decode("cp1252").encode()


def test_a_page_knows_from_an_old_course_file_that_it_is_a_puzzle(run):
    run("export", "club/new.yaml", "-o", "new.html", *OPTION)
    assert drawn_in(Path("new.html").read_text("utf-8"))["puzzle"]


def test_the_option_does_not_garble_a_file_that_a_save_has_turned_into_utf8(run):
    said = [run("annotate", "club/old.yaml", "-o", "club/old.yaml", *OPTION).stderr for _ in range(2)]
    assert ["now in UTF-8" in each for each in said] == [True, False]
    assert str(tutor.load("club/old.yaml").title) == "Größe"


@pytest.mark.parametrize("words", ["--encoding nope show sample", "list --encoding base64"])
def test_an_unknown_encoding_is_wrong_usage(run, words):
    result = run(*words.split())
    assert (result.exit_code, "is not an encoding of text files" in result.stderr) == (2, True)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
@pytest.mark.parametrize(
    ("command", "holds"),
    [("find --topic passes --seed 1", "[♣♦♥♠]"), ("new - --deal 1 --lang de", "ü"), ("schema", "^{")],
)
def test_a_file_is_utf8_through_a_pipe_too(monkeypatch, command, holds, encoding):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    piped = subprocess.run([sys.executable, "-m", "tutor", *command.split()], capture_output=True, check=True)
    assert re.search(holds, piped.stdout.decode())
