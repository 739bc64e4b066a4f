"""The types of a hint, as in `tutor hint --json`, and choosing which of its parts a learner is told."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tutor.coach.reasons.kinds import ReasonKind, Trait
from tutor.rules import Card, Move
from tutor.text import Message, Voice, capitalised

Status = Literal["move", "won", "stuck", "needs-card"]

_CLOSE = 0.025  # chances that differ by no more are the same, as far as the estimate can tell
_LEAST_LOSS = 0.01


def is_costly(best: float, chance: float) -> bool:
    """Whether a move with this chance is clearly worse than the best: by enough points, or by half."""
    loss = best - chance
    return loss > _CLOSE or loss >= max(_LEAST_LOSS, best / 2)


@dataclass(frozen=True, slots=True)
class Reason:
    """A fact about a table that speaks for a move or against it."""

    kind: ReasonKind
    message: Message

    @property
    def code(self) -> str:
        return str(self.kind.value)

    @property
    def text(self) -> str:
        return str(self.message)

    @property
    def cards(self) -> set[Card]:
        """The cards that it names one by one, leaving aside lists of cards."""
        return {fact for _, fact in self.message.facts if isinstance(fact, Card)}

    def has(self, trait: Trait) -> bool:
        return trait in self.kind.traits


@dataclass(frozen=True, slots=True)
class SkippedHabit(Reason):
    """Says that a habit asks for another move than the hint, and why that move is not played."""

    move: Move
    objection: Reason | None  # None if there is nothing wrong with that move


Reasons = tuple[Reason, ...]


def because(kind: ReasonKind, /, **facts: object) -> Reason:
    return Reason(kind, Message(f"reason.{kind.value}", **facts))


@dataclass(frozen=True, slots=True)
class Instruction:
    """A part of a plan in words: a card move with the draws that lead to it, and what it is for."""

    action: Message
    purpose: Reason | None = None
    aside: bool = False  # the plan would reach its aim without this step

    def __str__(self) -> str:
        return self.word(Voice(self.action.lang))

    def word(self, voice: Voice) -> str:
        """The step as one sentence. Its purpose is a short clause, `purpose.CODE` in the language's file."""
        why = self.purpose
        clause = voice.say(f"purpose.{why.code}", **dict(why.message.facts)) if why else ""
        text = voice.word(self.action) + clause + (voice.say("advice.aside") if self.aside else "")
        return f"{capitalised(text)}."


@dataclass(frozen=True, slots=True)
class Alternative:
    """A move that the hint leaves out, and why."""

    move: Move
    reasons: Reasons
    chance: float | None = None
    instructive: bool = False  # a learner would think of it, and there is something to learn from leaving it


@dataclass(frozen=True, slots=True)
class Hint:
    """The advice for one table: a plan of moves with its reasons, or why there is none."""

    status: Status
    reasons: Reasons  # the point of the plan comes first
    plan: tuple[Move, ...] = ()  # the advised move, and any that must follow for it to make sense
    chance: float | None = None
    alternatives: tuple[Alternative, ...] = ()
    idea: Message | None = None  # hint level 1, which names no card and no column
    card: Card | None = None  # level 2: the first card that the plan moves
    pointer: Message | None = None  # level 2 in words
    steps: tuple[Instruction, ...] = ()
    aim: Message | None = None  # equal while the plan is for the same thing; a safe card going up has none
    lost: bool = False  # proved, from what the player has seen

    @property
    def move(self) -> Move | None:
        return self.plan[0] if self.plan else None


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
