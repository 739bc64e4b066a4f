import gc
from collections import defaultdict
from pathlib import Path
from tempfile import mkdtemp

import pytest
from typer.testing import CliRunner

import tutor


def pytest_collection_modifyitems(items):
    """Derives the markers `browser` and `slow`. pyproject.toml describes them."""
    sampled = defaultdict(list)
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        if item.get_closest_marker("sampled"):
            sampled[item.function].append(item)
    for cases in sampled.values():
        for case in cases[1:-1]:
            case.add_marker("slow")


@pytest.fixture(autouse=True, scope="module")
def _short_collections():
    """The editor collects garbage after each edit, and would walk through all that earlier tests keep."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def _plain_environment(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    # Without bytecode, each program that a test starts would compile the whole package anew.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)


@pytest.fixture(scope="session")
def _data_folders(tmp_path_factory):
    """Apart from pytest's own folders, all of which it lists for each one that it makes."""
    return tmp_path_factory.mktemp("data")


@pytest.fixture(autouse=True)
def data_folder(monkeypatch, _data_folders):
    """No test, and no program that one starts, touches the user's saved progress."""
    folder = Path(mkdtemp(dir=_data_folders))
    monkeypatch.setenv("TUTOR_DATA_DIR", str(folder))
    return folder


@pytest.fixture(scope="session")
def sample():
    return tutor.load("sample")


@pytest.fixture
def run():
    """Runs the `tutor` program in this process."""
    from tutor.cli.app import program

    def invoke(*args, stdin=None):
        words = list(map(str, args))
        return CliRunner().invoke(program(words), words, input=stdin, catch_exceptions=False)

    return invoke
