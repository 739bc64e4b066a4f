"""The choices that a player has at each table of a game that follows the hints."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor import search
from tutor.coach.reasons.drawbacks import play_appeal
from tutor.coach.reasons.plays import Play, Preview, preview_plan
from tutor.rules import Move, Table, View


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
        plans = search.plans(table.view(), quick, most=1)
        if not plans or plans[0].aim == "tidy":
            return
        yield table, plans[0]
        table = table.after(plans[0].moves[0])


def appeal(view: View, move: Move) -> float:
    """How strongly a move tempts a learner. Turning the stock comes below every card that tempts."""
    return 0.5 if move.turns_stock else play_appeal(Play.of(view, move))
