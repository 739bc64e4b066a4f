"""What blocks a game that is proved to be lost."""

from collections.abc import Iterator

from tutor.coach.advice import Reason, Reasons, because
from tutor.coach.reasons.kinds import ReasonKind
from tutor.coach.reasons.plays import blockers, fits, within_reach
from tutor.rules import KING, Table, View
from tutor.rules.deadlock import CARRIERS, Immovable, deadlock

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
    card, wanted, beneath = stuck
    if card.rank == KING:
        return because(ReasonKind.KING_STAYS, card=card, wanted=wanted)
    kind = ReasonKind.BURIES_OWN if {*CARRIERS[card], wanted} <= set(beneath) else ReasonKind.NEVER_MOVES
    return because(kind, card=card, places=CARRIERS[card], wanted=wanted)
