"""Of all that a hint holds, what a learner is told: each thing once, and no more than can be kept in mind."""

from typing import NamedTuple

from tutor.coach.advice import Alternative, Hint, Instruction, Reason
from tutor.rules import Move
from tutor.text import Message

_ALTERNATIVES_TOLD = 2
_STEPS_TOLD = 4
_ROUND_TO = 5
_POINTS = ("ace-up", "two-up", "safe-up", "safe-enough", "leads-to-turn", "sure-win")
# A reason for the hint, and the drawback of other moves that it makes needless.
_IMPLIED = dict.fromkeys(("most-hidden", "ace-up", "two-up"), "hides-more")
_NO_OBJECTION = ("about-as-good", "can-wait", "comes-round", "comes-later", "plan-first", "table-first")


class Briefing(NamedTuple):
    points: list[Reason]
    steps: tuple[Instruction, ...]  # none if there is no more to the plan than its move
    more_steps: int
    broken_habits: list[Reason]
    left_out: list[Alternative]
    chance: float | None


def briefing(hint: Hint) -> Briefing:
    habits = [reason for reason in hint.reasons if reason.code.startswith("against-")]
    if hint.lost:
        points, steps = list(hint.reasons), hint.steps
    elif hint.card is None or (len(hint.steps) == 1 and hint.move and not hint.move.turns_stock):
        points, steps = [reason for reason in hint.reasons if reason not in habits], hint.steps[:0]
    else:
        purposes = [step.purpose for step in hint.steps]
        points, steps = (
            [why for why in hint.reasons if why.code in _POINTS and why not in purposes],
            hint.steps,
        )
    told = steps if len(steps) <= _STEPS_TOLD + 1 else steps[:_STEPS_TOLD]
    is_open = hint.move and not hint.lost and not any(reason.code == "sure-win" for reason in hint.reasons)
    left_out, chance = (_left_out(hint), hint.chance) if is_open else ([], None)
    return Briefing(points, told, len(steps) - len(told), habits, left_out, chance)


def objections(hint: Hint) -> dict[Move, Reason]:
    """The moves that the hint speaks against, with what it says."""
    found = {
        other.move: other.reasons[0]
        for other in hint.alternatives
        if other.instructive or other.reasons[0].code not in _NO_OBJECTION
    }
    for remark in hint.reasons:
        facts = dict(remark.message.facts)
        if "move" in facts and facts["why"].code == "advice.not-now":
            why = facts["why"]["why"]
            found[facts["move"]] = Reason(why.code.removeprefix("reason."), why)
    return found


def rounded(chance: float) -> Message:
    """A chance to the nearest five points. Being an estimate, it is never called 0% or 100%."""
    percent = _ROUND_TO * round(100 * chance / _ROUND_TO)
    if percent == 0:
        return Message("advice.under", n=_ROUND_TO)
    return Message("advice.over", n=100 - _ROUND_TO) if percent == 100 else Message("advice.about", n=percent)


def _left_out(hint: Hint) -> list[Alternative]:
    """The tempting moves that teach something new, and no lesson twice."""
    named = [dict(reason.message.facts).get("move") for reason in hint.reasons]
    taught = {_IMPLIED.get(reason.code) for reason in hint.reasons}
    tempting: dict[str, Alternative] = {}
    for other in hint.alternatives:
        if other.instructive and other.move not in named and other.reasons[0].code not in taught:
            tempting.setdefault(other.reasons[0].code, other)
    return list(tempting.values())[:_ALTERNATIVES_TOLD]
