"""Judgement as data: hints with their reasons, reviews, and whether an author's claims are true.

The search gives a plan, and `reasons` says what speaks for it. `hints`, `comparison` and `reviews` are the
results.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.coach.advice import Alternative, Hint, Instruction, Reason
    from tutor.coach.claims import check
    from tutor.coach.comparison import Comparison, why
    from tutor.coach.hints import explain, hint
    from tutor.coach.reviews import Judged, Review, review

__all__ = [
    "Alternative",
    "Comparison",
    "Hint",
    "Instruction",
    "Judged",
    "Reason",
    "Review",
    "check",
    "explain",
    "hint",
    "review",
    "why",
]

# Each name is imported on first use, so that checking a file does not load the search.
_MODULES = {
    **dict.fromkeys(("Alternative", "Hint", "Instruction", "Reason"), "advice"),
    **dict.fromkeys(("Comparison", "why"), "comparison"),
    **dict.fromkeys(("explain", "hint"), "hints"),
    **dict.fromkeys(("Judged", "Review", "review"), "reviews"),
    "check": "claims",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
