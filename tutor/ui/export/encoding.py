"""Cards, tables and texts in the short forms that the page reads. `assets/data.js` is the other side."""

from collections.abc import Iterable
from string import ascii_letters

from tutor.rules import DECK, UNSEEN, Card, Move, Table
from tutor.rules.layout import Pile
from tutor.rules.notation import cards_in_prose
from tutor.script import Passage
from tutor.text import LANGUAGES, Voice
from tutor.text.cards import CardStyle
from tutor.ui.as_json import Json
from tutor.ui.export.outline import paragraphs

FACE_DOWN, UNNAMED = ".", "?"
FOUNDATION, STOCK = "F", "S"


def card_code(card: Card) -> str:
    """One character: a letter for each card of the deck."""
    return ascii_letters[card.index] if card.known else FACE_DOWN if card is UNSEEN else UNNAMED


def table_code(table: Table) -> str:
    """The pass, then stock, waste, foundations and columns as the player sees them, buried card first."""
    view = table.view()
    piles: list[Iterable[Card]] = [
        (UNSEEN,) * len(view.stock),
        view.waste,
        *(DECK[13 * suit : 13 * suit + rank] for suit, rank in enumerate(view.foundations)),
        *(down + up for down, up in view.columns),
    ]
    return "|".join([str(view.pass_number), *("".join(map(card_code, pile)) for pile in piles)])


def pile_numbers(pile: Pile, card: Card | None = None) -> list[int]:
    """A pile's places in `table_code`, after the pass. With a card, "foundation" is that card's own."""
    if isinstance(pile, int):
        return [5 + pile]
    if pile == "foundation":
        return [2 + suit for suit in ([card.suit] if card else range(4))]
    return [("stock", "waste").index(pile)]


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
    return {lang: [_runs(p) for p in paragraphs(words)] for lang, words in text.versions}


def _runs(paragraph: str) -> list[str]:
    """Plain text and cards by turns. A card is its code, followed by the author's spelling."""
    runs, done = [], 0
    for start, end, card in cards_in_prose(paragraph):
        runs += [paragraph[done:start], card_code(card) + paragraph[start:end]]
        done = end
    return [*runs, paragraph[done:]]
