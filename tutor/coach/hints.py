"""The next move and why: the search's best plan, put into a teacher's words."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tutor import search
from tutor.coach.advice import Alternative, Hint, Reason, Reasons, because, is_costly, mark_for
from tutor.coach.consequences import consequence, find_cause
from tutor.coach.outlook import Outlook, outlook, up_to_new_card
from tutor.coach.reasons.drawbacks import drawback, habit_remarks, is_idle, play_appeal, without_a_cause
from tutor.coach.reasons.explanations import aim_of, bare_steps, explain_plan, idea, pointer
from tutor.coach.reasons.kinds import ReasonKind, Trait
from tutor.coach.reasons.plays import Play, Preview, is_needed, preview_plan
from tutor.rules import Move, Table
from tutor.text import Message

_MAX_ALTERNATIVES = 3
_PLAYOUTS_MAY_MISS = 0.25  # of the chance, being few and playing less well than the hints


def hint(table: Table) -> Hint:
    """The hint for a table. Everything below this call gets only the player's view, so it cannot peek."""
    table.verify()
    return advise(outlook(table.view()))


def advise(ahead: Outlook) -> Hint:
    """Turn the search's plans into a hint, with its reasons and alternatives."""
    view, plans, chance, obstacles = ahead
    if view.won:
        return Hint("won", (because(ReasonKind.WON),), chance=chance)
    if places := view.unnamed_places():
        return Hint("needs-card", tuple(map(_unnamed, places)))
    if not plans:
        return Hint("stuck", obstacles, chance=chance, lost=True)
    if obstacles:
        return _for_a_lost_game(ahead)
    best = plans[0]
    preview = preview_plan(view, best.moves)
    advice = replace(_described(preview, best.aim), plan=tuple(best.moves), chance=chance)
    if chance is None:
        return advice
    choices = [Play.of(view, move) for move in view.choices() if move != view.normal(preview.first)]
    lures = sorted(filter(play_appeal, choices), key=play_appeal, reverse=True)
    tempting = {play.move: alternative(ahead, play.move, thorough=False) for play in lures}
    reasons = advice.reasons
    if best.aim != "win":
        reasons += tuple(habit_remarks(preview, tempting))
    if not preview.plays and all(map(is_idle, choices)):
        reasons += (because(ReasonKind.TABLE_QUIET),)
    return replace(advice, reasons=reasons, alternatives=_alternatives(ahead, preview, tempting))


def _for_a_lost_game(ahead: Outlook) -> Hint:
    """The moves that bring the most cards up, or if none can follow, any that are left and cost none."""
    moves, cards = search.salvage(ahead.view) or (ahead.plans[0].moves, 0)
    if cards == 0 and any(ahead.view.on_foundation(move.card) for move in moves):
        return Hint("stuck", ahead.obstacles, chance=ahead.chance, lost=True)
    preview = preview_plan(ahead.view, moves)
    return replace(
        _described(preview, "tidy"),
        reasons=(because(ReasonKind.ONLY_TIDYING), *ahead.obstacles),
        plan=moves,
        chance=ahead.chance,
        idea=Message("advice.idea-tidy"),
        steps=bare_steps(preview),
        aim=None,
        lost=True,
        salvage=cards,
    )


def alternative(ahead: Outlook, move: Move, thorough: bool = True) -> Alternative:
    """A legal move other than the hint, with its chance and what speaks against it.

    A fault is explained only by what playing it out shows, since a pattern that matches may not be its cause.
    """
    best, chance = preview_plan(ahead.view, ahead.plans[0].moves), ahead.chance_by(move)
    if chance is None or ahead.chance is None:
        return Alternative(move, (drawback(best, move, None),))
    if mark := mark_for(ahead.chance, chance):
        if (cause := find_cause(best, move, thorough)) is None:
            return Alternative(move, without_a_cause(best, move, thorough), chance, True, mark)
        found = consequence(best, move, cause)
        # A win needs every card, so the playouts can refute the estimate.
        if chance > 1 - found.after_move + _PLAYOUTS_MAY_MISS and not ahead.view.on_foundation(found.card):
            chance = max(round(1 - found.after_move, 2), search.LEAST_CHANCE)
        return Alternative(move, found.reasons, chance, True, mark_for(ahead.chance, chance), found)
    costly = is_costly(ahead.chance, chance)
    why = drawback(best, move, costly)
    return Alternative(move, (why,), chance, costly or not (why.has(Trait.VAGUE) or why.has(Trait.MINOR)))


class Ranking(NamedTuple):
    hint: Hint
    moves: tuple[Alternative, ...]  # the best first, which is the hint's


def rank(table: Table) -> Ranking:
    """Every sensible move with its chance. None gets more than the hint, which had a longer search."""
    table.verify()
    ahead = outlook(view := table.view())
    advice = advise(ahead)
    if advice.move is None or advice.chance is None or advice.lost:
        return Ranking(advice, ())
    best = Alternative(advice.move, advice.reasons[:1], advice.chance)
    moves = [
        *view.choices(),
        *filter(None, [view.stock_move]),
        *(view.normal(p.moves[0]) for p in ahead.plans),
    ]
    others = (alternative(ahead, move) for move in dict.fromkeys(moves) if move != view.normal(advice.move))
    capped = (replace(other, chance=min(other.chance or 0, advice.chance)) for other in others)
    return Ranking(advice, (best, *sorted(capped, key=lambda other: -(other.chance or 0))))


def hint_towards(table: Table, moves: Iterable[Move]) -> Hint:
    """A hint for the first of these legal moves, with the later ones that it prepares. No search is run."""
    view = table.view()
    whole = preview_plan(view, up_to_new_card(view, moves))
    if not whole.plays:
        return _described(whole, "draw")
    first, *later = whole.plays
    if first.approach and not first.from_waste:
        return _described(preview_plan(view, first.approach), "draw")
    last = len(later) if whole.turn and is_needed(first, later) else 0
    plan = [move for play in whole.plays[: last + 1] for move in (*play.approach, play.move)]
    return _described(preview_plan(view, plan), "")


def explain(table: Table, move: Move) -> Reasons:
    """The reasons for a legal move, the weightiest first. No search is run."""
    return explain_plan(preview_plan(table.view(), (move,)), "")[0]


def _described(preview: Preview, aim: str) -> Hint:
    reasons, instructions = explain_plan(preview, aim)
    return Hint(
        "move",
        reasons,
        preview.moves,
        idea=idea(preview, aim),
        card=preview.plays[0].card if preview.plays else None,
        pointer=pointer(preview),
        steps=instructions,
        aim=aim_of(preview, aim),
    )


def _unnamed(column: int) -> Reason:
    return because(ReasonKind.UNNAMED_COLUMN, column=column) if column else because(ReasonKind.UNNAMED_WASTE)


def _alternatives(
    ahead: Outlook, best: Preview, tempting: dict[Move, Alternative]
) -> tuple[Alternative, ...]:
    """Every tempting fault; and if there is room, the other tempting moves and the search's runners-up."""
    others: list[Alternative] = []
    for other in sorted(tempting.values(), key=lambda other: not other.mark):
        repeats = not other.mark and any(other.reasons == earlier.reasons for earlier in others)
        others.append(replace(other, instructive=False) if repeats else other)
    runners_up = dict.fromkeys(ahead.view.normal(plan.moves[0]) for plan in ahead.plans[1:])
    others += (
        Alternative(move, (drawback(best, move, None),)) for move in runners_up if move not in tempting
    )
    return tuple(other for n, other in enumerate(others) if other.mark or n < _MAX_ALTERNATIVES)
