"""The chance of winning from a table. Hints, comparisons and reviews all take it from here."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor import search
from tutor.coach.advice import Reasons
from tutor.coach.reasons.obstacles import covered_for_good, immovable_cards, never_all_free, why_stuck
from tutor.rules import Move, View
from tutor.search.losses import no_line_wins, nothing_shows


class Outlook(NamedTuple):
    """The search's plans for a view, with the chance of winning or the proof that there is none."""

    view: View
    plans: tuple[search.Plan, ...]  # the best first
    chance: float | None  # of winning by following the hints; None if it hangs on cards without a name
    obstacles: Reasons = ()  # the game is proved to be lost if there are any

    def chance_by(self, move: Move) -> float | None:
        """The chance after a legal move, before any card that it shows is seen."""
        view = self.view
        if not self.plans or self.obstacles:
            return self.chance
        if not shows_new_card(view, move):
            return outlook(view.after(move)).chance
        return round(search.weigh(view, move).chance, 2)


def outlook(view: View) -> Outlook:
    if view.won:
        return Outlook(view, (), 1.0)
    if view.unnamed_places():
        return Outlook(view, (), None)
    plans = search.plans(view)
    if not plans:
        return Outlook(view, (), 0.0, tuple(why_stuck(view)))
    given_up = plans[0].aim == "tidy"
    if obstacles := immovable_cards(view) or (_dead_end(view) if given_up else ()):
        return Outlook(view, plans, 0.0, obstacles)
    return Outlook(view, plans, None if given_up else round(plans[0].chance, 2))


def shows_new_card(view: View, move: Move) -> bool:
    return bool(view.after(move).unnamed_places())


def up_to_new_card(view: View, moves: Iterable[Move]) -> list[Move]:
    """The moves up to the first that shows a new card, including that one."""
    taken = []
    for move in moves:
        taken.append(move)
        if shows_new_card(view, move):
            break
        view = view.after(move)
    return taken


def _dead_end(view: View) -> Reasons:
    """Prove that the game is lost, if that can be done. That the advisor has given up is no proof."""
    if nothing_shows(view):
        return (covered_for_good(view) if view.hidden else never_all_free(view),)
    return (never_all_free(view),) if no_line_wins(view) else ()
