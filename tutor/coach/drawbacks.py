"""Why a legal move is left out in favour of a plan."""

from collections.abc import Iterator

from tutor.coach.advice import CLOSE, Reason, because
from tutor.coach.facts import empty_columns, fits, next_pass, unseen_in_stock, waiting_for, within_reach
from tutor.coach.plays import Course, Play
from tutor.coach.purposes import gain, safety
from tutor.rules import Cards, Move
from tutor.rules.referee import refusal


def drawback(best: Course, move: Move, loss: float | None = None) -> Reason:
    """The weightiest thing against the move. `loss` is the chance that it gives away, where that is known."""
    costly = loss is not None and loss > CLOSE
    if move.turns_stock:
        found = _against_stock(best, move, costly)
    else:
        found = _against_play(best, Play.of(best.start, move), costly)
    return next(found, None) or because(
        "wins-less" if costly else "about-as-good" if loss is not None else "plan-first"
    )


def is_idle(play: Play) -> bool:
    """Whether the move only rearranges the columns, to no end that can be seen."""
    return not (play.turns or play.goes_up or play.from_waste or gain(play))


def needy_riders(play: Play) -> Cards:
    """The cards that may miss this one if it goes up: those that lie on no other card of its rank."""
    view = play.before
    if not play.goes_up or safety(play):
        return ()
    return tuple(r for r in waiting_for(view, play.card) if not any(r in up[1:] for _, up in view.columns))


def _against_stock(best: Course, move: Move, costly: bool) -> Iterator[Reason]:
    view, opener = best.start, best.opener
    if opener is None:
        return
    if opener.from_waste:
        free = view.rules.passes is None and opener.card in next_pass(view)
        yield because("goes-round" if free else "buries-card", card=opener.card)
    elif not costly:
        yield because("table-first")
    elif move.kind == "redeal" and view.rules.passes:
        yield because("spends-pass", n=view.rules.passes - view.pass_number)
    elif used := next(
        (play for play in best.plays if play.from_waste and play.before.stock == view.stock), None
    ):
        yield because("buries-card", card=used.card)


def _against_play(best: Course, play: Play, costly: bool) -> Iterator[Reason]:
    yield from _clashes(best, play)
    if is_idle(play):
        spare = play.empties and not play.fills and not empty_columns(play.before)
        yield because("no-king" if spare else "gains-nothing", card=play.card)
    if riders := needy_riders(play):
        yield because("still-needed", card=play.card, riders=riders)
    if play.fills and empty_columns(play.before) == 1 and not play.turns and not gain(play):
        yield because("keep-empty", card=play.card, column=play.move.column)
    if play.from_waste:
        yield from _against_taking(best, play, costly)
    if (turn := best.turn) and play.turns and turn.hidden > play.hidden:
        yield because("hides-more", column=turn.source, n=turn.hidden, other=play.source, fewer=play.hidden)
    if not costly and refusal(best.end, play.move) is None:
        yield because("can-wait", card=play.card)
    if costly and play.onto and play.after.fits_foundation(play.onto):
        yield because("covers-card", card=play.card, covered=play.onto)


def _clashes(best: Course, play: Play) -> Iterator[Reason]:
    """How the move gets in the plan's way."""
    card = play.card
    for step in best.plays:
        if step.card == card:
            same = step.goes_up == play.goes_up and step.onto == play.onto
            if not same:
                yield because("better-place", card=card, move=step.move)
            elif step.move != best.first:
                yield because("comes-later", card=card)
            return
        if play.goes_up and step.onto == card:
            yield because("needed-below", card=card, rider=step.card)
        if play.onto and step.onto == play.onto:
            yield because("takes-place", card=card, place=play.onto, rival=step.card)
        if play.onto and step.goes_up and step.card == play.onto:
            yield because("covers-card", card=card, covered=play.onto)
        if play.fills and step.fills and empty_columns(play.before) == 1:
            yield because("takes-column", card=card, king=step.card)


def _against_taking(best: Course, play: Play, costly: bool) -> Iterator[Reason]:
    view, card = play.before, play.card
    kept = within_reach(play.after)
    lost = [other for other in within_reach(view) if other != card and other not in kept]
    planned = [step.card for step in best.plays if step.card in lost]
    if wanted := planned or [other for other in lost if fits(view, other)]:
        yield because("spoils-triples", card=card, wanted=wanted[0])
    if card not in next_pass(view) or costly:
        return
    if view.rules.passes is None and unseen_in_stock(view):
        yield because("look-first", card=card)
    elif not gain(play) and not safety(play):
        yield because("stays-in-stock", card=card)
