import threading

import pytest

from tutor.disk.folders import changes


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
