"""What reasons are read from: facts about a view, a plan's card moves, and which of those need which."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from tutor.rules import ACE, KING, RIDERS, UNSEEN, Card, Cards, Move, View
from tutor.rules.referee import refusal
from tutor.rules.table import drawn_to


def waiting_for(view: View, card: Card) -> Cards:
    """The cards not yet on a foundation that could need this one to lie on. Aces never do."""
    return tuple(rider for rider in RIDERS[card] if rider.rank != ACE and not view.on_foundation(rider))


def blockers(view: View) -> list[Card]:
    """The known cards that lie directly on face-down ones, those that hide the most first."""
    hiding = sorted((column for column in view.columns if column.down), key=lambda column: -column.hidden)
    return [column.up[0] for column in hiding if column.up[0].known]


def has_place(view: View, card: Card) -> bool:
    """Whether some column would take the card."""
    return any(card.fits_on(up[-1]) if up else card.rank == KING for _, up in view.columns)


def fits(view: View, card: Card) -> bool:
    """Whether the card could be played to a foundation or a column, were it free."""
    return card.known and (view.fits_foundation(card) or has_place(view, card))


def empty_columns(view: View) -> int:
    return sum(not column.up for column in view.columns)


def unseen_in_stock(view: View) -> int:
    return view.stock.count(UNSEEN)


def within_reach(view: View) -> Cards:
    """The known cards that top the waste now, or will if the stock is only turned; the soonest first."""
    tops = view.waste[-1:] + _tops(view.stock, view.rules.draw) + tops_of_next_pass(view)
    return tuple(card for card in dict.fromkeys(tops) if card.known)


def tops_of_next_pass(view: View) -> Cards:
    """The cards that will top the waste in the next pass, if none is played until then."""
    return () if view.last_pass else _tops(view.waste + view.stock, view.rules.draw)


def _tops(pile: Cards, draw: int) -> Cards:
    return pile[draw - 1 :: draw] + (pile[-1:] if len(pile) % draw else ())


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


def preview_plan(start: View, moves: Sequence[Move]) -> Preview:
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


class FailedPlay(NamedTuple):
    """A play of the plan that fails when an earlier one is left out."""

    play: Play
    out_of_reach: bool  # its card does not come to the top of the waste in time


@lru_cache(maxsize=256)  # each hint of a plan asks again about the plays that are left
def failed_plays(view: View, plays: tuple[Play, ...]) -> tuple[FailedPlay, ...]:
    """The plays that fail if they are tried in turn from this view. None gets more passes than it had."""
    failed = []
    for play in plays:
        ready = drawn_to(view, play.card, play.before.pass_number) if play.from_waste else view
        if ready and (after := _played(ready, play)):
            view = after
        else:
            failed.append(FailedPlay(play, ready is None))
    return tuple(failed)


def failed_cards(best: Preview, move: Move) -> list[Card]:
    """The plan's other cards whose plays fail once this move is made first, in the plan's order."""
    plays = tuple(play for play in best.plays if play.card != move.card)
    return [miss.play.card for miss in failed_plays(best.start.after(move), plays)]


def is_needed(play: Play, later: Sequence[Play]) -> bool:
    """Whether the last of the later plays would fail without this one."""
    return not later or any(miss.play == later[-1] for miss in failed_plays(play.before, tuple(later)))


def _played(view: View, play: Play) -> View | None:
    """The view after the play, or None if it fails."""
    move = _same_move(view, play)
    return view.after(move) if move else None


def _same_move(view: View, play: Play) -> Move | None:
    """The play's move on another view. If the plan's column is taken, any other will do."""
    if refusal(view, play.move) is None:
        return play.move
    return next((m for m in view.legal_moves() if (m.kind, m.card) == (play.move.kind, play.card)), None)


def replayed(view: View, play: Play) -> list[Move]:
    """The draws and the move that make the play on another view. Empty if it fails there."""
    moves: list[Move] = []
    ready = drawn_to(view, play.card, play.before.pass_number) if play.from_waste else view
    while ready and view != ready and view.stock_move:
        moves.append(view.stock_move)
        view = view.after(view.stock_move)
    move = _same_move(ready, play) if ready else None
    return [*moves, move] if move else []


def upset_card(best: Preview, play: Play) -> Card | None:
    """The plan's first stock card that drawing no longer brings, once the play has taken its own."""
    view = play.after
    if not play.from_waste or view.rules.draw == 1 or view.last_pass:
        return None
    for planned in best.plays:
        if not planned.from_waste or planned.card == play.card:
            continue
        drawn = drawn_to(view, planned.card)
        if drawn is None:
            return planned.card
        view = replace(drawn, waste=drawn.waste[:-1])
    return None
