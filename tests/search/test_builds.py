import importlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tutor
from tutor.rules import Rules
from tutor.search import COMPILED

ANSWERS = """
from tutor import search
from tutor.rules import Rules, deal_numbered
from tutor.search import choice
from tutor.search.bridge import FrozenPosition, position_of
from tutor.search.core import rollouts
from tutor.search.core.solver import Solver

print(search.COMPILED)
rules = {rules}
for number in range(1, 7):
    table = deal_numbered(number, rules)
    deal, position = position_of(table)
    solver = Solver(deal)
    print(solver.decide(position, 1000), solver.nodes)
late = deal_numbered(24, rules)
for move in search.solve(late, 0).moves:
    print(move)
    late = late.after(move) if late.hidden > 4 else late
deal, position = position_of(late.view())
position.settle()
end = rollouts.planner_for(deal, position).best(deal, position, 60, 100, 0).position
print(rollouts.Rollouts(*FrozenPosition.of(deal, end).thaw()).batch(0))
while table.stock:
    table = table.play("draw")
frozen = FrozenPosition.of(*position_of(table.view()))
print([candidate.chance for candidate in choice.shortlist(frozen, choice.Effort(60, 100, 0)).candidates])
"""


PACKAGE = Path(tutor.__file__).parent


def test_the_modules_with_a_pxd_are_all_compiled_or_none():
    paths = [pxd.relative_to(PACKAGE.parent).with_suffix("") for pxd in PACKAGE.rglob("*.pxd")]
    modules = {path.name: importlib.import_module(".".join(path.parts)) for path in paths}
    interpreted = {name for name, module in modules.items() if module.__file__.endswith(".py")}
    inlined = {"arrays", "bits", "constants"}
    assert inlined < set(modules)
    assert interpreted == (inlined if COMPILED else set(modules))


@pytest.mark.skipif(not COMPILED, reason="there is no compiled engine to compare with")
@pytest.mark.sampled
@pytest.mark.parametrize(
    "rules",
    [Rules(1), Rules(3), Rules(1, 2), Rules(3, whole_runs=True), Rules(3, 3)],
    ids=str,
)
def test_both_builds_give_the_same_answers_after_the_same_work(rules, tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "tutor", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    compiled, interpreted = (
        subprocess.run(
            [sys.executable, "-c", ANSWERS.format(rules=rules)],
            cwd=folder,
            capture_output=True,
            text=True,
            check=True,
        )
        for folder in (PACKAGE.parent, tmp_path)
    )
    assert compiled.stdout.startswith("True")
    assert interpreted.stdout == compiled.stdout.replace("True", "False", 1)
