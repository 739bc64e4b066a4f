"""Making any text fit for a terminal."""

import re

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_ASCII = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss", "…": "...", "→": "->"}
    | dict(zip("♣♦♥♠♧♢♡♤–—·„“”‚‘’›\xa0", "CDHSCDHS---\"\"\"'''> ", strict=True))
    | {"\ufe0e": "", "\ufe0f": ""}
)


def printable(text: str) -> str:
    """The text with each control character but the newline replaced, so that it cannot steer a terminal."""
    return _CONTROLS.sub(lambda found: " " if found[0] == "\t" else "\ufffd", text)


def to_ascii(text: str) -> str:
    """Suits, umlauts and typographic signs in ASCII. Other scripts have no such spelling and stay."""
    return text.translate(_ASCII)
