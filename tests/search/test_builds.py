import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tutor
from tutor.search.engine import COMPILED

ANSWERS = """
from tutor import search
from tutor.rules import Rules, deal_numbered
from tutor.search import choice, engine
from tutor.search.bridge import position_of
from tutor.search.situation import Situation
from tutor.search.solver import Solver

print(engine.COMPILED)
for rules in (Rules(1), Rules(3), Rules(1, 2), Rules(3, 3)):
    for number in range(1, 7):
        table = deal_numbered(number, rules)
        deal, position = position_of(table)
        solver = Solver(deal)
        print(solver.decide(position, 1000), solver.nodes)
    for move in search.solve(deal_numbered(24, rules), 0).moves[:40]:
        print(move)
    while table.stock:
        table = table.play("draw")
    situation = Situation.of(*position_of(table.view()))
    print([option.chance for option in choice.options(situation, choice.Effort(60, 100, 0))])
"""


@pytest.mark.skipif(not COMPILED, reason="there is no compiled engine to compare with")
def test_both_builds_give_the_same_answers_after_the_same_work(tmp_path):
    package = Path(tutor.__file__).parent
    shutil.copytree(
        package, tmp_path / "tutor", ignore=shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    )
    compiled, interpreted = (
        subprocess.run(
            [sys.executable, "-c", ANSWERS], cwd=folder, capture_output=True, text=True, check=True
        )
        for folder in (package.parent, tmp_path)
    )
    assert compiled.stdout.startswith("True")
    assert interpreted.stdout == compiled.stdout.replace("True", "False", 1)
