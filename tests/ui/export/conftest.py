from functools import cache

import pytest

import tutor
from tests.ui.web.player import Player
from tutor.text import Voice
from tutor.ui.web.single_file import single_file


@cache
def page_of(game, lang="en"):
    """For a bundled game's name, or a game's text."""
    return single_file(tutor.loads(game) if "\n" in game else tutor.load(game), Voice(lang))


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a game's page. Every test that does so also fails on a console message or a request."""
    reader = Player(browser)

    def open_page(game, link="", lang="en", **screen):
        path = tmp_path / "game.html"
        path.write_text(page_of(game, lang), "utf-8")
        reader.open(path.as_uri() + link, **screen)
        reader.wait()
        return reader

    reader.requests()
    yield open_page
    reader.run("localStorage.clear()")
    assert browser.get_log("browser") == []
    assert reader.requests() == {(tmp_path / "game.html").as_uri()}
