import pytest

import tutor
from tests.ui.reader import Reader
from tutor.text import Voice
from tutor.ui.export import page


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
    reader.run("localStorage.clear()")
    assert browser.get_log("browser") == []
    assert reader.requests() == {(tmp_path / "game.html").as_uri()}
