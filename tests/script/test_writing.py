import errno
import os

import pytest

import tutor
from tests.helpers import random_game
from tutor.rules import USUAL, deal_numbered
from tutor.script import CannotWrite, dumps, write_atomically


@pytest.mark.parametrize("seed", range(4))
def test_every_table_of_a_game_can_be_written_and_read_again(sample, seed):
    start = sample.start if seed % 2 else deal_numbered(seed + 1, USUAL)
    for table in list(random_game(start, seed, 60))[::3]:
        assert tutor.loads(dumps(table)).start == table


def test_a_new_file_has_its_keys_in_the_usual_order():
    start = tutor.loads("deal: {up: 4S 8D 9C AH 7C 3D 10H}").start
    text = dumps(start, [tutor.Move("AH to F"), tutor.Move("draw")], title="No")
    assert text == (
        'format: 1\ntitle: "No"\nrules: {draw: 1, passes: unlimited}\ndeal:\n  up: 4S 8D 9C AH 7C 3D 10H\n'
        "moves:\n  - AH to F\n  - draw\n"
    )


@pytest.mark.parametrize("number", [24, "#ms100000", "#00000000000000100000", "12,345", "1234-5678"])
def test_a_number_stands_for_the_cards(number):
    assert tutor.loads(dumps(deal_numbered(number), number=number)).start == deal_numbered(number)


@pytest.mark.skipif(os.name == "nt", reason="permissions and links are those of POSIX")
def test_saving_keeps_permissions_and_links(tmp_path):
    real, link = tmp_path / "real.yaml", tmp_path / "link.yaml"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o640)


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    path = tmp_path / "game.yaml"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(CannotWrite, match="the disk is full"):
        write_atomically(path, b"new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(("name", "cause"), [("nowhere/game.yaml", "does not exist"), (".", "folder")])
def test_a_place_that_takes_no_file(tmp_path, name, cause):
    with pytest.raises(CannotWrite, match=cause):
        write_atomically(tmp_path / name, b"new")
