import inspect
import os
import threading

import pytest

from tutor.cli.check import changes, game_files


@pytest.mark.parametrize("watched", ["", "game.yaml"], ids=["folder", "file"])
def test_watching_waits_for_a_game_to_change(tmp_path, watched):
    rounds = changes([str(tmp_path / watched)])
    next(rounds)
    waiting = threading.Thread(target=next, args=[rounds], daemon=True)
    waiting.start()
    (tmp_path / "saved.tmp").write_text("deal: {number: 24}")
    waiting.join(0.4)
    assert waiting.is_alive()
    (tmp_path / "saved.tmp").replace(tmp_path / "game.yaml")
    waiting.join(20)
    assert not waiting.is_alive()


@pytest.mark.skipif(os.name == "nt", reason="pipes and links are those of POSIX")
def test_a_pipe_in_a_folder_is_skipped_and_a_broken_link_is_not(tmp_path):
    (tmp_path / "game.yaml").touch()
    os.mkfifo(tmp_path / "pipe.yaml")
    for name, target in {"to-pipe.yaml": "pipe.yaml", "broken.yaml": "gone"}.items():
        (tmp_path / name).symlink_to(target)
    assert game_files(str(tmp_path)) == [str(tmp_path / "broken.yaml"), str(tmp_path / "game.yaml")]


def test_watching_goes_on_past_a_folder_that_may_not_be_read(tmp_path, monkeypatch):
    def scandir(path, list_folder=os.scandir):
        if path.endswith("locked"):  # the superuser may read any folder
            raise PermissionError
        return list_folder(path)

    (tmp_path / "locked").mkdir()
    (tmp_path / "open").mkdir()
    monkeypatch.setattr(os, "scandir", scandir)
    rounds = changes([str(tmp_path)])
    next(rounds)
    (tmp_path / "open" / "game.yaml").touch()
    waiting = threading.Thread(target=next, args=[rounds], daemon=True)
    waiting.start()
    waiting.join(20)
    assert (waiting.is_alive(), inspect.getgeneratorstate(rounds)) == (False, inspect.GEN_SUSPENDED)
