"""Fresh deals: from given cards, or by PySolFC's deal numbers."""

import re
from collections.abc import Sequence
from typing import Literal, get_args

from tutor.rules.cards import UNKNOWN, Card, Cards, card_of
from tutor.rules.layout import DEALT_STOCK, LENIENT, Column, Rules
from tutor.rules.notation import excerpt
from tutor.rules.table import Table
from tutor.text import Message, MessageError
from tutor.text.cards import SUIT_LETTERS

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

_IGNORED = re.compile(r"[\s#_.,-]")  # by PySolFC, as is the L that Python 2 put after a long number
_NUMBER = re.compile(r"((?i:ms))?0*([1-9][0-9]{0,19})L?", re.ASCII)
_FIRST_TWISTER_DEAL = 32000
_LAST_MICROSOFT_DEAL = 2**33 - 1


def fresh_table(columns: Sequence[Sequence[Card]], stock: Sequence[Card], rules: Rules = LENIENT) -> Table:
    """The table before the first move. Columns list the buried card first; a short stock ends unknown."""
    padded = (*stock, *[UNKNOWN] * (DEALT_STOCK - len(stock)))
    return Table(tuple(Column(tuple(cards[:-1]), (cards[-1],)) for cards in columns), padded, rules=rules)


def canonical_number(number: int | str) -> str:
    """`12345` for `#012,345`, and `ms24` for `MS 24`. Raises `MessageError` if there is no such deal."""
    text = str(number).strip()
    found = _NUMBER.fullmatch(_IGNORED.sub("", text))
    if not found or text.startswith("-") or (found[1] and int(found[2]) > _LAST_MICROSOFT_DEAL):
        raise MessageError(Message("rules.deal-number", text=excerpt(text)))
    return f"ms{found[2]}" if found[1] else found[2]


def deal_numbered(number: int | str, rules: Rules = LENIENT) -> Table:
    """The deal that PySolFC knows by this number. Raises `MessageError` if there is none."""
    name = canonical_number(number)
    seed = int(name.removeprefix("ms"))
    deck = list(_shuffled(seed, microsoft=name.startswith("ms") or seed < _FIRST_TWISTER_DEAL))
    columns: list[list[Card]] = [[] for _ in range(7)]
    # PySolFC deals the face-down cards in ever shorter rows, then the face-up row, all from the right.
    for leftmost in (1, 2, 3, 4, 5, 6, 0):
        for column in reversed(columns[leftmost:]):
            column.append(deck.pop())
    return fresh_table(columns, deck[::-1], rules)


def _shuffled(seed: int, microsoft: bool) -> Cards:
    # The generators are called directly because pysol_cards.Game takes the wrong one for deal 32000.
    from pysol_cards.cards import createCards, ms_rearrange
    from pysol_cards.random import LCRandom31, MTRandom

    deck = createCards(1)
    deck = LCRandom31(seed).shuffle(ms_rearrange(deck)) if microsoft else MTRandom(seed).shuffle(deck)
    return tuple(card_of(card.rank, SUIT_LETTERS.index(card.suit_s())) for card in deck)
