"""The learner's own move, weighed against the best one."""

from dataclasses import dataclass
from typing import Literal

from tutor import search
from tutor.coach.advice import Consequence, Hint, Reasons, is_costly, objects_to
from tutor.coach.hints import advise, alternative
from tutor.coach.outlook import Outlook, outlook, shows_new_card
from tutor.coach.reasons.drawbacks import is_idle
from tutor.coach.reasons.explanations import explain_plan
from tutor.coach.reasons.plays import Preview, preview_plan
from tutor.coach.reasons.purposes import safety
from tutor.rules import Move, Table, View, parse_move
from tutor.rules.referee import resolve
from tutor.text import Message

# "idle" costs little, but gets nowhere or meets an objection of the hint; "open" has no hint to compare with.
MoveVerdict = Literal["best", "as-good", "idle", "worse", "open"]

_MERITS_TOLD = 2


@dataclass(frozen=True, slots=True)
class Comparison:
    """How a move compares with the hint: the verdict, and what speaks for and against the move."""

    move: Move
    verdict: MoveVerdict
    best: Hint
    chance: float | None = None  # of winning by this move, and by the hints from then on
    merits: Reasons = ()
    drawbacks: Reasons = ()
    objected: bool = False  # the hint itself speaks against the move
    mark: str | None = None  # the one that a review would give it
    consequence: Consequence | None = None

    @property
    def reasons(self) -> Reasons:
        return self.merits + self.drawbacks

    @property
    def criticism(self) -> Message:
        """What is wrong with the move, and what was better."""
        best = self.best
        fetches = best.move and best.move.turns_stock and best.card
        return Message(
            "review.comment",
            against=[reason.message for reason in self.drawbacks],
            better=best.steps[0].action if fetches else best.move,
            why=best.reasons[0].message,
        )

    @property
    def as_good(self) -> bool:
        return self.verdict in ("best", "as-good")


def why(table: Table, move: Move | str) -> Comparison:
    """Weigh a move against the hint, by what the player has seen. Raises `IllegalMove`.

    A move given as text is read as at the prompt, where a card alone may stand for its move.
    """
    view = table.view()
    meant = resolve(view, parse_move(move), bare=True) if isinstance(move, str) else move
    view.play(meant)
    return compare(outlook(view), meant)


def compare(ahead: Outlook, move: Move) -> Comparison:
    """Weigh a legal move against the hint for this outlook."""
    view, advice = ahead.view, advise(ahead)
    if advice.move and view.normal(move) == view.normal(advice.move):
        return Comparison(move, "best", advice, advice.chance, advice.reasons)
    if advice.move is None or advice.chance is None:
        return Comparison(move, "open", advice, advice.chance)
    chance, best = ahead.chance_by(move), ahead.plans[0]
    advised, own = preview_plan(view, best.moves), _with_next_hint(view, move)
    idle = _is_idle(own, advised, best.aim)
    if advice.lost:  # there is nothing to say for a move, or against it
        return Comparison(move, "idle" if idle else "as-good", advice, chance)
    costly = chance is not None and is_costly(advice.chance, chance)
    objected = objects_to(advice, view.normal(move))
    if not (costly or idle or objected):
        return Comparison(move, "as-good", advice, chance, explain_plan(own, "")[0][:_MERITS_TOLD])
    other = alternative(ahead, move)
    verdict: MoveVerdict = "worse" if costly else "idle"
    merits = _own_merits(view, move)
    return Comparison(
        move, verdict, advice, other.chance, merits, other.reasons, objected, other.mark, other.consequence
    )


def _with_next_hint(view: View, move: Move) -> Preview:
    """The move, followed by the plan that the hint would then give."""
    rest = () if shows_new_card(view, move) else search.plans(view.after(move), most=1)
    return preview_plan(view, (move, *(rest[0].moves if rest else ())))


def _own_merits(view: View, move: Move) -> Reasons:
    """The reasons for the move alone, since the plan after it may only be making up for it."""
    preview = preview_plan(view, (move,))
    return explain_plan(preview, "")[0] if preview.opener and not is_idle(preview.opener) else ()


def _is_idle(own: Preview, advised: Preview, aim: str) -> bool:
    if own.opener:
        return is_idle(own.opener)
    better = advised.opener
    return better is not None and (aim == "win" or better.turns or safety(better) is not None)
