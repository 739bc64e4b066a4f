"""What a hint consists of. The fields are those of `tutor hint --json`."""

from dataclasses import dataclass
from typing import Literal

from tutor.rules import Move
from tutor.text import Message

Status = Literal["move", "won", "stuck", "needs-card"]


@dataclass(frozen=True, slots=True)
class Reason:
    """A fact about a table. Its code is stable; its wording is `reason.CODE` in the catalogues."""

    code: str
    message: Message

    @property
    def text(self) -> str:
        return str(self.message)


def because(code: str, /, **facts: object) -> Reason:
    return Reason(code, Message(f"reason.{code}", **facts))


@dataclass(frozen=True, slots=True)
class Alternative:
    move: Move
    reasons: tuple[Reason, ...]
    chance: float | None = None


@dataclass(frozen=True, slots=True)
class Hint:
    status: Status
    reasons: tuple[Reason, ...]
    plan: tuple[Move, ...] = ()  # the advised move, and any that must follow for it to make sense
    chance: float | None = None
    alternatives: tuple[Alternative, ...] = ()

    @property
    def move(self) -> Move | None:
        return self.plan[0] if self.plan else None
