"""The files of the front end, which are the same from the server and on a static site."""

import json
from pathlib import Path
from string import Template

from tutor.record.transfer import MAX_MEGABYTES
from tutor.text import LANGUAGES, Voice
from tutor.ui.as_json import Json
from tutor.ui.board import pages
from tutor.ui.web.encoding import words_json
from tutor.ui.web.game_screen import ACTIONS, action_json

ASSETS = Path(__file__).with_name("assets")
_BORROWED = (
    *("keys.as-quiz", "player.done", "player.course-done", "entry.unlimited"),
    *(f"keys.sign-{mark}" for mark in ("moved", "shown", "hint", "marked")),
)


def app_files(title: str, site: Json | None = None) -> dict[str, bytes]:
    """By their names in the address. `site` tells the page where its engine is, if that is no server."""
    paths = ASSETS.iterdir()
    files = {path.name: path.read_bytes() for path in paths if path.suffix in (".js", ".css", ".png")}
    words = {lang: _words(lang) for lang in LANGUAGES}
    page = Template((ASSETS / "index.html").read_text("utf-8")).substitute(
        drawings=(pages.ASSETS / "drawings.html").read_text("utf-8"),
        not_started="<br>".join(Voice(lang).say("web.not-started") for lang in LANGUAGES),
        setup=pages.script_safe({"words": words, "site": site, "recordMegabytes": MAX_MEGABYTES}),
    )
    return files | {"index.html": page.encode(), "manifest.json": json.dumps(_manifest(title)).encode()}


def _words(lang: str) -> Json:
    voice = Voice(lang, "symbols")
    return words_json(lang, "web", _BORROWED) | {"actions": {a.name: action_json(a, voice) for a in ACTIONS}}


def _manifest(title: str) -> Json:
    return {
        "name": title,
        "start_url": ".",
        "display": "standalone",
        "background_color": "#1a5c41",
        "theme_color": "#1a5c41",
        "icons": [{"src": "icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}],
    }
