"""Playing moves: on the `Table`, which knows the deal, and on the player's `View` of it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from tutor.rules.cards import DECK, UNKNOWN, UNSEEN, Card, Cards
from tutor.rules.layout import Column, HouseRule, Layout
from tutor.rules.moves import IllegalMove, Move
from tutor.rules.notation import WrittenMove, parse_move
from tutor.rules.referee import refusal, resolve
from tutor.text import Message


class Playable(Layout):
    """A layout on which moves can be played. Each move gives a new one."""

    __slots__ = ()

    def __str__(self) -> str:
        return line_of(self)

    def __repr__(self) -> str:
        """Shows no hidden card, which a prompt or a log would give away."""
        return f"<{type(self).__name__} as the player sees it: {self}>"

    def play(self, move: Move | WrittenMove | str, shows: Cards | None = None) -> Self:
        """The layout after the move. Raises `IllegalMove`, which says why.

        `shows` is checked where the cards are known, and names them where they are not.
        """
        if not isinstance(move, Move):
            written = parse_move(move) if isinstance(move, str) else move
            move, shows = resolve(self, written), written.shows if shows is None else shows
        if reason := refusal(self, move):
            raise IllegalMove(reason)
        return (self if shows is None else self._name_shown(move, shows)).after(move)

    def after(self, move: Move) -> Self:
        """`play` without the checks, for a move that came from `legal_moves`."""
        columns, stock, waste, foundations = self.columns, self.stock, self.waste, self.foundations
        if move.kind == "redeal":
            return type(self)(columns, waste, (), foundations, self.rules, self.pass_number + 1, True)
        if move.kind == "draw":
            count = self.rules.draw
            stock, waste = stock[count:], waste + _turned(stock[:count])
        else:
            columns, waste, foundations = self._carry(move)
        return type(self)(columns, stock, waste, foundations, self.rules, self.pass_number, self.stock_seen)

    def missing(self) -> Cards:
        """The cards that the `UNSEEN` and `UNKNOWN` ones must be, in the deck's order."""
        placed = set(self.cards())
        return tuple(card for card in DECK if card not in placed)

    def where(self, card: Card) -> Message:
        """Where a card lies, in words, as far as the player knows."""
        if column := self.column_of(card):
            return Message("where.column", column=column)
        if card in self.waste:
            above = self.waste[::-1].index(card)
            return Message("where.waste" if above else "where.waste-top", n=above)
        if self.stock_seen and card in self.stock:
            return Message("where.stock", n=self.stock.index(card) + 1)
        return Message("where.foundation" if self.on_foundation(card) else "where.unseen")

    def filled_with(self, cards: Iterable[Card]) -> Self:
        """This layout with these cards, in turn, in place of those that are not known."""
        supply = iter(cards)
        return self.with_cards(tuple(card if card.known else next(supply) for card in self.cards()))

    def with_cards(self, cards: Cards) -> Self:
        """This layout with other cards in its places, given in the order of `cards()`."""
        supply = iter(cards)

        def refill(pile: Cards) -> Cards:
            return tuple(next(supply) for _ in pile)

        columns = tuple(Column(refill(down), refill(up)) for down, up in self.columns)
        return replace(self, columns=columns, stock=refill(self.stock), waste=refill(self.waste))

    def _carry(self, move: Move) -> tuple[tuple[Column, ...], Cards, tuple[int, ...]]:
        card = move.card
        run: Cards = (card,)
        columns, waste, foundations = list(self.columns), self.waste, list(self.foundations)
        if waste and waste[-1] == card:
            waste = waste[:-1]
        elif source := self.column_of(card):
            down, up = columns[source - 1]
            start = up.index(card)
            run = up[start:]
            columns[source - 1] = Column(down, up[:start]) if start else Column(down[:-1], _turned(down[-1:]))
        else:
            foundations[card.suit] -= 1
        if move.kind == "foundation":
            foundations[card.suit] += 1
        else:
            down, up = columns[move.column - 1]
            columns[move.column - 1] = Column(down, up + run)
        return tuple(columns), waste, tuple(foundations)

    def _name_shown(self, move: Move, shows: Cards) -> Self:
        cards = self._agree(move, shows)
        if move.kind == "draw":
            return replace(self, stock=cards + self.stock[len(cards) :])
        columns = list(self.columns)
        if source := self.uncovers(move):
            down, up = columns[source - 1]
            columns[source - 1] = Column(down[:-1] + cards, up)
        return replace(self, columns=tuple(columns))

    def _agree(self, move: Move, shows: Cards) -> Cards:
        """The cards that the move shows, by what the deal and `shows` together say."""
        dealt = self.shown_by(move)
        shows = padded_shows(dealt, shows)
        if len(shows) != len(dealt):
            code = "rules.shows-count" if dealt else "rules.shows-nothing"
            raise IllegalMove(Message(code, move=move, n=len(dealt), given=len(shows)))
        for card, named in zip(dealt, shows, strict=True):
            if not named.known or named == card:
                continue
            if card.known:
                raise IllegalMove(Message("rules.shows-other", move=move, card=named))
            if shows.count(named) > 1:
                raise IllegalMove(Message("naming.twice", card=named))
            if named in self.cards():
                raise IllegalMove(
                    Message("rules.shows-twice", move=move, card=named, where=self.where(named))
                )
        return tuple(named if named.known else card for card, named in zip(dealt, shows, strict=True))


