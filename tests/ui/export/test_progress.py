from itertools import count

import pytest

from tests.helpers import with_moves


@pytest.mark.parametrize("name", ["game.html", "game.md"])
def test_only_a_long_export_tells_of_its_progress(run, tmp_path, monkeypatch, name):
    text = with_moves("- say: A note.\n- move: draw\n  variations: [{moves: [AH up]}]")

    def told(seconds_per_look):
        monkeypatch.setattr(
            "tutor.cli.commands.teaching.export.monotonic", count(0, seconds_per_look).__next__
        )
        return run("export", "-", "-o", tmp_path / name, stdin=text).stderr.splitlines()

    assert told(0.01) == []
    assert told(1) == [f"Exporting: {done} of 3 steps" for done in (1, 2, 3)]
