"""The chance of winning from a table, or what blocks it. Hints and reviews take every chance from here."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tutor import search
from tutor.coach.advice import Reason, Reasons, because
from tutor.coach.reasons.kinds import ReasonKind
from tutor.coach.reasons.plays import blockers, fits, within_reach
from tutor.rules import KING, Move, Table, View
from tutor.rules.deadlock import CARRIERS, Immovable, deadlock
from tutor.search import no_line_wins, nothing_shows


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
            return outlook(view.after(move), runners_up=False).chance
        return round(search.weigh(view, move).chance, 2)


def outlook(view: View, runners_up: bool = True) -> Outlook:
    if view.won:
        return Outlook(view, (), 1.0)
    if view.unnamed_places():
        return Outlook(view, (), None)
    plans = search.plans(view) if runners_up else search.plans(view, most=1)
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


_MOST_EXPLAINED = 2  # of more cards, only the lowest in each pile is named


def immovable_cards(layout: Table | View) -> Reasons:
    """The cards that block the game for good, as reasons. Empty unless the known cards alone prove that."""
    stuck = deadlock(layout)
    if len(stuck) <= _MOST_EXPLAINED:
        return tuple(map(_immovable, stuck))
    cards = [each.card for each in stuck]
    lowest = [each.card for each in stuck if set(cards).isdisjoint(each.beneath)]
    wanted = list(dict.fromkeys(each.wanted for each in stuck))
    return (because(ReasonKind.ALL_STUCK, cards=lowest, wanted=wanted),)


def covered_for_good(view: View) -> Reason:
    return because(ReasonKind.BLOCKED, cards=blockers(view), n=view.hidden)


def never_all_free(view: View) -> Reason:
    """The reason that the stock's and the unknown cards never all come into play, which a win needs."""
    cards = [card for card in view.waste + view.stock if card.known] + list(view.missing())
    return because(ReasonKind.NEVER_ALL_FREE, cards=sorted(cards, key=lambda card: card.rank))


def why_stuck(view: View) -> Iterator[Reason]:
    if blockers(view):
        yield covered_for_good(view)
    pile, at_hand = view.waste + view.stock, within_reach(view)
    if not pile:
        yield because(ReasonKind.STOCK_EMPTY)
        return
    if view.last_pass and not view.stock:
        yield because(ReasonKind.NO_PASS_LEFT)
    if useless := [card for card in at_hand if fits(view, card)]:
        yield because(ReasonKind.STOCK_NO_HELP, cards=useless)
    else:
        yield because(ReasonKind.STOCK_SPENT)
    if buried := [card for card in pile if card not in at_hand and fits(view, card)]:
        yield because(ReasonKind.OUT_OF_REACH, cards=buried)


def _immovable(stuck: Immovable) -> Reason:
    card, wanted, beneath, twin = stuck
    if twin:
        return because(
            ReasonKind.ONE_PLACE_FOR_TWO, card=card, twin=twin, places=CARRIERS[card], wanted=wanted
        )
    if card.rank == KING:
        return because(ReasonKind.KING_STAYS, card=card, wanted=wanted)
    kind = ReasonKind.BURIES_OWN if {*CARRIERS[card], wanted} <= set(beneath) else ReasonKind.NEVER_MOVES
    return because(kind, card=card, places=CARRIERS[card], wanted=wanted)
