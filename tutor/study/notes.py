"""What an action has to say, as data. The presenter words it."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from tutor.rules import Card, View
from tutor.text import Message

if TYPE_CHECKING:
    from tutor.coach.advice import Hint
    from tutor.coach.comparison import Comparison
    from tutor.coach.reviews import Review

LAST_LEVEL = 3  # of a hint

Tone = Literal["plain", "good", "bad"]


class Remark(NamedTuple):
    message: Message
    tone: Tone = "plain"


class Hinted(NamedTuple):
    hint: "Hint"
    level: int  # 1 the idea, 2 the card, 3 the move with its reasons
    sequel: Message | None  # how the game went on here, if by another move
    play_on: bool  # whether the move is wanted even if the game is lost


class Weighed(NamedTuple):
    comparison: "Comparison"
    secret: bool = False  # the learner is still looking for the better move, so it is not named


class Reviewed(NamedTuple):
    review: "Review"


class Supposed(NamedTuple):
    """What the stock would be like without this card."""

    view: View
    card: Card


Note = Remark | Hinted | Weighed | Reviewed | Supposed


class Cue(NamedTuple):
    """As a message's fact, how to call for an action. The presenter makes it a key or a word to type."""

    action: str
    argument: str = ""
