"""A hint in words, and the learner's move weighed against it. The coach has chosen what to tell."""

from collections.abc import Iterator

from tutor.coach.advice import Hint
from tutor.coach.briefing import briefing, chance_in_words
from tutor.coach.comparison import Comparison
from tutor.study.presenter.blocks import Paragraph, lines, paragraph, sentences
from tutor.text import Message, Voice


def hint_blocks(
    hint: Hint, voice: Voice, level: int = 3, sequel: Message | None = None, play_on: bool = False
) -> list[Paragraph]:
    """A hint in words. Level 1 is the idea, 2 adds the card, 3 is the move with its reasons.

    A lost game says what blocks it at every level, and gives its move only with `play_on`.
    """
    if hint.lost and hint.move and not play_on:
        verdict, *obstacles = (reason.message for reason in hint.reasons)
        return [lines(paragraph(voice.word(verdict), "strong"), sentences(obstacles, voice))]
    if hint.move and level < 3 and not hint.lost:
        pointer = paragraph(voice.word(hint.pointer) if level == 2 else "")
        return [lines(paragraph(voice.say("advice.nudge", idea=hint.idea), "strong"), pointer)]
    closing = [
        Message("advice.alternative", move=other.move, why=[reason.message for reason in other.reasons])
        for other in briefing(hint).left_out
    ]
    closing += _chance(hint)
    closing += filter(None, [sequel])
    head = Message(f"advice.{hint.status}", move=hint.move)
    return [_explained(head, hint, voice), sentences(closing, voice, "\n")]


def comparison_blocks(comparison: Comparison, voice: Voice, secret: bool = False) -> list[Paragraph]:
    """A weighed move in words. With `secret`, the better move is not given away."""
    best, verdict = comparison.best, comparison.verdict
    # A move that achieves something is not called idle.
    has_flaw = verdict == "idle" and comparison.objected and bool(comparison.merits)
    if secret and verdict in ("idle", "worse"):
        code = "advice.why-idle" if verdict == "idle" and not has_flaw else "advice.why-secret"
        return [sentences([Message(code, move=comparison.move), *filter(None, [best.idea])], voice, "\n")]
    if verdict == "open" or best.lost:
        return hint_blocks(best, voice)
    head = Message(f"advice.why-{'objected' if has_flaw else verdict}", move=comparison.move, best=best.move)
    if verdict == "best":
        return [_explained(head, best, voice), sentences(_chance(best), voice)]
    sides = {"advice.for": comparison.merits, "advice.against": comparison.drawbacks}
    weighed = [Message(code, why=[r.message for r in reasons]) for code, reasons in sides.items() if reasons]
    return [
        lines(paragraph(voice.word(head), "strong"), sentences(weighed, voice, "\n")),
        _explained(
            Message("advice.move" if comparison.as_good else "advice.better", move=best.move), best, voice
        ),
        sentences(_chances(comparison), voice),
    ]


def _explained(head: Message, hint: Hint, voice: Voice) -> Paragraph:
    told = briefing(hint)
    numbered = len(hint.steps) > 1
    return lines(
        paragraph(voice.word(head), "strong"),
        sentences((reason.message for reason in told.points), voice),
        *(
            paragraph(f"{n}. {step.word(voice)}" if numbered else step.word(voice))
            for n, step in enumerate(told.steps, 1)
        ),
        paragraph(voice.say("advice.more-steps", n=told.more_steps) if told.more_steps else ""),
        sentences((reason.message for reason in told.broken_habits), voice, "\n"),
    )


def _chance(hint: Hint) -> Iterator[Message]:
    if (chance := briefing(hint).chance) is not None:
        yield Message("advice.chance", chance=chance_in_words(chance))


def _chances(comparison: Comparison) -> Iterator[Message]:
    """Both chances, unless they are equal or rounding makes them look so."""
    best = comparison.best
    own, other = chance_in_words(comparison.chance or 0), chance_in_words(best.chance or 0)
    if comparison.verdict == "worse" and own != other:
        yield Message("advice.chances", own=own, move=comparison.move, other=other, best=best.move)
    else:
        yield from _chance(best)
