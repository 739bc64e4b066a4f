"""Every way to spell a card. Ranks run from 1 to 13, or are 0 if unknown; suits index `SUIT_LETTERS`."""

from typing import Literal

from tutor.text.catalogue import template

CardStyle = Literal["canonical", "symbols", "ascii", "words"]

SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


def spell_card(rank: int, suit: int, lang: str = "en", style: CardStyle = "canonical") -> str:
    if style == "words":
        return _in_words(rank, suit, lang)
    if not rank:
        return "??" if style == "symbols" else "xx"
    if style == "symbols":
        return spell_rank(rank, lang) + SUIT_SYMBOLS[suit]
    # Suit letters are English, so the ranks beside them are too: a German "DD" would be a riddle.
    return RANKS[rank - 1] + SUIT_LETTERS[suit]


def spell_rank(rank: int, lang: str) -> str:
    return template(lang, "cards.rank-letters").split()[rank - 1]


def spell_suit(suit: int, lang: str, style: CardStyle) -> str:
    if style == "words":
        return template(lang, "cards.suit-names").split()[suit]
    return (SUIT_SYMBOLS if style == "symbols" else SUIT_LETTERS)[suit]


def _in_words(rank: int, suit: int, lang: str) -> str:
    if not rank:
        return template(lang, "cards.unknown")
    name = template(lang, "cards.rank-names").split()[rank - 1]
    return template(lang, "cards.name").format(rank=name, suit=spell_suit(suit, lang, "words"))
