"""Every command where the machine is unkind: odd paths, a full disk, a kill, a closed pipe, no Unicode."""

import errno
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import NEARLY_WON, with_moves

GAME = with_moves("- QH up: Die Q♥ fällt.\n- QS up", "title: Schön\n" + NEARLY_WON)
TYPED = "next\nsay New\nsave\nquit\n"
READERS = {
    "show": "show GAME --all",
    "hint": "hint GAME",
    "solve": "solve GAME",
    "review": "review GAME",
    "check": "check GAME",
    "play": "play GAME",
    "edit": "edit GAME",
    "new": "new - --from GAME",
    "export": "export GAME -o OUT --force",
}
PRINTERS = READERS | {"list": "list"}
# Each replaces a file that is there, with what it is given to type.
WRITERS = {
    "new": ("new OUT --from GAME --force", ""),
    "export": ("export GAME -o OUT --force", ""),
    "solve": ("solve GAME -o OUT --force", ""),
    "review": ("review GAME -o OUT --force", ""),
    "edit": ("edit GAME", TYPED),
}

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and resource limits")


def each(cases):
    return pytest.mark.parametrize("command", cases.values(), ids=list(cases))


def words(command, game="game.yaml", out="out.md"):
    return [{"GAME": str(game), "OUT": str(out)}.get(word, word) for word in command.split()]


def start(arguments, typed="", before="pass", **options):
    """The program in a process of its own, after some Python statements."""
    program = f"import os, resource; {before}; from tutor.cli import main; main()"
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 60} | options
    return subprocess.run(
        [sys.executable, "-c", program, *arguments], input=typed.encode(), check=False, **options
    )


def failing(number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    return fail


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    Path("game.yaml").write_text(GAME, "utf-8")
    Path("out.md").write_text("what was here before")
    return contents(tmp_path)


@each(READERS)
@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("gone.yaml", "there is no"),
        ("game.yaml/a", "there is no"),
        ("x" * 300, "file"),
    ],
    ids=["missing", "below a file", "too long a name"],
)
def test_a_game_that_cannot_be_opened(run, command, name, why):
    result = run(*words(command, name))
    assert result.exit_code == 1
    assert name in result.output
    assert why in result.output


@each(READERS)
def test_a_folder_in_place_of_a_game(run, command):
    Path("room").mkdir()
    result = run(*words(command, "room"))
    assert result.exit_code == 1
    assert "room" in result.output
    assert "folder" in result.output


@each(READERS)
def test_a_game_that_may_not_be_read(run, command, monkeypatch):
    # File modes mean nothing to root, or on Windows.
    opened, refuse = Path.open, failing(errno.EACCES)
    monkeypatch.setattr(
        Path, "open", lambda p, *a, **k: (refuse if p.name == "game.yaml" else opened)(p, *a, **k)
    )
    result = run(*words(command))
    assert result.exit_code == 1
    assert "game.yaml:1:1: you have no permission" in result.output


@pytest.mark.parametrize("command", ["show", "hint", "solve", "review", "check"])
def test_a_missing_game_in_json(run, command):
    result = run(command, "gone.yaml", "--json")
    assert (result.exit_code, json.loads(result.stdout)["problems"][0]["file"]) == (1, "gone.yaml")


@each(READERS)
def test_paths_with_spaces_and_accents(run, command):
    folder = Path("Übung [1] à deux")
    folder.mkdir()
    game = Path("game.yaml").rename(folder / "mein Spiel ♥.yaml")
    result = run(*words(command, game, folder / "é e.html"), stdin=TYPED)
    assert result.exit_code == 0
    assert (folder / "é e.html").exists() == command.startswith("export")
    assert ("New" in game.read_text("utf-8")) == command.startswith("edit")


@each({name: command for name, (command, _) in WRITERS.items() if "OUT" in command})
@pytest.mark.parametrize(("out", "why"), [("room.md", "it is a folder"), ("gone/a.md", "does not exist")])
def test_a_place_that_cannot_be_written(run, command, out, why):
    Path("room.md").mkdir()
    result = run(*words(command, out=out))
    assert result.exit_code == 1
    assert why in result.stderr


