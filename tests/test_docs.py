"""The examples in the README and the manual are true."""

import doctest
import re
import shlex
from pathlib import Path

from tests.helpers import problems_of

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def test_the_game_files_in_the_manual_pass_check():
    games = blocks("docs/game-files.md", "yaml")
    assert games
    assert [str(problem) for game in games for problem in problems_of(game)] == []


def test_the_readmes_commands(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = re.findall(r"^tutor (.*)", "".join(blocks("README.md", "sh")), re.MULTILINE)
    assert commands
    assert [line for line in commands if run(*shlex.split(line, comments=True)).exit_code] == []


def test_the_python_example():
    example = doctest.DocTestParser().get_doctest(
        "".join(blocks("README.md", "pycon")), {}, "README", None, 0
    )
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted
    assert not failed
