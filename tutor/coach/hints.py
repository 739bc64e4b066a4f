"""The next move and why: the search's best plan, put into a teacher's words."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from tutor.coach.advice import Alternative, Hint, Reason, Reasons, because, is_costly
from tutor.coach.outlook import Outlook, outlook, up_to_new_card
from tutor.coach.reasons.drawbacks import drawback, habit_remarks, is_idle, play_appeal
from tutor.coach.reasons.explanations import aim_of, bare_steps, explain_plan, idea, pointer
from tutor.coach.reasons.kinds import ReasonKind, Trait
from tutor.coach.reasons.plays import Play, Preview, is_needed, preview_plan
from tutor.rules import Move, Table
from tutor.text import Message

_MAX_ALTERNATIVES = 3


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
    best = plans[0]
    preview = preview_plan(view, best.moves)
    advice = replace(_described(preview, best.aim), plan=tuple(best.moves), chance=chance)
    if obstacles:
        reasons, nudge = (because(ReasonKind.ONLY_TIDYING), *obstacles), Message("advice.idea-tidy")
        return replace(advice, reasons=reasons, idea=nudge, steps=bare_steps(preview), aim=None, lost=True)
    if chance is None:
        return advice
    choices = [Play.of(view, move) for move in view.choices() if move != view.normal(preview.first)]
    chances = _weighed(ahead, choices)
    costly = {move: is_costly(chance, other) for move, other in chances.items()}
    reasons = advice.reasons
    if best.aim != "win":
        reasons += tuple(habit_remarks(preview, choices, costly))
    if not preview.plays and all(map(is_idle, choices)):
        reasons += (because(ReasonKind.TABLE_QUIET),)
    runners_up = [view.normal(plan.moves[0]) for plan in plans[1:]]
    others = tuple(_alternatives(preview, choices, runners_up, chances, costly))
    return replace(advice, reasons=reasons, alternatives=others)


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


def _weighed(ahead: Outlook, choices: list[Play]) -> dict[Move, float]:
    """The chances of the moves whose cost a learner will hear of. Each may take as long as a hint."""
    view, (best, *others) = ahead.view, ahead.plans
    lures = {play.move for play in choices if play_appeal(play)}
    moves = [play.move for play in choices if play.turns or (play.goes_up and play.card.rank <= 2)]
    for plan in others:
        move = view.normal(plan.moves[0])
        if move in lures and is_costly(best.chance, plan.chance):
            moves.append(move)
    return {move: chance for move in dict.fromkeys(moves) if (chance := ahead.chance_by(move)) is not None}


def _alternatives(
    preview: Preview,
    choices: list[Play],
    runners_up: list[Move],
    chances: Mapping[Move, float],
    costly: Mapping[Move, bool],
) -> Iterator[Alternative]:
    """The moves that would tempt a learner most, and then the search's runners-up."""
    tempting = [play.move for play in sorted(filter(play_appeal, choices), key=play_appeal, reverse=True)]
    told = set()
    for move in list(dict.fromkeys([*tempting, *runners_up]))[:_MAX_ALTERNATIVES]:
        why = drawback(preview, move, costly.get(move))
        teaches = costly.get(move, False) or not (why.has(Trait.VAGUE) or why.has(Trait.MINOR))
        instructive = teaches and move in tempting and why not in told
        yield Alternative(move, (why,), chances.get(move), instructive)
        told.add(why)
