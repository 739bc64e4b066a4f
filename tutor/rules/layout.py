"""Where the cards lie and which moves that allows: what a table and a view of it have in common."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Literal, NamedTuple, get_args

from tutor.rules.cards import DECK, KING, UNSEEN, Card, Cards, card_of
from tutor.rules.moves import DRAW, REDEAL, Move, to_column, to_foundation

COLUMNS = range(1, 8)
DEALT_FACE_DOWN = 21
DEALT_STOCK = 24

Pile = int | Literal["stock", "waste", "foundation"]  # a number is a column
HouseRule = Literal["no-take-back", "whole-runs"]
HOUSE_RULES: tuple[HouseRule, ...] = get_args(HouseRule)

# For each card, the cards that may lie on it in a column.
RIDERS = {top: tuple(card for card in DECK if card.fits_on(top)) for top in DECK}
KINGS = tuple(card for card in DECK if card.rank == KING)


class Rules(NamedTuple):
    draw: int = 1
    passes: int | None = None  # trips through the stock; None is unlimited
    take_back: bool = True  # whether a card may come back from its foundation
    whole_runs: bool = False  # whether a column's face-up cards move to another only all together

    @property
    def house(self) -> tuple[HouseRule, ...]:
        """The house rules that are in force."""
        return tuple(rule for rule in HOUSE_RULES if self == self.with_house_rule(rule))

    @property
    def unusual(self) -> dict[str, int]:
        """The rules that differ from the lenient ones, by name."""
        return {name: value for name, value in self._asdict().items() if value != getattr(LENIENT, name)}

    def with_house_rule(self, rule: HouseRule, in_force: bool = True) -> "Rules":
        if rule == "whole-runs":
            return self._replace(whole_runs=in_force)
        return self._replace(take_back=not in_force)

    @property
    def stock_is_open(self) -> bool:
        """Whether any stock card can be had at any time."""
        return self.draw == 1 and self.passes is None


class GivenRules(NamedTuple):
    """The rules that options or a link state. Each of the others is None."""

    draw: int | None = None
    passes: int | None = None  # 0 is unlimited
    take_back: bool | None = None
    whole_runs: bool | None = None

    @property
    def stated(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value is not None}

    def over(self, rules: Rules) -> Rules:
        """The rules with the stated ones in place of their own."""
        changed = rules._replace(**self.stated)
        return changed._replace(passes=changed.passes or None)


LENIENT = Rules()
USUAL = Rules(draw=3, passes=3)


class Column(NamedTuple):
    """Face-down and face-up cards, each with the buried one first. Only an empty column has no `up`."""

    down: Cards = ()
    up: Cards = ()

    @property
    def hidden(self) -> int:
        return len(self.down)


@dataclass(frozen=True, slots=True)
class Layout:
    """Where the cards lie. Columns are numbered from 1 in every method and move, as the player does."""

    columns: tuple[Column, ...]
    stock: Cards  # next to be drawn first
    waste: Cards = ()  # playable card last
    foundations: tuple[int, ...] = (0, 0, 0, 0)  # the top rank of each suit
    rules: Rules = LENIENT
    pass_number: int = 1
    stock_seen: bool = False

    @property
    def won(self) -> bool:
        return sum(self.foundations) == len(DECK)

    @property
    def hidden(self) -> int:
        return sum(len(column.down) for column in self.columns)

    @property
    def turned_up(self) -> int:
        return DEALT_FACE_DOWN - self.hidden

    @property
    def foundation_tops(self) -> Cards:
        return tuple(card_of(rank, suit) for suit, rank in enumerate(self.foundations) if rank)

    @property
    def last_pass(self) -> bool:
        return self.rules.passes is not None and self.pass_number >= self.rules.passes

    @property
    def stock_move(self) -> Move | None:
        """Whichever of `draw` and `redeal` is legal."""
        if self.stock:
            return DRAW
        return REDEAL if self.waste and not self.last_pass else None

    def column(self, number: int) -> Column:
        return self.columns[number - 1]

    def column_of(self, card: Card) -> int:
        """The number of the column in which the card lies face up, or 0."""
        for number, column in enumerate(self.columns, 1):
            if card in column.up:
                return number
        return 0

    def on_foundation(self, card: Card) -> bool:
        return 0 < card.rank <= self.foundations[card.suit]

    def fits_foundation(self, card: Card) -> bool:
        return card.rank == self.foundations[card.suit] + 1

    def unnamed_places(self) -> list[int]:
        """The columns whose open card was not named, and 0 for the waste if its top card was not."""
        piles = (self.waste, *(column.up for column in self.columns))
        return [place for place, pile in enumerate(piles) if pile and not pile[-1].known]

    def cards(self) -> Iterator[Card]:
        """All 52 cards, with a stand-in for each that is not known."""
        for column in self.columns:
            yield from column.down + column.up
        yield from self.stock + self.waste
        for suit, rank in enumerate(self.foundations):
            yield from DECK[KING * suit : KING * suit + rank]

    def verify(self) -> None:
        """Raises `ValueError` if the layout breaks the rules, as one that a program has put together may."""
        if flaw := next(self._flaws(), None):
            raise ValueError(f"no game of Klondike leads to this table: {flaw}")

    def _flaws(self) -> Iterator[str]:
        """Yield what is impossible about the layout. Each check relies on those before it having passed."""
        draw, passes = self.rules.draw, self.rules.passes
        if draw not in (1, 3):
            yield "a draw is of one card or three"
        if not (isinstance(self.rules.take_back, bool) and isinstance(self.rules.whole_runs, bool)):
            yield "a house rule is True or False"
        if self.pass_number < 1 or (passes is not None and self.pass_number > passes):
            yield f"the rules have no pass {self.pass_number}"
        if len(self.foundations) != 4 or not all(rank in range(KING + 1) for rank in self.foundations):
            yield "there are four foundations, each with a rank from 0 to 13"
        if len(self.columns) != len(COLUMNS):
            yield "there are seven columns"
        if len(self.stock + self.waste) > DEALT_STOCK:
            yield "stock and waste hold more than 24 cards"
        cards = list(self.cards())
        if len(cards) != len(DECK) or set(map(type, cards)) != {Card} or max(cards) > UNSEEN:
            yield "it does not hold 52 cards"
        known = [card for card in cards if card.known]
        if len(set(known)) != len(known):
            yield "a card lies in two places"
        for number, (down, up) in enumerate(self.columns, 1):
            if len(down) >= number or (down and not up):
                yield f"column {number} has too many cards face down"
            if not all(card.fits_on(under) for under, card in pairwise(up)):
                yield f"the face-up cards of column {number} are not a run"

    def legal_moves(self) -> list[Move]:
        """Every move that the rules allow, useless ones too: foundation moves, column moves, the stock."""
        tops = [column.up[-1] for column in self.columns if column.up] + list(self.waste[-1:])
        moves = [to_foundation(card) for card in tops if self.fits_foundation(card)]
        movable = {card for _, up in self.columns for card in (up[:1] if self.rules.whole_runs else up)}
        movable.update(self.waste[-1:], self.foundation_tops if self.rules.take_back else ())
        for number, (_, up) in enumerate(self.columns, 1):
            riders = RIDERS.get(up[-1], ()) if up else KINGS
            moves += [to_column(card, number) for card in riders if card in movable]
        if stock_move := self.stock_move:
            moves.append(stock_move)
        return moves

    def barred_moves(self) -> list[Move]:
        """The moves that only a house rule forbids."""
        house = self.rules.house
        if not house:
            return []
        lenient = replace(self, rules=Rules(self.rules.draw, self.rules.passes))
        return [move for move in lenient.legal_moves() if self.forbidden_by(move) in house]

    def choices(self) -> list[Move]:
        """The moves that a player weighs on the table, which is what `only_moves` lists.

        That leaves aside the stock, moves off a foundation, and a king going from the bottom of one column
        to another. Empty columns count as one.
        """
        return [m for m in self.legal_moves() if self.is_choice(m) and self.normal(m) == m]

    def is_choice(self, move: Move) -> bool:
        return not (move.turns_stock or self.on_foundation(move.card) or self.shifts_king(move))

    def forbidden_by(self, move: Move) -> HouseRule | None:
        """The house rule that would forbid a move, whether it is in force or not."""
        if move.kind != "column":
            return None
        if self.on_foundation(move.card):
            return "no-take-back"
        source = self.column_of(move.card)
        return "whole-runs" if source and self.column(source).up[0] != move.card else None

    def shifts_king(self, move: Move) -> bool:
        """Whether the move only carries a whole column into an empty one."""
        source = self.column_of(move.card) if move.kind == "column" and move.card.rank == KING else 0
        return bool(source) and not self.column(source).down

    def normal(self, move: Move) -> Move:
        """The same move, but into the first empty column if it goes into any."""
        if move.kind != "column" or self.column(move.column).up:
            return move
        return to_column(move.card, self.columns.index(Column()) + 1)

    def uncovers(self, move: Move) -> int:
        """The number of the column in which the move turns up a card, or 0."""
        source = 0 if move.turns_stock else self.column_of(move.card)
        column = self.column(source)
        return source if source and column.down and column.up[0] == move.card else 0

    def shown_by(self, move: Move) -> Cards:
        """The cards that a legal move turns up or draws, the playable one last."""
        if move.kind == "draw":
            return self.stock[: self.rules.draw]
        source = self.uncovers(move)
        return self.column(source).down[-1:] if source else ()
