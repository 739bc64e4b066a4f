"""`setup.py` with a real compiler, on a package of two empty modules."""

import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[2]
SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")
# It notes each call, and fails on the source that FAIL_ON names.
COMPILER = (
    '#!/bin/sh\necho >>calls\ncase "$*" in *"${FAIL_ON:-nothing}".c*) exit 1;; esac\nexec cc "$@" -O0\n'
)

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name != "posix" or not shutil.which("cc"), reason="needs sh and cc"),
    pytest.mark.skipif(not find_spec("Cython"), reason="needs the extra `ci`"),
]


@pytest.fixture(autouse=True)
def _project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "setup.py", tmp_path)
    Path("tutor/games").mkdir(parents=True)
    for name in ("__init__.py", "first.py", "first.pxd", "second.py", "second.pxd", "bits.py", "bits.pxd"):
        Path("tutor", name).touch()
    Path("cc").write_text(COMPILER)
    Path("cc").chmod(0o755)
    monkeypatch.setenv("CC", str(tmp_path / "cc"))


def compiled_after(hook, **environment):
    """The compiled modules that an install would import."""
    shutil.rmtree("dist", ignore_errors=True)
    build = [sys.executable, "-c", f"from setuptools.build_meta import {hook}; {hook}('dist')"]
    subprocess.run(build, env=os.environ | environment, check=True)
    with ZipFile(next(Path("dist").glob("*.whl"))) as wheel:
        files = wheel.namelist() if hook == "build_wheel" else map(str, Path("tutor").iterdir())
    return {Path(file).name.removesuffix(SUFFIX) for file in files if file.endswith(SUFFIX)}


def install_compiles(**environment):
    Path("calls").unlink(missing_ok=True)
    assert compiled_after("build_editable", **environment) == {"first", "second"}
    return Path("calls").exists()


@pytest.mark.parametrize("hook", ["build_wheel", "build_editable"])
def test_each_install_leaves_all_modules_compiled_or_none(hook):
    assert compiled_after(hook) == {"first", "second"}

    for source in Path("tutor").glob("second.*[yd]"):
        source.rename(source.with_stem("renamed"))
    assert compiled_after(hook, FAIL_ON="renamed") == set()
    assert compiled_after(hook) == {"first", "renamed"}


def test_a_build_is_reused_until_a_source_or_a_flag_changes():
    assert install_compiles()
    Path("tutor/interpreted.py").touch()
    assert not install_compiles()
    for source in ("tutor/first.py", "tutor/bits.pxd", "setup.py"):
        Path(source).write_text(f"{Path(source).read_text()}# changed\n")
        assert install_compiles(), source
    assert install_compiles(CFLAGS="-DCHANGED")
