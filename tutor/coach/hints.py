"""The next move and why: the search's best plan, put into a teacher's words."""

from collections.abc import Iterator, Mapping

from tutor import search
from tutor.coach.advice import Alternative, Hint, Reason, Reasons, because, is_costly
from tutor.coach.reasons.drawbacks import VAGUE, drawback, is_idle
from tutor.coach.reasons.explanations import idea, pointer, tell, why_stuck
from tutor.coach.reasons.habits import remarks
from tutor.coach.reasons.plays import Play, Preview, follow
from tutor.rules import Move, Table, View

_MAX_ALTERNATIVES = 3


def hint(table: Table) -> Hint:
    """Advice from what the player has seen: everything below this call has only the view."""
    table.verify()
    return advise(table.view())


def advise(view: View) -> Hint:
    if view.won:
        return Hint("won", (because("won"),), chance=1.0)
    if places := view.unnamed_places():
        return Hint("needs-card", tuple(map(_unnamed, places)))
    plans = search.plans(view)
    if not plans:
        return Hint("stuck", tuple(why_stuck(view)), chance=0.0)
    best = plans[0]
    preview = follow(view, best.moves)
    choices = [Play.of(view, move) for move in view.choices() if move != view.normal(preview.first)]
    chances = {view.normal(plan.moves[0]): plan.chance for plan in plans[1:]}
    costly = {move: is_costly(best.chance, chance) for move, chance in chances.items()}
    reasons, instructions = tell(preview, best.aim)
    if best.aim not in ("win", "tidy"):
        reasons += tuple(remarks(preview, choices, costly))
    if not preview.plays and all(map(is_idle, choices)):
        reasons += (because("table-quiet"),)
    return Hint(
        "move",
        reasons,
        tuple(best.moves),
        round(best.chance, 2),
        tuple(_alternatives(preview, choices, chances, costly)),
        idea(preview, best.aim),
        preview.plays[0].card if preview.plays else None,
        pointer(preview),
        instructions,
    )


def explain(table: Table, move: Move) -> Reasons:
    """What a legal move achieves, the weightiest reason first. It takes no search."""
    return tell(follow(table.view(), (move,)), "")[0]


def _unnamed(column: int) -> Reason:
    return because("unnamed-column", column=column) if column else because("unnamed-waste")


def _alternatives(
    preview: Preview, choices: list[Play], chances: Mapping[Move, float], costly: Mapping[Move, bool]
) -> Iterator[Alternative]:
    """The moves that would tempt a learner most, and then the search's runners-up."""
    lures = {play.move: _lure(play) for play in choices}
    tempting = sorted(filter(lures.__getitem__, lures), key=lures.__getitem__, reverse=True)
    told = set()
    for move in list(dict.fromkeys([*tempting, *chances]))[:_MAX_ALTERNATIVES]:
        why = drawback(preview, move, costly.get(move))
        telling = why.code not in (*VAGUE, "better-up") or (why.code == "wins-less" and move in tempting)
        chance = round(chances[move], 2) if move in chances else None
        yield Alternative(move, (why,), chance, telling and move in tempting and why not in told)
        told.add(why)


def _lure(play: Play) -> int:
    """How strongly a move catches a learner's eye. Sliding a run from one card to its twin does not."""
    if play.turns:
        return 3 + play.hidden
    return 3 if play.from_waste else 2 if play.goes_up else int(play.empties)
