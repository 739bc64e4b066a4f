"""Moves and texts in the short forms that the page reads. `assets/data.js` is the other side."""

from tutor.rules import Move
from tutor.script import Passage
from tutor.text import LANGUAGES, Voice
from tutor.text.cards import CardStyle
from tutor.ui.as_json import Json
from tutor.ui.book import paragraphs
from tutor.ui.web.encoding import card_code, prose_json

FOUNDATION, STOCK = "F", "S"


def move_code(move: Move) -> str:
    """What the reader clicks: the stock, or a card and then its destination."""
    return STOCK if move.turns_stock else f"{card_code(move.card)}{move.column or FOUNDATION}"


class Texts:
    """Every text of a page, each kept once and referred to by its number."""

    def __init__(self) -> None:
        self._numbers: dict[Passage, int] = {}

    def add(self, text: Passage) -> int | None:
        return self._numbers.setdefault(text, len(self._numbers)) if text else None

    def word(self, fact: object, style: CardStyle = "symbols") -> int | None:
        return self.add(worded(fact, style))

    def json(self) -> list[Json]:
        return [text_json(text) for text in self._numbers]


def worded(fact: object, style: CardStyle = "symbols") -> Passage:
    """A message or a move in each of our languages."""
    return Passage(tuple((lang, Voice(lang, style).word(fact)) for lang in LANGUAGES))


def text_json(text: Passage) -> Json:
    """Each version as paragraphs of runs."""
    return {lang: [prose_json(p) for p in paragraphs(words)] for lang, words in text.versions}
