"""Judging one played move by what could be seen then: what it did to the chance, and its mark."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from tutor.coach.advice import is_costly
from tutor.coach.comparison import Comparison, compare
from tutor.coach.reasons.drawbacks import play_appeal
from tutor.coach.reasons.plays import Play
from tutor.coach.reasons.purposes import safety
from tutor.coach.valuation import Outlook, outlook
from tutor.rules import Move, View
from tutor.text import Message, Voice, message_language

MISTAKE, BLUNDER = 0.10, 0.25
# The chance that a move must give away to earn each mark; or, in a poor game, the share of what was left.
_MARK_LIMITS = {"blunder": (BLUNDER, 0.9), "mistake": (MISTAKE, 0.6), "dubious": (0.06, 0.35)}
_LEAST_MARKED = 0.03  # a smaller loss is at most dubious, and only if it is half of the chance


@dataclass(frozen=True, slots=True)
class Judged:
    """One move of a review."""

    n: int
    move: Move
    chance: float | None  # after the move and the cards that it showed; None while an open card has no name
    mark: str | None = None  # only a fault has one
    comparison: Comparison | None = None  # for a marked move, and for the one that lost the game
    decision: float | None = None  # the change in chance by choosing the move
    luck: float | None = None  # and the change by the new cards that it showed
    trap: Comparison | None = None  # for a move that earns credit: the obvious one, which was a mistake
    lang: str = field(default_factory=message_language, compare=False, repr=False)  # of `text` and `credit`

    @property
    def shown_mark(self) -> str | None:
        """The mark to show: "good" for a move that earns credit, or else that of its fault."""
        return "good" if self.trap else self.mark

    @property
    def text(self) -> str:
        return Voice(self.lang).word(self.comment) if self.better else ""

    @property
    def credit(self) -> str | None:
        return Voice(self.lang).word(self.praise) if self.praise else None

    @property
    def better(self) -> Move | None:
        return self.comparison.best.move if self.mark and self.comparison else None

    @property
    def comment(self) -> Message | None:
        """What is wrong with the move, and what was better."""
        return self.comparison.criticism if self.better and self.comparison else None

    @property
    def praise(self) -> Message | None:
        if self.trap is None:
            return None
        return Message(
            "review.praise", other=self.trap.move, why=[why.message for why in self.trap.drawbacks]
        )


def judge(n: int, move: Move, before: Outlook, after: Outlook, resisted: Collection[Move]) -> Judged:
    """Judge move `n`. Leaving aside one of the `resisted` moves has been credited, and is not again."""
    view = before.view
    if before.chance is None:
        return Judged(n, move, after.chance)
    no_news = view.after(move) == after.view and not after.view.unnamed_places()
    kept = after.chance if no_news else before.chance_by(move)
    if kept is None:
        return Judged(n, move, after.chance)
    luck = None if after.chance is None else round(after.chance - kept, 2)
    judged = Judged(n, move, after.chance, decision=round(kept - before.chance, 2), luck=luck)
    if mark := mark_for(before.chance, kept):
        weighed = compare(before, move)
        return replace(judged, mark=mark, comparison=weighed) if weighed.verdict == "worse" else judged
    if not is_costly(before.chance, kept) and (trap := _trap(before, move, kept, resisted)):
        return replace(judged, trap=trap)
    return judged


def would_be_marked(view: View, move: Move) -> bool:
    """Whether a review would hold a legal move against the player."""
    ahead = outlook(view)
    if not ahead.chance or (kept := ahead.chance_by(move)) is None:
        return False
    return mark_for(ahead.chance, kept) is not None


def mark_for(best: float, kept: float) -> str | None:
    """The mark for a move that lowers the chance from `best` to `kept`, if that is a fault."""
    loss = round(best - kept, 2)
    if loss < _LEAST_MARKED:
        return "dubious" if is_costly(best, kept) and 2 * loss >= best else None
    for mark, (points, share) in _MARK_LIMITS.items():
        if loss >= points or loss / best >= share:
            return mark
    return None


def _trap(before: Outlook, move: Move, kept: float, resisted: Collection[Move]) -> Comparison | None:
    """A more obvious move that would have been a mistake. Avoiding one earns the played move credit."""
    obvious = _more_obvious(before.view, move)
    if obvious is None or obvious in resisted or kept < MISTAKE:
        return None
    chance = before.chance_by(obvious)
    if chance is None or round(min(kept, before.chance or 0) - chance, 2) < MISTAKE:
        return None
    weighed = compare(before, obvious)
    return weighed if weighed.verdict == "worse" and compare(before, move).as_good else None


def _more_obvious(view: View, move: Move) -> Move | None:
    """A move that tempts a learner more than this one. It is the stock's move if no card tempts."""
    own = None if move.turns_stock else Play.of(view, move)
    if own and safety(own):
        return None
    plays = [Play.of(view, other) for other in view.choices()]
    if tempting := max(filter(play_appeal, plays), key=play_appeal, default=None):
        return tempting.move if own is None or play_appeal(own) < play_appeal(tempting) else None
    return view.stock_move if own else None
