import gc

import pytest
from typer.testing import CliRunner

import tutor


def pytest_configure(config):
    config.addinivalue_line("markers", "browser: given to each test that uses the fixture of that name")


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")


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


@pytest.fixture(autouse=True)
def data_folder(monkeypatch, tmp_path_factory):
    """No test, and no program that one starts, touches the user's saved progress."""
    folder = tmp_path_factory.mktemp("data")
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
        return CliRunner().invoke(program(), list(map(str, args)), input=stdin, catch_exceptions=False)

    return invoke
