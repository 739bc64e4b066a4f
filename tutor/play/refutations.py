"""A costly move's consequence as steps of a game file, for a puzzle, a draft, or stepping through it."""

from collections.abc import Iterator
from typing import Any

from tutor.coach.advice import Consequence
from tutor.script import Pointer
from tutor.script.writing import step_value
from tutor.text import LANGUAGES, Message, as_commentary

StepKeys = dict[str, Any]  # as in the file, but `say` is a list of messages


def refutation(found: Consequence, mark: str | None, *closing: Message) -> list[StepKeys]:
    """The move with how it hurts, and the line up to the table where the card is stuck, with that said."""
    *how, result = (reason.message for reason in found.reasons)
    steps: list[StepKeys] = [{"move": str(move), "say": []} for move in found.line]
    view = found.start
    steps[0] |= {"mark": mark, "say": how}
    for step, move in zip(steps, found.line, strict=True):
        view = view.after(move)
        step["highlight"] = str(found.card) if Pointer(found.card).in_sight(view) else None
    if steps[1:] and steps[-1]["highlight"] and all(move.card != found.card for move in view.legal_moves()):
        code = "advice.buried-here" if found.card in view.waste[:-1] else "advice.stuck-here"
        steps[-1]["say"].append(Message(code, card=found.card, where=view.where(found.card)))
    steps[-1]["say"] += [result, found.figures, *closing]
    return steps


def in_all_languages(steps: list[StepKeys]) -> list[Any]:
    """The steps as they stand in a file."""
    worded: Iterator[StepKeys] = (
        step | {"say": step["say"] and as_commentary(step["say"], LANGUAGES)} for step in steps
    )
    return [step_value(**step) for step in worded]
