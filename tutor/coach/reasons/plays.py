"""A plan as the player would see it unfold: its card moves, each with the views before and after it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.rules import Card, Move, View


@dataclass(frozen=True, slots=True)
class Play:
    """A card move, with the views before and after it."""

    move: Move
    before: View
    after: View
    source: int  # the column that the card leaves, or 0
    approach: tuple[Move, ...] = ()  # the draws and redeals since the card move before

    @classmethod
    def of(cls, view: View, move: Move, approach: tuple[Move, ...] = ()) -> "Play":
        return cls(move, view, view.after(move), view.column_of(move.card), approach)

    @property
    def card(self) -> Card:
        return self.move.card

    @property
    def goes_up(self) -> bool:
        return self.move.kind == "foundation"

    @property
    def from_waste(self) -> bool:
        return len(self.after.waste) < len(self.before.waste)

    @property
    def comes_back(self) -> bool:
        return self.before.on_foundation(self.card)

    @property
    def turns(self) -> bool:
        return bool(self.source) and self.after.column(self.source).hidden < self.hidden

    @property
    def hidden(self) -> int:
        """How many cards its column hides."""
        return self.before.column(self.source).hidden if self.source else 0

    @property
    def empties(self) -> bool:
        return bool(self.source) and not self.after.column(self.source).up

    @property
    def onto(self) -> Card | None:
        """The card that it comes to lie on in a column."""
        up = () if self.goes_up else self.before.column(self.move.column).up
        return up[-1] if up else None

    @property
    def fills(self) -> bool:
        """Whether it goes into an empty column."""
        return not self.goes_up and self.onto is None

    @property
    def leads_run(self) -> bool:
        """Whether other cards move along with it."""
        return bool(self.source) and self.before.column(self.source).up[-1] != self.card

    @property
    def bares(self) -> Card | None:
        """The face-up card that it lay on in a column."""
        up = self.after.column(self.source).up if self.source else ()
        return up[-1] if up and up[-1].known else None


@dataclass(frozen=True, slots=True)
class Preview:
    """A plan from `start` to `end`, as far as it can be followed with the cards that are known."""

    start: View
    first: Move
    plays: tuple[Play, ...]
    closing: tuple[Move, ...]  # the draws and redeals after the last card move
    end: View

    @property
    def moves(self) -> tuple[Move, ...]:
        return *(move for play in self.plays for move in (*play.approach, play.move)), *self.closing

    @property
    def opener(self) -> Play | None:
        """The first move, if it is a card move."""
        return None if self.first.turns_stock else self.plays[0]

    @property
    def turn(self) -> Play | None:
        """The last move, if it turns up a card."""
        return self.plays[-1] if self.plays and self.plays[-1].turns else None


def follow(start: View, moves: Sequence[Move]) -> Preview:
    """Play the moves on the view, up to the first that turns up a card or needs one that is still unseen."""
    view = start
    plays: list[Play] = []
    approach: list[Move] = []
    for move in moves:
        if move.turns_stock:
            approach.append(move)
            view = view.after(move)
            continue
        if not (
            view.waste[-1:] == (move.card,) or view.column_of(move.card) or view.on_foundation(move.card)
        ):
            break  # a card that the search worked out, but that the player has yet to see
        plays.append(Play.of(view, move, tuple(approach)))
        view, approach = plays[-1].after, []
        if plays[-1].turns:
            break
    return Preview(start, moves[0], tuple(plays), tuple(approach), view)
