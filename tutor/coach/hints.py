"""The next move and why: the search's best plan, put into a teacher's words."""

from collections.abc import Mapping

from tutor import search
from tutor.coach.advice import Alternative, Hint, Reason, Reasons, because
from tutor.coach.dead_ends import why_stuck
from tutor.coach.drawbacks import drawback
from tutor.coach.habits import remarks
from tutor.coach.plays import Course, follow
from tutor.coach.telling import idea, pointer, tell
from tutor.rules import Move, Table, View

_MAX_ALTERNATIVES = 3


def hint(table: Table) -> Hint:
    """Advice from what the player has seen: everything below this call has only the view."""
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
    course = follow(view, best.moves)
    choices = [move for move in view.choices() if move != view.normal(course.first)]
    chances = {view.normal(plan.moves[0]): plan.chance for plan in plans[1:]}
    losses = {move: best.chance - chance for move, chance in chances.items()}
    reasons, steps = tell(course, best.aim)
    if best.aim not in ("win", "tidy"):
        reasons += tuple(remarks(course, choices, losses))
    if not course.plays and not choices:
        reasons += (because("table-quiet"),)
    return Hint(
        "move",
        reasons,
        tuple(best.moves),
        round(best.chance, 2),
        _alternatives(course, choices, chances, losses),
        idea(course, best.aim),
        course.plays[0].card if course.plays else None,
        pointer(course),
        steps,
    )


def explain(table: Table, move: Move) -> Reasons:
    """What a legal move achieves, the weightiest reason first. It takes no search."""
    return tell(follow(table.view(), (move,)), "")[0]


def _unnamed(column: int) -> Reason:
    return because("unnamed-column", column=column) if column else because("unnamed-waste")


def _alternatives(
    course: Course, choices: list[Move], chances: Mapping[Move, float], losses: Mapping[Move, float]
) -> tuple[Alternative, ...]:
    """The moves that would tempt a learner most, and then the search's runners-up."""
    view = course.start

    def temptation(move: Move) -> tuple[bool, ...]:
        return bool(view.uncovers(move)), move.card in view.waste, move.kind == "foundation"

    moves = dict.fromkeys([*sorted(choices, key=temptation, reverse=True), *chances])
    return tuple(
        Alternative(
            move,
            (drawback(course, move, losses.get(move)),),
            round(chances[move], 2) if move in chances else None,
        )
        for move in list(moves)[:_MAX_ALTERNATIVES]
    )
