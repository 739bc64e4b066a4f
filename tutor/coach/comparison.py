"""The learner's own move, weighed against the best one."""

from dataclasses import dataclass
from typing import Literal

from tutor import search
from tutor.coach.advice import Hint, Reasons, is_costly
from tutor.coach.hints import advise
from tutor.coach.reasons.drawbacks import drawback, is_idle
from tutor.coach.reasons.explanations import tell
from tutor.coach.reasons.plays import Preview, follow
from tutor.coach.reasons.purposes import safety
from tutor.rules import Move, Table, View, parse_move
from tutor.rules.referee import resolve

# "idle" gives away no chance but gets nowhere; "open" means that there is no hint to compare with.
MoveVerdict = Literal["best", "as-good", "idle", "worse", "open"]


@dataclass(frozen=True, slots=True)
class Comparison:
    move: Move
    verdict: MoveVerdict
    best: Hint
    chance: float | None = None  # of winning by this move, and by the hints from then on
    merits: Reasons = ()
    drawbacks: Reasons = ()

    @property
    def as_good(self) -> bool:
        return self.verdict in ("best", "as-good")


def why(table: Table, move: Move | str) -> Comparison:
    """Judged by what the player has seen. Text is read as at the prompt. Raises `IllegalMove`."""
    view = table.view()
    meant = resolve(view, parse_move(move), bare=True) if isinstance(move, str) else move
    view.play(meant)
    return compare(view, meant)


def compare(view: View, move: Move) -> Comparison:
    advice = advise(view)
    if advice.move is None:
        return Comparison(move, "open", advice, advice.chance)
    if view.normal(move) == view.normal(advice.move):
        return Comparison(move, "best", advice, advice.chance, advice.reasons)
    best, own = search.plans(view)[0], search.weigh(view, move)
    # A search for one move alone can look a little further than the search for the best did.
    chance = min(own.chance, best.chance)
    costly = is_costly(best.chance, chance)
    advised, preview = follow(view, best.moves), follow(view, own.moves)
    verdict: MoveVerdict = (
        "worse" if costly else "idle" if _is_idle(preview, advised, best.aim) else "as-good"
    )
    if best.aim == "tidy":  # in a lost game there is nothing to say for a move, or against it
        return Comparison(move, verdict, advice, 0.0)
    merits = tell(preview, own.aim)[0] if verdict == "as-good" else _own_merits(view, move)
    drawbacks = () if verdict == "as-good" else (drawback(advised, move, costly),)
    return Comparison(move, verdict, advice, round(chance, 2), merits, drawbacks)


def _own_merits(view: View, move: Move) -> Reasons:
    """What the move itself achieves: the rest of its best plan may only be making up for it."""
    preview = follow(view, (move,))
    return tell(preview, "")[0] if preview.opener and not is_idle(preview.opener) else ()


def _is_idle(own: Preview, advised: Preview, aim: str) -> bool:
    if own.opener:
        return is_idle(own.opener)
    better = advised.opener
    return better is not None and (aim == "win" or better.turns or safety(better) is not None)
