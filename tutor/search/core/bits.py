"""Sets of cards as 64-bit words. The compiled modules use the inline twins of these names in `bits.pxd`.

A card is the number 4 * (rank - 1) + suit, with the suits in the order clubs, spades, diamonds, hearts.
Its *twin* is the other card of the same rank and colour, and its *parents* are the two cards that it may
lie on. *Home* is the foundation.
"""

DECK = (1 << 52) - 1
KINGS = 0xF << 48
UNKNOWN = 52  # in place of a card; its bit lies outside the deck
UNLIMITED = 24  # as redeals left: one for each stock card is as good as any number
HEIGHTS = 14**4  # the states of the four foundations
WASTES = 25  # the sizes of a waste
TIMINGS = (UNLIMITED + 1) * WASTES  # a *timing* is the redeals left and the waste's size, as one number
LOST, WON, OPEN = 0, 1, 2  # the solver's verdicts

_FIRST_TWINS = 0x5555555555555
_BLACK = 0x3333333333333


def only(card: int) -> int:
    """The set of this one card."""
    return 1 << card


def count(cards: int) -> int:
    return cards.bit_count()


def lowest(cards: int) -> int:
    """The lowest card of a set that is not empty."""
    return (cards & -cards).bit_length() - 1


def twins(cards: int) -> int:
    """The twin of each card."""
    return (cards & _FIRST_TWINS) << 1 | (cards >> 1) & _FIRST_TWINS


def pairs(cards: int) -> int:
    """The cards together with their twins."""
    return cards | twins(cards)


def pair_counts(cards: int) -> int:
    """In the two bits of each pair of twins, how many of them are in the set."""
    return (cards & _FIRST_TWINS) + ((cards >> 1) & _FIRST_TWINS)


def other_colour(cards: int) -> int:
    """Each card swapped for one of its rank in the other colour."""
    return (cards & _BLACK) << 2 | (cards >> 2) & _BLACK


def carriers(cards: int, crossed: int) -> int:
    """A parent for each card: the first for the first of two twins, unless that is among the `crossed`."""
    return other_colour(cards & ~crossed | twins(cards & crossed)) << 4 & DECK


def riders(cards: int) -> int:
    """The cards that may lie on one of these."""
    return other_colour(pairs(cards)) >> 4


def ties(crossed: int) -> int:
    """One of the two bits of each pair of twins: the second if they lie crossed, and else the first."""
    return pairs(crossed) ^ _FIRST_TWINS


def with_next(home: int) -> int:
    """The cards that are home, and the next one of each suit."""
    return home << 4 | 0xF


def tops(home: int) -> int:
    """The top card of each foundation."""
    return home & ~(home >> 4)


def suit_unit(card: int) -> int:
    """What the card's going home adds to the four foundation heights, read as a number in base 14."""
    return (1, 14, 196, 2744)[card & 3]


def column_unit(column: int) -> int:
    """The place value of a column's depth, in a number whose digits run to 1, 2, ... 7."""
    return (1, 2, 6, 24, 120, 720, 5040)[column]


def stir(word: int) -> int:
    """A hash that gives each word another word. Its high bits are well mixed."""
    return (word ^ word >> 29) * 0x9E3779B97F4A7C15 & 0xFFFFFFFFFFFFFFFF


def scramble(word: int) -> int:
    """A hash of 32 well-mixed bits."""
    return stir(word) >> 32
