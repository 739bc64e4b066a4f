"""Which of the course's habits is at stake where a move is worse than a plan."""

from tutor.coach.puzzles.puzzle import Topic
from tutor.coach.reasons.drawbacks import drawback
from tutor.coach.reasons.facts import next_pass
from tutor.coach.reasons.plays import Play, Preview
from tutor.coach.reasons.purposes import gain, purpose
from tutor.rules import Move

_BY_DRAWBACK: dict[str, Topic] = {
    "no-king": "empty-column",
    "keep-empty": "empty-column",
    "takes-column": "empty-column",
    "last-column": "empty-column",
    "spoils-triples": "triples",
    "upsets-plan": "triples",
    "shifts-unseen": "triples",
    "hides-more": "turn-up",
}
_WANTED_BELOW = ("still-needed", "needed-below", "same-turn")
_COSTS_A_PLACE = ("takes-place", "contested-place", "spends-place", "covers-card")


def topic_at_stake(best: Preview, wrong: Move) -> Topic | None:
    """None where the reasons point to no habit."""
    opener = best.opener
    if opener and opener.comes_back:
        return "take-back"
    if wrong.turns_stock:
        return _missed_in_stock(best)
    why, play = drawback(best, wrong, costly=True), Play.of(best.start, wrong)
    # From the waste, a card could come down later as well as now: what it costs there is the triples.
    if play.goes_up and play.source and why.code in _WANTED_BELOW:
        return "keep-down"
    if why.code in _BY_DRAWBACK:
        return _BY_DRAWBACK[why.code]
    if why.code not in (*_COSTS_A_PLACE, "gains-nothing"):
        return None
    if why.code == "takes-place" and any(p.card == why.message["rival"] for p in _fleeting(best)):
        return "passes"
    if play.turns:
        return "turn-up" if best.turn else None
    if not gain(play):
        return "idle"
    return "turn-up" if opener and opener.turns else None


def _missed_in_stock(best: Preview) -> Topic | None:
    """Why turning the stock is too early."""
    purposes = [
        purpose(play, best.plays[n + 1 :]).code
        for n, play in enumerate(best.plays)
        if play.from_waste and play.before.stock == best.start.stock
    ]
    if not purposes:
        return None
    return "triples" if "shifts-triples" in purposes or best.start.rules.passes is None else "passes"


def _fleeting(best: Preview) -> list[Play]:
    """The plan's plays from the waste that no later pass would offer."""
    limited = best.start.rules.passes is not None
    return [p for p in best.plays if limited and p.from_waste and p.card not in next_pass(p.before)]
