"""The walk in the authoring manual works as it is written."""

import re
import shlex
from pathlib import Path

from tests.playing import think_less

MANUAL = Path(__file__).parents[3] / "docs" / "authoring.md"


def test_the_walk_from_new_to_a_finished_lesson(run, tmp_path, monkeypatch):
    think_less(monkeypatch)
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```(\w+)\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    typed = [text for kind, text in blocks if kind == "text"]
    for line in "".join(text for kind, text in blocks if kind == "sh").splitlines():
        _, *args = shlex.split(line)
        result = run(*args, stdin=typed.pop(0) if args[0] == "edit" else "")
        assert result.exit_code == 0, line + result.output
        assert not re.search("Not understood|not possible|illegal|unsaved", result.output), result.output
    assert not typed
    [ending] = [text for kind, text in blocks if kind == "yaml"]
    assert Path("lesson.yaml").read_text("utf-8").endswith(ending)
