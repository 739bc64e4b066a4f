"""Which of the course's habits is at stake where a move is worse than a plan."""

from tutor.coach.puzzles.puzzle import Topic
from tutor.coach.reasons.drawbacks import drawback
from tutor.coach.reasons.kinds import ReasonKind, Trait
from tutor.coach.reasons.plays import Play, Preview, tops_of_next_pass
from tutor.coach.reasons.purposes import gain, purpose
from tutor.rules import Card, Move


def topic_at_stake(best: Preview, wrong: Move) -> Topic | None:
    """The topic of the course that the wrong move offends against. None if its drawback points to none."""
    if best.opener and best.opener.comes_back:
        return "take-back"
    if wrong.turns_stock:
        return _missed_in_stock(best)
    return _spoilt_by_play(best, Play.of(best.start, wrong))


def _spoilt_by_play(best: Preview, play: Play) -> Topic | None:
    why = drawback(best, play.move, costly=True)
    # From the waste, a card could come down later as well as now: what it costs there is the triples.
    if play.goes_up and play.source and why.has(Trait.WANTED_BELOW):
        return "keep-down"
    if why.has(Trait.COSTS_EMPTY_COLUMN):
        return "empty-column"
    if why.has(Trait.COSTS_TRIPLES):
        return "triples"
    if why.kind is ReasonKind.HIDES_MORE:
        return "turn-up"
    if not why.has(Trait.COSTS_PLACE) and why.kind is not ReasonKind.GAINS_NOTHING:
        return None
    if why.kind is ReasonKind.TAKES_PLACE and why.message["rival"] in _last_chances(best):
        return "passes"
    if play.turns:
        return "turn-up" if best.turn else None
    if not gain(play):
        return "idle"
    return "turn-up" if best.opener and best.opener.turns else None


def _missed_in_stock(best: Preview) -> Topic | None:
    """The topic where turning the stock passes over a card that the plan takes from the waste."""
    purposes = [
        purpose(play, best.plays[n + 1 :]).kind
        for n, play in enumerate(best.plays)
        if play.from_waste and play.before.stock == best.start.stock
    ]
    if not purposes:
        return None
    if ReasonKind.SHIFTS_TRIPLES in purposes or best.start.rules.passes is None:
        return "triples"
    return "passes"


def _last_chances(best: Preview) -> list[Card]:
    """The cards that the plan takes from the waste, and that no later pass would offer."""
    if best.start.rules.passes is None:
        return []
    return [
        play.card
        for play in best.plays
        if play.from_waste and play.card not in tops_of_next_pass(play.before)
    ]