@each(WRITERS | {"play": ("play GAME", "next\nsave\n")})
def test_a_full_disk_is_named_and_changes_nothing(run, command, files, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    result = run(*words(command[0]), stdin=command[1])
    assert "the disk is full" in " ".join(result.output.split())
    assert result.exit_code == 1 or command[1]
    assert contents(tmp_path) == files


@posix
def test_a_write_that_the_system_cuts_short(files, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # the limit would cut Python's own files short too
    result = start(
        words("export GAME -o OUT --force"), before="resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))"
    )
    assert (result.returncode, contents(tmp_path)) == (1, files)
    assert result.stderr.startswith(b"cannot write out.md")


KILL_AT_SAVE = "os.fsync = lambda _: os.kill(os.getpid(), 9)"


@posix
@each(WRITERS)
def test_a_kill_during_a_save_leaves_the_old_file(run, command, files, tmp_path):
    assert start(words(command[0]), command[1], KILL_AT_SAVE).returncode == -signal.SIGKILL
    assert {name: data for name, data in contents(tmp_path).items() if name[0] != "."} == files
    assert run("check", ".").exit_code == 0


# The cache is so small that the change has reached the file by the time that it is to be committed.
KILL_AT_COMMIT = """import sqlite3
connect = sqlite3.connect
def doomed(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(lambda statement: statement == "COMMIT" and os.kill(os.getpid(), 9))
    return connection
sqlite3.connect = doomed"""


@posix
def test_a_kill_while_progress_is_saved_leaves_the_place_before(run):
    run("play", "game.yaml", stdin="draw\nQS up\n")
    place = run("play", "--resume").stdout
    assert "Q♠" in place
    assert start(["play", "--resume"], "QH up\n", KILL_AT_COMMIT).returncode == -signal.SIGKILL
    assert run("play", "--resume").stdout == place


@posix
@each(PRINTERS)
def test_a_closed_pipe_ends_the_program_quietly(command):
    reading, writing = os.pipe()
    os.close(reading)
    result = start(words(command), stdout=writing)
    os.close(writing)
    assert result.returncode in (0, 1)
    assert b"Error" not in result.stderr


@posix
@pytest.mark.parametrize(("platform", "error"), [("win32", ""), ("linux", "tutor: [Errno 22] no")])
def test_a_closed_pipe_is_an_invalid_argument_on_windows(platform, error):
    before = f"""import sys
class Pipe:
    encoding, fileno, write = "utf-8", lambda _: 1, lambda _, text: len(text)
    def flush(self):
        sys.platform, sys.stdout = {platform!r}, sys.__stdout__
        raise OSError({errno.EINVAL}, "no")
sys.stdout = Pipe()"""
    result = start(["list", "--json"], before=before)
    assert (result.returncode, result.stderr.decode().strip()) == (1, error)


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGQUIT"])
def test_an_editor_that_a_signal_ends_keeps_its_work(name, files, tmp_path):
    command = [sys.executable, "-um", "tutor", "edit", "game.yaml"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as editor:
        editor.stdin.write(b"say Unsaved\n")
        next(line for line in editor.stdout if b"is written" in line)
        editor.send_signal(getattr(signal, name))
        editor.wait(60)
    (kept,) = (data for file, data in contents(tmp_path).items() if file not in files)
    assert (editor.returncode, b"Unsaved" in kept) == (128 + getattr(signal, name), True)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@each({name: PRINTERS[name] for name in ("show", "check", "play")})
def test_output_to_a_full_disk(command):
    with Path("/dev/full").open("wb") as full:
        result = start(words(command), stdout=full)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)


@posix
@pytest.mark.parametrize(("command", "stream"), [("show -", 0), ("play GAME", 0), ("show GAME", 1)])
def test_a_standard_stream_that_is_closed(command, stream):
    result = start(words(command), preexec_fn=lambda: os.close(stream))
    assert result.returncode in (0, 1)
    assert b"Error" not in result.stderr


def test_a_saved_game_whose_file_cannot_be_looked_for(run, data_folder):
    saved = {"format": 1, "done": [], "theme": "", "places": {"x" * 300: {"moves": ["draw"]}}}
    (data_folder / "progress.json").write_text(json.dumps(saved))
    assert run("--plain", stdin="q\n").exit_code == 0
    assert run("play", "--resume", "x" * 300).exit_code == 1


@posix
def test_a_course_finds_its_lessons_in_a_locale_without_unicode():
    Path("game.yaml").rename("Übung.yaml")
    Path("course.yaml").write_text("lessons: [Übung]", "utf-8")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert start(["check", "course.yaml"], env=ascii_only).returncode == 0


@posix
@each(PRINTERS)
def test_a_locale_without_unicode(command):
    game = Path("game.yaml").rename("Übung.yaml")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = start([*words(command, game), "--lang", "de"], TYPED, env=ascii_only)
    writes_game_file = command.startswith("new -")
    assert (result.returncode, result.stdout.decode().isascii()) == (0, not writes_game_file)
    assert b"Error" not in result.stderr
    assert "title: Schön" in game.read_text("utf-8")


PAST_THE_LIMITS = {
    "2 MB": "#" * 2_000_001,
    "20000 steps": with_moves("- {move: draw, say: {en: a, de: b}}\n" * 50_000),
    "50 levels": "a: " + "[" * 1_900_000,
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
@pytest.mark.parametrize("limit", PAST_THE_LIMITS)
def test_a_file_past_a_limit_is_refused_within_500_mb(limit):
    Path("game.yaml").write_text(PAST_THE_LIMITS[limit])
    result = start(
        ["check", "game.yaml"], before="resource.setrlimit(resource.RLIMIT_AS, (500_000_000,) * 2)"
    )
    assert (result.returncode, result.stderr) == (1, b"")
    assert limit in result.stdout.decode()
