"""Telling an earlier export, which may be replaced, from a file that holds somebody's own work.

An export ends in a line that no reader shows, with a digest of all that stands before it.
"""

import json
import re
from collections.abc import Iterator
from hashlib import sha256
from html import unescape
from typing import Any

from tutor.script import Game
from tutor.text import LANGUAGES, Voice
from tutor.ui.book import one_line

HTML_COMMENT = "<!-- {} -->\n"
MARKDOWN_COMMENT = "\n[//]: # ({})\n"

# Release 0.1.0 signed nothing. Without these parts, each of its pages has one of the digests below.
_FIRST_PAGE_PARTS = re.compile(
    r'<html lang="[a-z]+">|<meta name="description" content="([^"]*)">|<title>([^<]*)</title>'
    r'|<h1 id="title">([^<]*)</h1>|<script id="game" type="application/json">([^<]*)</script>'
)
_FIRST_PAGE_FRAMES = ("6758d4599b11c7a0", "c5ac42a5d0215717")  # English and German


def signed(document: str, comment: str) -> str:
    """The document with a checksum in a comment. `comment` is the form of a comment in its format."""
    return document + comment.format(f"Klondike Tutor export {_digest(document)}")


def may_replace(old: str, new: str, game: Game) -> bool:
    """Whether nothing that a person wrote is lost if `new`, the game's export, takes the place of `old`."""
    old = old.replace("\r\n", "\n")  # version control may have changed the line ends
    all_kept = set(old.splitlines()) <= set(new.splitlines())
    return all_kept or _is_signed(old) or _is_first_page(old, game)


def _is_signed(text: str) -> bool:
    for comment in (HTML_COMMENT, MARKDOWN_COMMENT):
        document = text[: -len(signed("", comment))]
        if signed(document, comment) == text:
            return True
    return False


def _is_first_page(text: str, game: Game) -> bool:
    """Whether a page is an export by 0.1.0, and holds no text that the game lacks."""
    if _digest(_FIRST_PAGE_PARTS.sub("", text)) not in _FIRST_PAGE_FRAMES:
        return False
    known = [words for passage in (*game.texts(), game.author) for _, words in passage.versions]
    known += [Voice(lang).say("export.untitled") for lang in LANGUAGES]
    all_known = one_line(" ".join(known))
    try:
        *headings, data = (part for parts in _FIRST_PAGE_PARTS.findall(text) for part in parts if part)
        texts = [*map(unescape, headings), *_authors_texts(json.loads(data))]
        return all(one_line(each) in all_known for each in texts)
    except (ValueError, LookupError, TypeError):
        return False


def _authors_texts(data: dict[str, Any]) -> Iterator[str]:
    """The author's texts in the data of a page by 0.1.0, where text and the codes of cards take turns."""
    yield from (*data["title"].values(), *data["author"].values())
    notes = [note for stop in data["stops"] for note in stop.get("notes", ())]
    numbers = {data["summary"], *(note.get(key) for note in notes for key in ("section", "ask", "say"))}
    for number in numbers - {None}:
        for paragraphs in data["texts"][number].values():
            for runs in paragraphs:
                yield "".join(run[1:] if index % 2 else run for index, run in enumerate(runs))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