class View(Playable):
    """What the player knows. A card not yet turned is `UNSEEN`; one turned but not named is `UNKNOWN`."""

    __slots__ = ()


class Table(Playable):
    """A game at one moment, with every card that the deal names; the others are `UNKNOWN`."""

    __slots__ = ()

    def view(self) -> View:
        columns = tuple(Column((UNSEEN,) * len(down), up) for down, up in self.columns)
        stock = self.stock if self.stock_seen else (UNSEEN,) * len(self.stock)
        return View(
            columns, stock, self.waste, self.foundations, self.rules, self.pass_number, self.stock_seen
        )


def padded_shows(dealt: Cards, shows: Cards) -> Cards:
    """Pad `shows` with unknown cards to the length of `dealt`, if it names only the playable card."""
    return (UNKNOWN,) * (len(dealt) - 1) + shows if len(shows) == 1 else shows


def _turned(cards: Cards) -> Cards:
    return tuple(UNKNOWN if card is UNSEEN else card for card in cards) if UNSEEN in cards else cards


_HOUSE_WORDS = {"no-take-back": "no take-back", "whole-runs": "whole runs"}


def line_of(layout: Layout) -> str:
    """The table in one line, with only what the player knows. `tutor.script.read_table_line` reads it."""
    rules = layout.rules
    details = {
        "foundations": _row(layout.foundation_tops),
        "waste": _row(layout.waste),
        "stock": _stock(layout),
        "pass": layout.pass_number if layout.pass_number > 1 else None,
        "draw": rules.draw if rules.draw > 1 else None,
        "passes": rules.passes,
    }
    said = (f"{word} {value}" for word, value in details.items() if value)
    return " | ".join([*map(_column, layout.columns), *said, *map(_HOUSE_WORDS.__getitem__, rules.house)])


def _column(column: Column) -> str:
    return f"{column.hidden}/{_row(column.up)}" if column.down else _row(column.up) or "-"


def _stock(layout: Layout) -> str:
    if layout.stock_seen and any(card.known for card in layout.stock):
        return _row(layout.stock)
    # A named card or a later pass shows that the stock has been seen. Without either, a word must.
    if layout.stock_seen and layout.pass_number == 1:
        return f"{len(layout.stock)} seen"
    return str(len(layout.stock))


def _row(cards: Cards) -> str:
    return " ".join(map(str, cards))


def house_rule_against(table: Playable, moves: Iterable[Move]) -> HouseRule | None:
    """The house rule that would forbid the first of these legal moves that any would."""
    for move in moves:
        if rule := table.forbidden_by(move):
            return rule
        if (table := table.after(move)).unnamed_places():
            break
    return None


def draws_left(view: View) -> list[Cards]:
    """The cards of each draw that is left in this pass, the playable one last."""
    size = view.rules.draw
    return [view.stock[start : start + size] for start in range(0, len(view.stock), size)]


def next_pass(view: View) -> list[Cards]:
    """The draws after the next redeal, if no card is taken until then. None follow the last pass."""
    return [] if view.last_pass else draws_left(replace(view, stock=view.waste + view.stock))


def drawn_to(view: View, card: Card, by_pass: int | None = None) -> View | None:
    """Turn the stock until the card tops the waste. None if it does not by that pass, or by the next one."""
    last = by_pass or view.pass_number + 1
    while view.pass_number <= last:
        if view.waste[-1:] == (card,):
            return view
        if not view.stock_move:
            break
        view = view.after(view.stock_move)
    return None
