"""The choices that a player has at each table of a game that follows the hints."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tutor import search
from tutor.coach.outlook import shows_new_card
from tutor.coach.reasons.drawbacks import play_appeal
from tutor.coach.reasons.plays import Play, Preview, preview_plan
from tutor.rules import Move, Table, View
from tutor.text import Message

_SHORTEST_REFUTATION, _LONGEST_REFUTATION = 4, 14


class Fork(NamedTuple):
    """A table with the hint's plan and the other moves that matter, which are those that cannot be undone."""

    view: View
    plan: search.Plan
    others: list[Move]  # the most tempting first

    @classmethod
    def at(cls, view: View, plan: search.Plan) -> "Fork":
        moves = view.choices()
        if view.stock_move:
            moves.append(view.stock_move)
        others = [m for m in moves if m != view.normal(plan.moves[0]) and not search.can_be_undone(view, m)]
        return cls(view, plan, sorted(others, key=lambda move: -appeal(view, move)))

    @property
    def preview(self) -> Preview:
        return preview_plan(self.view, self.plan.moves)

    @property
    def calls_for_thought(self) -> bool:
        """Whether there is a choice to make: the plan is no routine, and some other move matters."""
        return bool(self.others) and self.plan.aim in ("turn", "draw")

    def loss(self, move: Move, quick: bool) -> float:
        """The chance that this move gives away, by the search's estimate."""
        return self.plan.chance - search.weigh(self.view, move, quick).chance

    @property
    def planned(self) -> list[Move]:
        """The other choices that move a card which the plan moves too."""
        cards = {move.card for move in self.plan.moves if not move.turns_stock}
        return [move for move in self.others if not move.turns_stock and move.card in cards]


def hinted_game(table: Table, quick: bool = False) -> Iterator[tuple[Table, search.Plan]]:
    """Play by the hints, and yield each table with its plan.

    It ends when the game is won or given up, or when an open card has no name.
    """
    while not table.unnamed_places():
        plans = search.plans(table.view(), quick)
        if not plans or plans[0].aim == "tidy":
            return
        yield table, plans[0]
        table = table.after(plans[0].moves[0])


def appeal(view: View, move: Move) -> float:
    """How strongly a move tempts a learner. Turning the stock comes below every card that tempts."""
    return 0.5 if move.turns_stock else play_appeal(Play.of(view, move))


def refutation(table: Table, tempting: Move) -> tuple[Move, ...]:
    """The tempting move and the hints' next few moves, up to a new card, to show where it leads."""
    moves = [tempting]
    for here, plan in islice(hinted_game(table.after(tempting), quick=True), _LONGEST_REFUTATION):
        moves.append(plan.moves[0])
        if len(moves) >= _SHORTEST_REFUTATION and shows_new_card(here.view(), moves[-1]):
            break
    return tuple(moves)


def question_for(view: View) -> Message:
    """The question to ask at a table. It mentions only what is in plain sight."""
    choices = view.choices()
    if sum(bool(view.uncovers(move)) for move in choices) > 1:
        return Message("practice.ask-turns")
    if any(move.card in view.waste for move in choices):
        return Message("practice.ask-waste", card=view.waste[-1])
    return Message("practice.ask")
