"""A hint in words, and the learner's move weighed against it."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from tutor.coach import Alternative, Comparison, Hint, Instruction, Reason
from tutor.rules import Move
from tutor.text import Message, Voice
from tutor.ui.render.printer import prose

_ALTERNATIVES_SHOWN = 2
_STEPS_SHOWN = 4
_ROUND_TO = 5
_POINTS = ("ace-up", "two-up", "safe-up", "safe-enough", "leads-to-turn", "sure-win", "only-tidying")
# A reason for the hint, and the drawback of other moves that it makes needless.
_IMPLIED = dict.fromkeys(("most-hidden", "ace-up", "two-up"), "hides-more")


def draw_hint(hint: Hint, voice: Voice, level: int = 3, author: Move | None = None) -> Text:
    """Level 1 is the idea, 2 adds the card, 3 is the move with its reasons. `author` is the script's move."""
    if hint.move and level < 3:
        lines = [prose(voice.say("advice.nudge", idea=hint.idea), voice, "bold")]
        return _lines(lines + [prose(voice.word(hint.pointer), voice)] * (level == 2))
    head = prose(voice.say(f"advice.{hint.status}", move=hint.move), voice, "bold")
    closing = [*_left_out(hint), *_chance(hint)]
    if author and author != hint.move:
        closing.append(Message("advice.author", move=author))
    return _paragraphs(_lines([head, *_explanation(hint, voice)]), _said(closing, voice))


def draw_why(comparison: Comparison, voice: Voice, secret: bool = False) -> Text:
    """With `secret`, a better move is not given away: the learner is still looking for it."""
    best, verdict = comparison.best, comparison.verdict
    if secret and verdict in ("idle", "worse"):
        code = "advice.why-idle" if verdict == "idle" else "advice.why-secret"
        return _said([Message(code, move=comparison.move), *filter(None, [best.idea])], voice)
    if verdict == "open":
        return draw_hint(best, voice)
    head = prose(voice.say(f"advice.why-{verdict}", move=comparison.move, best=best.move), voice, "bold")
    if verdict == "best":
        return _paragraphs(_lines([head, *_explanation(best, voice)]), _said(_chance(best), voice))
    sides = {"advice.for": comparison.merits, "advice.against": comparison.drawbacks}
    weighed = [Message(code, why=[r.message for r in reasons]) for code, reasons in sides.items() if reasons]
    code = "advice.move" if comparison.as_good else "advice.better"
    other = prose(voice.say(code, move=best.move), voice, "bold")
    return _paragraphs(
        _lines([head, _said(weighed, voice)]),
        _lines([other, *_explanation(best, voice)]),
        _said(_chances(comparison), voice),
    )


def rounded(chance: float) -> Message:
    """A chance in steps of five points. Being an estimate, it is never called 0% or 100%."""
    percent = _ROUND_TO * round(100 * chance / _ROUND_TO)
    if percent == 0:
        return Message("advice.under", n=_ROUND_TO)
    return Message("advice.over", n=100 - _ROUND_TO) if percent == 100 else Message("advice.about", n=percent)


def _explanation(hint: Hint, voice: Voice) -> Iterator[Text]:
    """The point, the plan if there is more to it than the move, and any broken habit. Each is said once."""
    against = [reason for reason in hint.reasons if reason.code.startswith("against-")]
    if hint.card is None or (len(hint.steps) == 1 and hint.move and not hint.move.turns_stock):
        yield _sentences([reason for reason in hint.reasons if reason not in against], voice)
    else:
        told = [step.purpose for step in hint.steps]
        yield _sentences([why for why in hint.reasons if why.code in _POINTS and why not in told], voice)
        yield from _steps(hint.steps, voice)
    yield from (_sentences([reason], voice) for reason in against)


def _steps(steps: tuple[Instruction, ...], voice: Voice) -> Iterator[Text]:
    """Of a long plan, only as much as a learner can keep in mind."""
    shown = steps if len(steps) <= _STEPS_SHOWN + 1 else steps[:_STEPS_SHOWN]
    for number, step in enumerate(shown, 1):
        yield prose(f"{number}. " * (len(steps) > 1) + step.word(voice), voice)
    if more := len(steps) - len(shown):
        yield prose(voice.say("advice.more-steps", n=more), voice)


def _left_out(hint: Hint) -> Iterator[Message]:
    """The tempting moves that teach something new: none in a settled game, and no lesson twice."""
    named = [dict(reason.message.facts).get("move") for reason in hint.reasons]
    taught = {_IMPLIED.get(reason.code) for reason in hint.reasons}
    tempting: dict[str, Alternative] = {}
    for other in () if _settled(hint) else hint.alternatives:
        if other.instructive and other.move not in named and other.reasons[0].code not in taught:
            tempting.setdefault(other.reasons[0].code, other)
    for other in list(tempting.values())[:_ALTERNATIVES_SHOWN]:
        yield Message("advice.alternative", move=other.move, why=[r.message for r in other.reasons])


def _settled(hint: Hint) -> bool:
    return any(reason.code in ("sure-win", "only-tidying") for reason in hint.reasons)


def _chance(hint: Hint) -> Iterator[Message]:
    if hint.move and hint.chance is not None and not _settled(hint):
        yield Message("advice.chance", chance=rounded(hint.chance))


def _chances(comparison: Comparison) -> Iterator[Message]:
    """Both chances, unless they are equal or rounding makes them look so."""
    best = comparison.best
    own, other = rounded(comparison.chance or 0), rounded(best.chance or 0)
    if comparison.verdict == "worse" and own != other:
        yield Message("advice.chances", own=own, move=comparison.move, other=other, best=best.move)
    else:
        yield from _chance(best)


def _sentences(reasons: Iterable[Reason], voice: Voice) -> Text:
    return prose(" ".join(voice.word(reason.message) for reason in reasons), voice)


def _said(messages: Iterable[Message], voice: Voice) -> Text:
    return _lines(prose(voice.word(message), voice) for message in messages)


def _lines(lines: Iterable[Text]) -> Text:
    return Text("\n").join(filter(None, lines))


def _paragraphs(*paragraphs: Text) -> Text:
    return Text("\n\n").join(filter(None, paragraphs))
