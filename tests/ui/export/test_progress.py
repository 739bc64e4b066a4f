from itertools import count

import pytest

from tests.helpers import with_moves
from tutor.text import Voice
from tutor.ui.web.single_file import single_file


@pytest.mark.parametrize("name", ["game.html", "game.md"])
def test_only_a_long_export_tells_of_its_progress(run, tmp_path, monkeypatch, name):
    text = with_moves("- say: A note.\n- move: draw\n  variations: [{moves: [AH up]}]")

    def told(seconds_per_look):
        monkeypatch.setattr("tutor.cli.export.monotonic", count(0, seconds_per_look).__next__)
        return run("export", "-", "-o", tmp_path / name, stdin=text).stderr.splitlines()

    assert told(0.01) == []
    assert told(1)[-1] == "Exporting: 3 of 3 steps"


def test_the_coachs_work_on_a_question_is_reported_but_counts_as_no_step(sample):
    told = []
    single_file(sample, Voice("en"), told.append)
    assert sum(told) == len(list(sample.main.walk()))
    assert 0 in told
