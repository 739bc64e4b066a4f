"""`setup.py` with a real compiler, on a package of two empty modules."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[2]
SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")

pytestmark = pytest.mark.skipif(os.name != "posix" or not shutil.which("cc"), reason="needs sh and cc")


def compiled_after(hook, folder, failing_on="nothing"):
    """The compiled modules that an install would import."""
    compiler = folder / "cc"
    compiler.write_text(f'#!/bin/sh\ncase "$*" in *{failing_on}.c*) exit 1;; esac\nexec cc "$@" -O0\n')
    compiler.chmod(0o755)
    shutil.rmtree(folder / "dist", ignore_errors=True)
    build = [sys.executable, "-c", f"from setuptools.build_meta import {hook}; {hook}('dist')"]
    subprocess.run(build, cwd=folder, env=os.environ | {"CC": str(compiler)}, check=True)
    with ZipFile(next(folder.glob("dist/*.whl"))) as wheel:
        files = wheel.namelist() if hook == "build_wheel" else map(str, folder.glob("tutor/*"))
    return {Path(file).name.removesuffix(SUFFIX) for file in files if file.endswith(SUFFIX)}


@pytest.mark.parametrize("hook", ["build_wheel", "build_editable"])
def test_each_install_leaves_all_modules_compiled_or_none(hook, tmp_path):
    shutil.copy(ROOT / "setup.py", tmp_path)
    package = tmp_path / "tutor"
    (package / "games").mkdir(parents=True)
    for name in ("__init__.py", "first.py", "first.pxd", "second.py", "second.pxd"):
        (package / name).touch()
    assert compiled_after(hook, tmp_path) == {"first", "second"}

    for source in package.glob("second.*[yd]"):
        source.rename(source.with_stem("renamed"))
    assert compiled_after(hook, tmp_path) == {"first", "renamed"}

    (package / "renamed.py").write_text("CHANGED = True")
    assert compiled_after(hook, tmp_path, failing_on="renamed") == set()
