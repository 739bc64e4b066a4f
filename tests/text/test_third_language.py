"""A language is one data file: here a made-up one, in which each English word starts with `ʃ`."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import Formatter

import tutor
from tests.text.test_catalogues import texts
from tutor.script import bundled_course
from tutor.text.catalogue import catalogue

ROOT = Path(__file__).parents[2]
ITS_OWN = {
    "language.plural": "n == 1 ? 0 : n < 5 ? 1 : 2",
    "cards.rank-letters": "A 2 3 4 5 6 7 8 9 10 W R Z",
    'ascii."ʃ"': "sh",
}


def marked(words):
    return re.sub(r"(?<![\w'])(?=[A-Za-z])", "ʃ", words)


def translated(template):
    text = ""
    for literal, name, spec, _ in Formatter().parse(template):
        if "|" in (spec or ""):
            one, many = map(marked, spec.split("|"))
            spec = f"{one}|{many}ʃfew|{many}"  # noqa: PLW2901
        text += marked(literal).replace("{", "{{").replace("}", "}}")
        text += f"{{{name}{':' + spec if spec else ''}}}" if name else ""
    return text


def test_one_more_file_is_one_more_language(tmp_path):
    package = shutil.copytree(Path(tutor.__file__).parent, tmp_path / "tutor")
    shutil.copytree(bundled_course().folder, package / "games", dirs_exist_ok=True)
    shutil.copytree(ROOT / "tests", tmp_path / "tests")
    entries = {code: translated(text) for code, text in texts(catalogue("en"))} | ITS_OWN
    rows = [f"{code} = {json.dumps(text, ensure_ascii=False)}\n" for code, text in entries.items()]
    (package / "text" / "languages" / "xx.toml").write_text("".join(rows), "utf-8")
    tests = ["tests/text/third_language.py", "tests/text/test_catalogues.py"]
    command = [sys.executable, "-m", "pytest", "-q", "--import-mode=importlib", *tests]
    settings = os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"}
    result = subprocess.run(
        command, cwd=tmp_path, env=settings, capture_output=True, encoding="utf-8", check=False
    )
    assert result.returncode == 0, result.stdout
