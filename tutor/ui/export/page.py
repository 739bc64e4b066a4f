"""A game as one web page that needs nothing else: the files in `assets/`, with the game's data inlined."""

import re
from html import escape
from pathlib import Path
from string import Template

from tutor.script import Game, languages_of
from tutor.text import Voice
from tutor.ui.board import pages
from tutor.ui.book import Written, one_line, title_of, untold
from tutor.ui.export.page_data import page_data
from tutor.ui.signature import HTML_COMMENT, signed

_ASSETS = Path(__file__).with_name("assets")
_STYLES = ("base.css", "stage.css", "board.css", "page.css", "panels.css", "layout.css", "print.css")
# They share one scope, and each may use those before it. So the board's modules lose their imports.
_SCRIPTS = (
    *(
        "deck.js",
        "elements.js",
        "wording.js",
        "preferences.js",
        "cards.js",
        "board.js",
        "felt.js",
        "hands.js",
    ),
    *("attempt.js", "taps.js", "sight.js"),
    *("data.js", "question.js", "notes.js", "moves.js", "print.js", "main.js"),
)
_MODULE_WORDS = re.compile(r"^(import [^;]*;|export )", re.MULTILINE)


def page(game: Game, voice: Voice, written: Written = untold, follows_browser: bool = True) -> str:
    """It opens in the voice's language, unless it follows a browser that asks for another of the game's."""
    lang = voice.wanted if voice.wanted in languages_of(game) else voice.lang
    document = Template(_asset("page.html")).substitute(
        lang=lang,
        title=escape(title_of(game, voice)),
        summary=escape(one_line(game.summary.get(*voice.reading))),
        no_script=escape(Voice(voice.lang).say("export.no-script")),
        style="\n".join(map(_asset, _STYLES)),
        drawings=_asset("drawings.html"),
        data=pages.script_safe(page_data(game, lang, written, follows_browser)),
        script=_MODULE_WORDS.sub("", "\n".join(map(_asset, _SCRIPTS))),
    )
    return signed(document, HTML_COMMENT)


def _asset(name: str) -> str:
    folder = _ASSETS if (_ASSETS / name).exists() else pages.ASSETS
    return (folder / name).read_text("utf-8")
