"""Hints, comparisons and reviews as JSON. Cards and moves are canonical in every language."""

from collections.abc import Iterable

from tutor.coach import Comparison, Hint, Reason, Review
from tutor.rules import Move
from tutor.text import Voice
from tutor.ui.data import Json, names


def hint_json(hint: Hint, lang: str, author: Move | None = None) -> Json:
    voice = Voice(lang)
    return {
        "status": hint.status,
        "move": _name(hint.move),
        "plan": names(hint.plan),
        "chance": hint.chance,
        "reasons": reasons_json(hint.reasons, lang),
        "alternatives": [
            {"move": str(other.move), "chance": other.chance, "reasons": reasons_json(other.reasons, lang)}
            for other in hint.alternatives
        ],
        "idea": hint.idea and voice.word(hint.idea),
        "card": _name(hint.card),
        "steps": [step.word(voice) for step in hint.steps],
        "author": _name(author),
    }


def why_json(comparison: Comparison, lang: str) -> Json:
    return {
        "move": str(comparison.move),
        "verdict": comparison.verdict,
        "as_good": comparison.as_good,
        "chance": comparison.chance,
        "reasons": reasons_json(comparison.merits + comparison.drawbacks, lang),
    }


def review_json(review: Review, lang: str) -> Json:
    voice = Voice(lang)
    return {
        "hindsight": review.hindsight,
        "lost_at": review.lost_at,
        "cause": review.cause,
        "stopped": review.proof.stopped,
        "text": " ".join(map(voice.word, review.conclusion())),
        "chance": review.start,
        "moves": [
            {
                "n": judged.n,
                "move": str(judged.move),
                "mark": judged.mark,
                "better": _name(judged.better),
                "text": voice.word(judged.comment) if judged.mark else "",
                "chance": judged.chance,
            }
            for judged in review.moves
        ],
    }


def reasons_json(reasons: Iterable[Reason], lang: str) -> list[Json]:
    return [{"code": reason.code, "text": Voice(lang).word(reason.message)} for reason in reasons]


def _name(item: object) -> str | None:
    return None if item is None else str(item)
