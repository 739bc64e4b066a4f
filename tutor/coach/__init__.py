"""Judgement as data: hints with their reasons, and whether an author's claims are true."""

from tutor.coach.advice import Alternative, Hint, Reason
from tutor.coach.claims import check
from tutor.coach.hints import hint

__all__ = ["Alternative", "Hint", "Reason", "check", "hint"]
