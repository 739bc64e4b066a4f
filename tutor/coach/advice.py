"""The types of a hint. Their fields are those of `tutor hint --json`."""

from dataclasses import dataclass
from typing import Literal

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
