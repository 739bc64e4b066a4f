"""How a move hurts a card, and what hangs on a card that is stuck."""

from collections.abc import Collection, Iterator

from tutor.coach.advice import Cause, Reason, because
from tutor.coach.reasons.drawbacks import drawback
from tutor.coach.reasons.kinds import ReasonKind, Trait
from tutor.coach.reasons.plays import (
    Play,
    Preview,
    blockers,
    empty_columns,
    failed_cards,
    has_place,
    upset_card,
    within_reach,
)
from tutor.rules import KINGS, RIDERS, Card, Move, View
from tutor.text import Message

_NEARLY_UP = 2  # ranks above its foundation
_LONGEST_RUN, _LONGEST_CLIMB = 3, 4  # in ranks, from a stuck card to one that is said to wait for it
_HOW_OFTEN = {0.9: "always", 0.5: "usually", 0.25: "often", 0.0: "sometimes"}


def harms(best: Preview, move: Move) -> dict[Card, Reason]:
    """The cards that the move hurts at once, each with how. Only playouts show which of them matter."""
    found: dict[Card, Reason] = {}
    for card, reason in (
        _by_stock(best, move) if move.turns_stock else _by_play(best, Play.of(best.start, move))
    ):
        found.setdefault(card, reason)
    return found


def _by_stock(best: Preview, move: Move) -> Iterator[tuple[Card, Reason]]:
    view = best.start
    for play in best.plays:
        if play.from_waste and play.before.stock == view.stock:
            yield play.card, because(ReasonKind.BURIES_CARD, card=play.card)
    if view.waste and view.waste[-1] not in within_reach(view.after(move)):
        yield view.waste[-1], because(ReasonKind.LOSES_CARD, card=view.waste[-1])


def _by_play(best: Preview, play: Play) -> Iterator[tuple[Card, Reason]]:
    card, onto, view = play.card, play.onto, play.before
    unseen, planned = view.missing(), {each.card: each for each in best.plays}
    if onto:
        for rival in _homeless(play.after, RIDERS[onto]):
            kind = ReasonKind.SPENDS_PLACE if rival in unseen else ReasonKind.CONTESTED_PLACE
            if rival in planned or not view.on_foundation(rival):
                yield rival, because(kind, card=card, place=onto, rival=rival)
        goes_up = onto in planned and planned[onto].goes_up
        if goes_up or onto.rank - view.foundations[onto.suit] <= _NEARLY_UP:
            yield onto, because(ReasonKind.COVERS_CARD, card=card, covered=onto)
    if play.fills and empty_columns(view) == 1:
        for king in _homeless(play.after, KINGS):
            if king in unseen:
                yield king, because(ReasonKind.LAST_COLUMN, card=card, kings=[king])
            else:
                yield king, because(ReasonKind.TAKES_COLUMN, card=card, king=king)
    if play.goes_up:
        for rider in _homeless(play.after, RIDERS[card]):
            if rider in planned or not view.on_foundation(rider):
                yield rider, because(ReasonKind.NEEDED_BELOW, card=card, rider=rider)
    if play.from_waste and view.rules.draw > 1 and not view.last_pass:
        yield from _by_taking(best, play)


def _by_taking(best: Preview, play: Play) -> Iterator[tuple[Card, Reason]]:
    card, kept = play.card, within_reach(play.after)
    for wanted in within_reach(play.before):
        if wanted != card and wanted not in kept:
            yield wanted, because(ReasonKind.SPOILS_TRIPLES, card=card, wanted=wanted)
    if missed := upset_card(best, play):
        yield missed, because(ReasonKind.UPSETS_PLAN, card=card, wanted=missed)


def _homeless(view: View, cards: Collection[Card]) -> list[Card]:
    """Those of the cards that have no place in a column, and do not lie in one for good."""
    settled = {
        card for down, up in view.columns for card in up if card != up[0] or (card in KINGS and not down)
    }
    return [card for card in cards if card not in settled and not has_place(view, card)]


def how_it_hurts(best: Preview, move: Move, cause: Cause) -> Reason | None:
    """How the move gets in the way of the card that it strands, if that can be seen."""
    view, hurt, card = best.start, harms(best, move), cause.card
    failed = failed_cards(best, move)
    earlier = failed[: failed.index(card)] if card in failed else failed
    reason = next((hurt[other] for other in (card, *earlier, *cause.also_stuck) if other in hurt), None)
    if card in hurt or move.turns_stock:
        return reason
    play = Play.of(view, move)
    regroups = (
        play.from_waste and view.rules.draw > 1 and not view.last_pass and card in view.waste + view.stock
    )
    if regroups and (reason is None or reason.has(Trait.COSTS_TRIPLES)):
        return because(ReasonKind.REGROUPS, card=play.card)
    if reason is None and play.onto and view.column_of(card) == move.column:
        return because(ReasonKind.COVERS_CARD, card=play.card, covered=play.onto)
    if reason is None and (pattern := drawback(best, move, costly=True)).kind is ReasonKind.SAME_TURN:
        return pattern
    return reason


def what_hangs_on(view: View, cause: Cause) -> Reason:
    """What follows if the card never moves."""
    card, often, column = cause.card, _how_often(cause), view.column_of(cause.card)
    if card in blockers(view):
        return because(ReasonKind.KEEPS_HIDDEN, card=card, often=often, **_under(view, card))
    if column and view.column(column).up[0] == card and card not in KINGS:
        return because(ReasonKind.KEEPS_COLUMN, card=card, often=often, column=column)
    for blocker in (other for other in cause.also_stuck if other in blockers(view)):
        below, facts = card.rank - blocker.rank, _under(view, blocker) | {"blocker": blocker, "often": often}
        if 0 < below <= _LONGEST_RUN and not column and (card.red != blocker.red) == bool(below % 2):
            return because(ReasonKind.CANNOT_CARRY, card=card, **facts)
        if -_LONGEST_CLIMB <= below < 0 and card.suit == blocker.suit and not view.on_foundation(card):
            return because(ReasonKind.HOLDS_UP_SUIT, card=card, **facts)
    kind = ReasonKind.CANNOT_RETURN if view.on_foundation(card) else ReasonKind.STAYS_PUT
    return because(kind, card=card, often=often)


def _how_often(cause: Cause) -> Message:
    word = next(word for least, word in _HOW_OFTEN.items() if cause.after_move >= least)
    return Message("advice.more-often" if cause.after_best > cause.after_move / 2 else f"advice.{word}")


def _under(view: View, blocker: Card) -> dict[str, object]:
    n = view.column(view.column_of(blocker)).hidden
    return {"n": n, "hidden": Message("advice.the-card" if n == 1 else "advice.the-cards", n=n)}
