"""Why a game is stuck. That it is stuck is proved by the search."""

from collections.abc import Iterator

from tutor.coach.advice import Reason, because
from tutor.coach.facts import blockers, fits, within_reach
from tutor.rules import View


def why_stuck(view: View) -> Iterator[Reason]:
    if blocking := blockers(view):
        yield because("blocked", cards=blocking, n=view.hidden)
    pile, at_hand = view.waste + view.stock, within_reach(view)
    if not pile:
        yield because("stock-empty")
        return
    if view.last_pass and not view.stock:
        yield because("no-pass-left")
    if useless := [card for card in at_hand if fits(view, card)]:
        yield because("stock-no-help", cards=useless)
    else:
        yield because("stock-spent")
    if buried := [card for card in pile if card not in at_hand and fits(view, card)]:
        yield because("out-of-reach", cards=buried)
