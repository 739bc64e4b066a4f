"""Choosing which parts of a hint a learner is told."""

from typing import NamedTuple

from tutor.coach.advice import Alternative, Hint, Instruction, Reason, SkippedHabit
from tutor.coach.reasons.kinds import ReasonKind, Trait
from tutor.rules import Move
from tutor.text import Message

_ALTERNATIVES_TOLD = 2
_STEPS_TOLD = 4
_ROUND_TO = 5


class Briefing(NamedTuple):
    """The parts of a hint that are shown to a learner."""

    points: list[Reason]
    steps: tuple[Instruction, ...]  # none if there is no more to the plan than its move
    more_steps: int
    broken_habits: list[Reason]
    left_out: list[Alternative]
    chance: float | None


def briefing(hint: Hint) -> Briefing:
    """Choose what a learner is told of a hint: each thing once, and no more than can be kept in mind."""
    habits = [reason for reason in hint.reasons if reason.has(Trait.BREAKS_HABIT)]
    steps = hint.steps
    if hint.lost:
        points = list(hint.reasons)
    elif hint.card is None or (len(steps) == 1 and hint.move and not hint.move.turns_stock):
        points = [reason for reason in hint.reasons if reason not in habits]
        steps = ()
    else:
        purposes = [step.purpose for step in steps]
        points = [why for why in hint.reasons if why.has(Trait.KEY_POINT) and why not in purposes]
    told = steps if len(steps) <= _STEPS_TOLD + 1 else steps[:_STEPS_TOLD]
    sure_win = any(reason.kind is ReasonKind.SURE_WIN for reason in hint.reasons)
    if hint.move is None or hint.lost or sure_win:
        return Briefing(points, told, len(steps) - len(told), habits, left_out=[], chance=None)
    return Briefing(points, told, len(steps) - len(told), habits, _left_out(hint), hint.chance)


def objections(hint: Hint) -> dict[Move, Reason]:
    """Each move that the hint speaks against, with the reason that it gives."""
    found = {
        other.move: other.reasons[0]
        for other in hint.alternatives
        if other.instructive or not other.reasons[0].has(Trait.NO_OBJECTION)
    }
    for reason in hint.reasons:
        if isinstance(reason, SkippedHabit) and reason.objection:
            found[reason.move] = reason.objection
    return found


def chance_in_words(chance: float) -> Message:
    """A chance in words, to the nearest five points. Being an estimate, it is never 0% or 100%."""
    percent = _ROUND_TO * round(100 * chance / _ROUND_TO)
    if percent == 0:
        return Message("advice.under", n=_ROUND_TO)
    return Message("advice.over", n=100 - _ROUND_TO) if percent == 100 else Message("advice.about", n=percent)


def _left_out(hint: Hint) -> list[Alternative]:
    """The tempting moves that are worth a mention: one for each kind of reason not yet given."""
    named = [reason.move for reason in hint.reasons if isinstance(reason, SkippedHabit)]
    tempting: dict[ReasonKind, Alternative] = {}
    for other in hint.alternatives:
        if other.instructive and other.move not in named:
            tempting.setdefault(other.reasons[0].kind, other)
    if any(reason.has(Trait.SETTLES_COLUMN) for reason in hint.reasons):
        tempting.pop(ReasonKind.HIDES_MORE, None)
    return list(tempting.values())[:_ALTERNATIVES_TOLD]
