"""Judgement as data: hints with their reasons, reviews, and whether an author's claims are true."""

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
