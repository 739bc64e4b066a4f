import gzip
from pathlib import Path

import pytest

from tests.helpers import DEAL, with_moves

RELEASED = Path(__file__).parents[1] / "released"


@pytest.mark.parametrize(
    ("name", "start"), [("a.html", "<!doctype html>"), ("a.HTM", "<!doctype html>"), ("a.md", "# The sample")]
)
def test_the_ending_chooses_the_format(run, tmp_path, name, start):
    run("export", "-", "-o", tmp_path / name, stdin=DEAL)
    result = run("export", "sample", "-o", tmp_path / name)
    assert (result.exit_code, result.stdout) == (0, f"Wrote {tmp_path / name}.\n")
    assert (tmp_path / name).read_text("utf-8").startswith(start)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_game_from_standard_input_in_german(run, tmp_path):
    assert run("export", "-", "-o", tmp_path / "a.md", "--lang", "de", stdin=DEAL).exit_code == 0
    assert (tmp_path / "a.md").read_text("utf-8").startswith("# Eine Partie Klondike\n")


@pytest.mark.parametrize("name", ["a.pdf", "a.yaml", "html"])
def test_an_unknown_ending_is_wrong_usage(run, tmp_path, name):
    result = run("export", "sample", "-o", tmp_path / name)
    assert result.exit_code == 2
    assert ".html or .md" in result.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("way", ["same name", "link", "standard input"])
def test_the_game_file_is_never_overwritten(run, tmp_path, way):
    game = target = tmp_path / "game.md"
    game.write_bytes(DEAL.encode())
    if way == "link":
        target = tmp_path / "link.html"
        target.symlink_to(game)
    result = run("export", "-" if way == "standard input" else game, "-o", target, "--force", stdin=DEAL)
    assert result.exit_code == 2
    assert "holds the game itself" in result.stderr
    assert game.read_text() == DEAL


def test_a_faulty_game_leaves_the_earlier_export_alone(run, tmp_path):
    target = tmp_path / "a.html"
    target.write_text("earlier")
    result = run("export", "-", "-o", target, stdin=with_moves("[4S to F]"))
    assert (result.exit_code, target.read_text()) == (1, "earlier")
    assert result.stderr.startswith("<stdin>:12:")


def test_a_file_that_cannot_be_written_is_named(run, tmp_path):
    result = run("export", "sample", "-o", tmp_path / "missing" / "a.html")
    assert result.exit_code == 1
    assert "a.html" in result.stderr


def export(run, target, *options, game="sample"):
    """Whether it was written. A refusal must leave the file as it is, and name the way out."""
    before = target.read_bytes()
    result = run("export", game, "-o", target, *options)
    if result.exit_code:
        assert (result.exit_code, target.read_bytes(), "--force" in result.stderr) == (1, before, True)
    return result.exit_code == 0


@pytest.mark.parametrize("name", ["notes.md", "index.html"])
@pytest.mark.parametrize("own", [b"# My notes\n", b"\xff\xfe\x00"])
def test_a_file_of_ones_own_is_replaced_only_by_force(run, tmp_path, name, own):
    (target := tmp_path / name).write_bytes(own)
    assert (export(run, target), export(run, target, "--force")) == (False, True)
    assert "The sample" in target.read_text("utf-8")


@pytest.mark.parametrize("name", ["a.md", "a.html"])
@pytest.mark.parametrize(
    ("edit", "replaced"),
    [
        (lambda data: data.replace(b"\n", b"\r\n"), True),
        (lambda data: b"", True),
        (lambda data: data + b"My afterword\n", False),
        (lambda data: data.replace(b"Aces", b"Asse"), False),
    ],
)
def test_an_export_that_was_edited_by_hand_is_ones_own(run, tmp_path, name, edit, replaced):
    run("export", "-", "-o", target := tmp_path / name, stdin="title: Aces\n" + DEAL)
    target.write_bytes(edit(target.read_bytes()))
    assert export(run, target) == replaced


@pytest.mark.parametrize(
    ("old", "new"),
    [("", ""), ("Every key", "My keys"), ("Noch einer", "Noch zwei"), ("</main>", "</main><p>Mine</p>")],
)
def test_a_page_of_the_first_release_is_replaced_unless_it_was_edited(run, tmp_path, old, new):
    text = gzip.decompress((RELEASED / "every-key.html.gz").read_bytes()).decode()
    (target := tmp_path / "a.html").write_bytes(text.replace(old, new).encode())
    assert export(run, target, game=RELEASED / "every-key.yaml") == (old == new)


@pytest.mark.parametrize("added", ["", "My afterword\n"])
def test_unsigned_markdown_is_replaced_if_no_line_of_it_is_lost(run, tmp_path, added):
    run("export", "sample", "-o", target := tmp_path / "a.md")
    target.write_text(target.read_text("utf-8").partition("[//]")[0] + added, "utf-8")
    assert export(run, target) == (not added)


@pytest.mark.parametrize("name", ["a.md", "a.html"])
def test_comments_are_not_published(run, tmp_path, name):
    run("export", "-", "-o", tmp_path / name, stdin="# MY NOTE\n" + with_moves("- AH to F  # MY NOTE"))
    assert "MY NOTE" not in (tmp_path / name).read_text("utf-8")
