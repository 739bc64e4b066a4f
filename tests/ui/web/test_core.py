from zipfile import ZipFile

import pytest

from tutor.ui.web.site import core


@pytest.fixture
def package(monkeypatch, tmp_path):
    """One compiled module and one that is not, with a core made from them."""
    for name in ("fast.py", "fast.pxd", "slow.py"):
        (tmp_path / name).write_bytes(b"one\ntwo\n")
    monkeypatch.setattr(core, "_PACKAGE", tmp_path)
    monkeypatch.setattr(core, "CORE", tmp_path / "core.zip")
    with ZipFile(core.CORE, "w") as archive:
        archive.writestr(core.DIGEST_FILE, f"{core.source_digest()}\n")
    return tmp_path


@pytest.mark.parametrize("name", ["fast.py", "fast.pxd"])
def test_a_core_is_stale_once_a_compiled_source_changes(package, name):
    assert core.compiled_core() == package / "core.zip"
    (package / name).write_text("three")
    assert core.compiled_core() is None


def test_a_core_for_another_runtime_is_stale(package, monkeypatch):
    monkeypatch.setattr(core, "PYODIDE_VERSION", "315.0.0")
    assert core.compiled_core() is None


def test_other_sources_line_endings_and_the_folder_do_not_matter(package, monkeypatch):
    (package / "slow.py").write_text("three")
    (package / "fast.py").write_bytes(b"one\r\ntwo\r\n")
    before = core.source_digest()
    assert core.compiled_core()
    monkeypatch.setattr(core, "_PACKAGE", package.rename(package.with_name(f"{package.name}-moved")))
    assert core.source_digest() == before


def test_a_damaged_or_missing_zip_is_no_core(package):
    ZipFile(core.CORE, "w").close()
    assert core.compiled_core() is None
    core.CORE.write_text("no zip")
    assert core.compiled_core() is None
    core.CORE.unlink()
    assert core.compiled_core() is None
