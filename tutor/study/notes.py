"""What an action has to say, as data. Each player words it in its own voice."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from tutor.rules import Move
from tutor.text import Message

if TYPE_CHECKING:
    from tutor.coach import Comparison, Hint, Review

Tone = Literal["plain", "good", "bad"]


@dataclass(frozen=True, slots=True)
class Remark:
    message: Message
    tone: Tone = "plain"


@dataclass(frozen=True, slots=True)
class Advice:
    hint: "Hint"
    level: int  # 1 the idea, 2 the card, 3 the move with its reasons
    scripted: Move | None  # what the author played here


@dataclass(frozen=True, slots=True)
class Weighed:
    comparison: "Comparison"
    secret: bool = False  # the learner is still looking for the better move, so it is not named


@dataclass(frozen=True, slots=True)
class Reviewed:
    review: "Review"


Note = Remark | Advice | Weighed | Reviewed
