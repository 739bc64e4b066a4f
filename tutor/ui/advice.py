"""A hint in words."""

from rich.text import Text

from tutor.coach import Hint, Reason
from tutor.text import Voice
from tutor.ui.screen import prose


def draw_hint(hint: Hint, voice: Voice) -> Text:
    lines = [prose(voice.say(f"advice.{hint.status}", move=hint.move), voice, "bold")]
    lines.append(prose(_sentences(hint.reasons, voice), voice))
    if len(hint.plan) > 1:
        lines.append(prose(voice.say("advice.plan", moves=hint.plan), voice))
    for other in hint.alternatives:
        text = voice.say("advice.alternative", move=other.move, why=_sentences(other.reasons, voice))
        lines.append(Text("\n") + prose(text, voice))
    return Text("\n").join(lines)


def _sentences(reasons: tuple[Reason, ...], voice: Voice) -> str:
    return " ".join(voice.word(reason.message) for reason in reasons)
