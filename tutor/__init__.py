"""Annotated Klondike games, and an engine that checks every move and explains its hints."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.api import annotate, check, deal, dumps, hint, review, why
    from tutor.coach.advice import Alternative, Hint, Instruction, Reason
    from tutor.coach.comparison import Comparison
    from tutor.coach.marks import Judged
    from tutor.coach.reviews import Review
    from tutor.rules import Card, Column, IllegalMove, Move, Rules, Table, View
    from tutor.script import (
        Claim,
        Game,
        GameError,
        Line,
        NoSuchMove,
        Passage,
        Pointer,
        Problem,
        Span,
        Step,
        load,
        loads,
    )
    from tutor.search import Sample, Solution, solve
    from tutor.text import Message

__version__ = "0.1.0"
__all__ = [
    "Alternative",
    "Card",
    "Claim",
    "Column",
    "Comparison",
    "Game",
    "GameError",
    "Hint",
    "IllegalMove",
    "Instruction",
    "Judged",
    "Line",
    "Message",
    "Move",
    "NoSuchMove",
    "Passage",
    "Pointer",
    "Problem",
    "Reason",
    "Review",
    "Rules",
    "Sample",
    "Solution",
    "Span",
    "Step",
    "Table",
    "View",
    "annotate",
    "check",
    "deal",
    "dumps",
    "hint",
    "load",
    "loads",
    "review",
    "solve",
    "why",
]

# Each name is imported on first use, so that a command loads only the layers that it needs.
_HOMES = {
    "rules": ("Card", "Column", "IllegalMove", "Move", "Rules", "Table", "View"),
    "script": (
        "Claim",
        "Game",
        "GameError",
        "Line",
        "NoSuchMove",
        "Passage",
        "Pointer",
        "Problem",
        "Span",
        "Step",
        "load",
        "loads",
    ),
    "search": ("Sample", "Solution", "solve"),
    "text": ("Message",),
    "coach.advice": ("Alternative", "Hint", "Instruction", "Reason"),
    "coach.comparison": ("Comparison",),
    "coach.marks": ("Judged",),
    "coach.reviews": ("Review",),
    "api": ("annotate", "check", "deal", "dumps", "hint", "review", "why"),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            globals()[name] = value = getattr(import_module(f"tutor.{home}"), name)
            return value
    raise AttributeError(f"module 'tutor' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
