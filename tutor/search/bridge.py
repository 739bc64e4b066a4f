"""Translates the rules' tables into the search's positions, and its advances back into moves."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple, TypeVar

from tutor.rules import COLUMNS, DECK, KING, UNKNOWN, Card, Layout, Move, to_column, to_foundation
from tutor.rules.table import Playable
from tutor.search.core import bits
from tutor.search.core.advances import Shift, advance_finder
from tutor.search.core.position import Deal, Position, start

T = TypeVar("T", bound=Playable)

_SUITS = (0, 2, 3, 1)  # the search's number for each of the rules' suits
_NUMBERS = [4 * (card.rank - 1) + _SUITS[card.suit] for card in DECK] + [bits.UNKNOWN] * 2
_CARDS = [*sorted(DECK, key=_NUMBERS.__getitem__), UNKNOWN]
_CLUBS_UP_TO = [sum(1 << 4 * below for below in range(rank)) for rank in range(14)]  # as sets, by rank


def number_of(card: Card) -> int:
    """The search's number for a card."""
    return _NUMBERS[card]


def cards_in(numbers: int) -> Iterator[Card]:
    """The cards of one of the search's sets."""
    numbers &= bits.DECK
    while numbers:
        yield _CARDS[bits.lowest(numbers)]
        numbers &= numbers - 1


def position_of(table: Layout) -> tuple[Deal, Position]:
    """The table as the search sees it. Raises `ValueError` if no game leads to such a table."""
    table.verify()  # the compiled code checks no index
    return _position_of(table)


def _position_of(table: Layout) -> tuple[Deal, Position]:
    columns = [_numbers(down + up[:1]) for down, up in table.columns]
    draw, passes, take_back, whole_runs = table.rules
    deal = Deal(columns, _numbers(table.waste + table.stock), draw, take_back, whole_runs)
    loose = sum([1 << _NUMBERS[card] for column in table.columns for card in column.up[1:]])
    redeals = bits.UNLIMITED if passes is None else min(passes - table.pass_number, bits.UNLIMITED)
    return deal, start(
        deal, _home(table), loose, _crossed(table) if whole_runs else 0, len(table.waste), redeals
    )


def _crossed(table: Layout) -> int:
    built = (pair for _, up in table.columns for pair in pairwise(up))
    return sum(1 << _NUMBERS[card] for parent, card in built if _lies_crossed(card, parent))


def _lies_crossed(card: Card, parent: Card) -> bool:
    return bits.carriers(1 << _NUMBERS[card], 0) != 1 << _NUMBERS[parent]


def _numbers(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(map(_NUMBERS.__getitem__, cards))


def _home(table: Layout) -> int:
    """The set of cards on the foundations."""
    return sum(_CLUBS_UP_TO[rank] << suit for rank, suit in zip(table.foundations, _SUITS, strict=True))


def moves_for(table: T, advances: Iterable[Position]) -> tuple[list[Move], T]:
    """The moves that make the advances on this table, and the table after them."""
    line = []
    for advance in advances:
        moves, table = _moves_for_advance(table, advance)
        line += moves
    return line, table


def first_move(table: Playable, advance: Position) -> Move | None:
    """The first of the moves that make the advance on this table."""
    card = _CARDS[advance.card]
    if table.waste[-1:] != (card,) and (advance.looking or not table.column_of(card)):
        return table.stock_move
    return _moves_for_advance(table, advance)[0][0]


def _moves_for_advance(table: T, advance: Position) -> tuple[list[Move], T]:
    """The draws, then the shuttles and the advance's own move; and the table after them."""
    card = _CARDS[advance.card]
    if table.on_foundation(card):  # a safe card that an earlier advance took home on its way
        return [], table
    draws = []
    if advance.looking or not table.column_of(card):
        while not table.waste or _NUMBERS[table.waste[-1]] != advance.card:
            move = table.stock_move
            assert move is not None
            draws.append(move)
            table = table.after(move)
    if advance.looking:
        return draws, table
    moves, table = moves_for_shuttles(table, advance_finder().route(*_position_of(table), advance))
    return draws + moves, table


def moves_for_shuttles(table: T, way: list[Shift]) -> tuple[list[Move], T]:
    """The moves, and the table after them."""
    moves = []
    for number, to_home, crossed in way:
        card = _CARDS[number]
        if to_home and (slide := _slide_off(table, card)):
            moves.append(slide)
            table = table.after(slide)
        moves.append(to_foundation(card) if to_home else _onto_column(table, card, crossed))
        table = table.after(moves[-1])
    return moves, table


def _slide_off(table: Layout, card: Card) -> Move | None:
    """The move that takes the run on this card over to its twin, or None if nothing lies on it."""
    column = table.column_of(card)
    up = table.column(column).up if column else (card,)
    return None if up[-1] == card else _onto_column(table, up[up.index(card) + 1])


def _onto_column(table: Layout, card: Card, crossed: bool = False) -> Move:
    """The move that puts the card on a column.

    With whole runs, `crossed` says on which parent. Otherwise it takes the one that is further from home,
    since the other may have to be cleared sooner.
    """
    if card.rank == KING:
        return to_column(card, next(number for number in COLUMNS if not table.column(number).up))
    tops = [
        (number, up[-1]) for number, (_, up) in enumerate(table.columns, 1) if up and card.fits_on(up[-1])
    ]
    if table.rules.whole_runs:
        tops = [(number, top) for number, top in tops if _lies_crossed(card, top) == crossed]
    return to_column(card, min(tops, key=lambda top: table.foundations[top[1].suit])[0])


def moves_for_line(table: Playable, advances: list[Position]) -> list[Move]:
    """The moves of a winning line of advances, down to the last card's going home."""
    line, table = moves_for(table, advances)
    left = sorted((card for column in table.columns for card in column.up), key=lambda card: card.rank)
    return line + [to_foundation(card) for card in left]


class FrozenPosition(NamedTuple):
    """A position with its deal as one hashable value, so that it can be the key of a cache."""

    columns: tuple[tuple[int, ...], ...]
    stock: tuple[int, ...]
    draw: int
    take_back: bool
    whole_runs: bool
    home: int
    freed: int
    crossed: int
    waste: int
    redeals: int
    looking: bool

    @classmethod
    def of(cls, deal: Deal, position: Position) -> "FrozenPosition":
        return cls(
            deal.columns(position.depths),
            deal.stock(position.slots),
            deal.draw,
            deal.take_back,
            deal.whole_runs,
            position.home,
            position.freed,
            position.crossed,
            position.waste,
            position.redeals,
            position.looking,
        )

    @property
    def unknown(self) -> int:
        """The number of unknown cards."""
        return sum(cards.count(bits.UNKNOWN) for cards in (*self.columns, self.stock))

    def thaw(self) -> tuple[Deal, Position]:
        deal = Deal(self.columns, self.stock, self.draw, self.take_back, self.whole_runs)
        position = start(deal, self.home, self.freed, self.crossed, self.waste, self.redeals)
        position.looking = self.looking
        return deal, position
