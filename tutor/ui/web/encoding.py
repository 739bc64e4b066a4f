"""Cards, tables and texts in the short forms that `assets/deck.js` and `assets/blocks.js` read."""

from collections.abc import Iterable
from itertools import repeat
from string import ascii_letters

from tutor.rules import COLUMNS, DECK, UNKNOWN, UNSEEN, Card, View
from tutor.rules.layout import Pile
from tutor.rules.notation import cards_in_prose
from tutor.study.presenter.blocks import Block, Chart, Shares
from tutor.study.presenter.scene import Scene
from tutor.text import Voice, printable
from tutor.text.cards import SUIT_SYMBOLS, spell_rank, spell_suit
from tutor.text.catalogue import plural_rule, template, topic_of
from tutor.ui.as_json import Json

FACE_DOWN, UNNAMED = ".", "?"
_FOUNDATION: Pile = "foundation"
PILES: tuple[Pile, ...] = ("stock", "waste", *repeat(_FOUNDATION, len(SUIT_SYMBOLS)), *COLUMNS)

_TABLE_WORDS = ("table.stock", "table.waste", "table.pass", "table.pass-of")


def card_code(card: Card) -> str:
    """One character: a letter for each card of the deck."""
    return ascii_letters[card.index] if card.known else FACE_DOWN if card is UNSEEN else UNNAMED


def table_code(view: View) -> str:
    """The pass, then each of `PILES`, buried card first."""
    piles: list[Iterable[Card]] = [
        (UNSEEN,) * len(view.stock),
        view.waste,
        *(DECK[13 * suit : 13 * suit + rank] for suit, rank in enumerate(view.foundations)),
        *(down + up for down, up in view.columns),
    ]
    return "|".join([str(view.pass_number), *("".join(map(card_code, pile)) for pile in piles)])


def marks_json(scene: Scene) -> Json:
    """What stands out. A pile is its place in `PILES`."""

    def number(pile: Pile, suit: int) -> int:
        return PILES.index(pile) + suit * (pile == "foundation")

    marks = {
        "cards": {card_code(card): why for card, why in scene.cards.items() if card.known},
        "piles": {
            number(pile, suit): why for pile, why in scene.piles.items() for suit in scene.suits or [0]
        },
        "arrows": [
            [card_code(card), *(number(p, card.suit) for p in piles)] for card, *piles in scene.arrows
        ],
    }
    return {name: found for name, found in marks.items() if found}


def prose_json(text: str) -> list[str]:
    """Plain text and cards by turns. A card is its code, followed by the text's own spelling."""
    runs, done = [], 0
    for start, end, card in cards_in_prose(text):
        runs += [text[done:start], card_code(card) + text[start:end]]
        done = end
    return [*runs, text[done:]]


def words_json(lang: str, topic: str, borrowed: Iterable[str] = ()) -> Json:
    """All that a page's script words by itself: the board's texts, its own topic, and some of others."""
    return {
        **topic_of(lang, "board"),
        **topic_of(lang, topic),
        **{code.partition(".")[2]: template(lang, code) for code in (*_TABLE_WORDS, *borrowed)},
        "lang": lang,
        "plurals": [plural_rule(lang)(count) for count in range(len(DECK) + 1)],
        "ranks": [spell_rank(rank, lang) for rank in range(1, 14)],
        "suits": [spell_suit(suit, lang, "words") for suit in range(len(SUIT_SYMBOLS))],
        "cards": {card_code(card): Voice(lang, "words").word(card) for card in (*DECK, UNKNOWN)},
    }


def blocks_json(blocks: Iterable[Block]) -> list[Json]:
    return [_block(block) for block in blocks if block]


def _block(block: Block) -> Json:
    if isinstance(block, Chart):
        return {"chart": block._asdict()}
    if isinstance(block, Shares):
        return {"shares": {"title": block.title, "rows": [row._asdict() for row in block.rows]}}
    return {"runs": [[role, prose_json(printable(text))] for text, role in block]}
