"""A headless Chromium, which only ever opens local files."""

import os
import shutil

import pytest

import tutor
from tests.ui.export.reader import Reader
from tutor.text import Voice
from tutor.ui.export import page


def _lacking(what):
    reason = f"the browser tests need {what}"
    if os.environ.get("TUTOR_REQUIRE_BROWSER") == "1":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@pytest.fixture(scope="package")
def browser():
    try:
        from selenium import webdriver
    except ImportError:
        _lacking("the Python package selenium")
    binary = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    chromedriver = shutil.which("chromedriver")
    if not (binary and chromedriver):
        _lacking("Chromium and chromedriver on the PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = binary
    for argument in ("--headless=new", "--disable-background-networking", "--disable-dev-shm-usage"):
        options.add_argument(argument)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    # Given the driver's path, selenium downloads nothing.
    with webdriver.Chrome(options, webdriver.ChromeService(chromedriver)) as driver:
        yield driver


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a game's page. Every test that does so also fails on a console message or a request."""
    reader = Reader(browser)

    def open_page(game, link="", lang="en", **screen):
        path = tmp_path / "game.html"
        path.write_text(page(tutor.loads(game) if isinstance(game, str) else game, Voice(lang)), "utf-8")
        reader.open(path.as_uri() + link, **screen)
        return reader

    reader.requests()
    yield open_page
    assert browser.get_log("browser") == []
    assert reader.requests() == {(tmp_path / "game.html").as_uri()}
