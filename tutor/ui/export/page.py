"""A game as one web page that needs nothing else: the files in `assets/`, with the game's data inlined."""

import json
from html import escape
from importlib.resources import files
from string import Template

from tutor.script import Game, languages_of
from tutor.text import Voice
from tutor.ui.export.outline import Written, one_line, title_of, untold
from tutor.ui.export.page_data import page_data

_STYLES = ("page.css", "panels.css", "layout.css", "board.css", "print.css")
# They share one scope, and each may use those before it.
_SCRIPTS = ("data.js", "cards.js", "board.js", "question.js", "notes.js", "moves.js", "print.js", "main.js")


def page(game: Game, voice: Voice, written: Written = untold) -> str:
    lang = voice.wanted if voice.wanted in languages_of(game) else voice.lang
    return Template(_asset("page.html")).substitute(
        lang=lang,
        title=escape(title_of(game, voice)),
        summary=escape(one_line(game.summary.get(*voice.reading))),
        no_script=escape(Voice(voice.lang).say("export.no-script")),
        style="\n".join(map(_asset, _STYLES)),
        drawings=_asset("drawings.html"),
        data=_script_safe(page_data(game, lang, written)),
        script="\n".join(map(_asset, _SCRIPTS)),
    )


def _asset(name: str) -> str:
    return (files("tutor.ui.export") / "assets" / name).read_text(encoding="utf-8")


def _script_safe(data: object) -> str:
    """JSON without a `<`, so that no text can end its script element or open a comment in it."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
