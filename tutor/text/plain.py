"""Making any text fit for a terminal."""

import re
from functools import cache

from tutor.text.catalogue import LANGUAGES, topic_of

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SIGNS = dict(zip("♣♦♥♠♧♢♡♤–—·„“”‚‘’›\xa0", "CDHSCDHS---\"\"\"'''> ", strict=True))
_SIGNS |= {"…": "...", "→": "->", "\ufe0e": "", "\ufe0f": ""}


def printable(text: str) -> str:
    """The text with each control character but the newline replaced, so that it cannot steer a terminal."""
    return _CONTROLS.sub(lambda found: " " if found[0] == "\t" else "\ufffd", text)


def to_ascii(text: str) -> str:
    """Suits, typographic signs and our languages' letters in ASCII. Other scripts stay as they are."""
    return text.translate(_ascii_spellings())


@cache
def _ascii_spellings() -> dict[int, str]:
    letters = {letter: spelt for lang in LANGUAGES for letter, spelt in topic_of(lang, "ascii").items()}
    return str.maketrans(_SIGNS | letters)


def capitalised(text: str) -> str:
    """The text with a capital first letter. Unlike `str.capitalize`, it leaves the others alone."""
    return text[:1].upper() + text[1:]
