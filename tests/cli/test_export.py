import pytest

from tests.helpers import DEAL, with_moves


@pytest.mark.parametrize(
    ("name", "start"), [("a.html", "<!doctype html>"), ("a.HTM", "<!doctype html>"), ("a.md", "# The sample")]
)
def test_the_ending_chooses_the_format(run, tmp_path, name, start):
    (tmp_path / name).write_text("an earlier export")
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
    result = run("export", "-" if way == "standard input" else game, "-o", target, stdin=DEAL)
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
