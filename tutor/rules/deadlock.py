"""A proof that known cards block each other for good, however the unknown ones lie.

It plays a kinder game than Klondike: a place that was free once stays free, a run that moves falls apart,
every stock card is at hand, and any unknown card is all of them. What cannot go up there never does.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from tutor.rules.cards import DECK, KING, Card, Cards, card_of
from tutor.rules.table import Playable

# For each card, the cards that it may lie on in a column.
CARRIERS = {card: tuple(top for top in DECK if card.fits_on(top)) for card in DECK}


class Immovable(NamedTuple):
    """A card that can never move, with the cards that lie beneath it."""

    card: Card
    wanted: Card  # the lowest card of its suit that never goes up
    beneath: Cards
    twin: Card | None  # if that lies above it, and takes the one place that comes free for the two


def deadlock(layout: Playable) -> tuple[Immovable, ...]:
    """Prove the game lost by the fewest cards that can never move. An empty result proves nothing."""
    if not layout.last_pass:  # the waste will be at hand again, so tables a draw apart share their answer
        layout = replace(layout, stock=layout.waste + layout.stock, waste=())
    return _deadlock(layout)


@lru_cache(maxsize=16)
def _deadlock(layout: Playable) -> tuple[Immovable, ...]:
    game = _KinderGame(layout, DECK)
    if game.won:
        return ()
    held = list(game.unmoved)
    for card in game.unmoved:
        fewer = [other for other in held if other != card]
        if not _KinderGame(layout, fewer).won:
            held = fewer
    piles = (layout.waste, *(down + up for down, up in layout.columns))
    return tuple(
        Immovable(
            card,
            card_of(game.foundations[card.suit] + 1, card.suit),
            pile[: pile.index(card)],
            game.rival(card),
        )
        for card in held
        for pile in piles
        if card in pile
    )


class _KinderGame:
    """The kinder game, played to its end when it is made. Only `held` cards need a place; others vanish."""

    def __init__(self, layout: Playable, held: Collection[Card]) -> None:
        self._held, self._missing = frozenset(held), layout.missing()
        self._face_up = {card for _, up in layout.columns for card in up}
        self._columns = [list(down + up) for down, up in layout.columns]
        self._waste = list(layout.waste)
        self._twin_above = {
            card: other
            for pile in (self._waste, *self._columns)
            for card, other in combinations(filter(CARRIERS.get, pile), 2)
            if CARRIERS[card] == CARRIERS[other]
        }
        self._bare: set[Card] = set()  # cards that had nothing on them at some time
        self._places: set[Card] = set()  # those of them that lay in a column then
        self.foundations = list(layout.foundations)
        for card in (*layout.stock, *filter(layout.on_foundation, DECK)):
            self._bare.update(self._may_be(card))
        while self._play_round():
            pass

    @property
    def won(self) -> bool:
        return sum(self.foundations) == len(DECK)

    @property
    def unmoved(self) -> Cards:
        """The cards that could be picked up but have nowhere to go. In each pile the lowest comes last."""
        piles = (self._waste, *self._columns)
        return tuple(card for pile in piles for card in self._in_reach(pile))

    def rival(self, card: Card) -> Card | None:
        """The card's twin, if that must leave the pile first, cannot go up, and takes their only place."""
        twin = self._twin_above.get(card)
        stays_down = twin and twin.rank > self.foundations[twin.suit]
        return twin if stays_down and len(self._places.intersection(CARRIERS[card])) == 1 else None

    def _play_round(self) -> bool:
        before = self._progress()
        for pile in (self._waste, *self._columns):
            self._clear(pile)
        self._places.update([card for card in self._bare - self._places if self._has_place(card)])
        for suit in range(len(self.foundations)):
            while (rank := self.foundations[suit]) < KING and card_of(rank + 1, suit) in self._bare:
                self.foundations[suit] += 1
        return self._progress() != before

    def _progress(self) -> tuple[int, ...]:
        return len(self._bare), len(self._places), *self.foundations, *map(len, (self._waste, *self._columns))

    def _clear(self, pile: list[Card]) -> None:
        while pile:
            self._bare.update(self._may_be(pile[-1]))
            if pile is not self._waste:
                self._places.update(self._may_be(pile[-1]))
            if not any(map(self._can_leave, self._in_reach(pile))):
                return
            pile.pop()  # a run that can move is taken apart, card by card

    def _in_reach(self, pile: list[Card]) -> Iterator[Card]:
        yield from pile[-1:]
        yield from (card for card in reversed(pile[:-1]) if card.known and card in self._face_up)

    def _can_leave(self, card: Card) -> bool:
        return card not in self._held or self._has_place(card) or card.rank <= self.foundations[card.suit]

    def _has_place(self, card: Card) -> bool:
        if card.rank == KING:
            return not all(self._columns)
        return not (self._places.isdisjoint(CARRIERS[card]) or self.rival(card))

    def _may_be(self, card: Card) -> Cards:
        return (card,) if card.known else self._missing
