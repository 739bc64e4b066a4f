"""What a card move is for. Each reason holds on the table on which that move is played."""

from collections.abc import Iterator, Sequence

from tutor.coach.advice import Reason, because
from tutor.coach.reasons.kinds import ReasonKind
from tutor.coach.reasons.plays import (
    FailedPlay,
    Play,
    blockers,
    failed_plays,
    fits,
    has_place,
    is_needed,
    tops_of_next_pass,
    waiting_for,
    within_reach,
)
from tutor.rules import ACE, KING, RIDERS, Card, card_of
from tutor.text import Message

# A card still counts as leading towards one that is this many ranks away.
_NEAR = 3


def purpose(play: Play, later: Sequence[Play]) -> Reason:
    """The weightiest reason: what the plan's later moves need it for, or else what it gains by itself."""
    if play.turns:
        return turning(play, ReasonKind.TURNS_UP)
    # A gain for a card that the plan moves without it would be an empty promise.
    planned = {other.card for other in later} - {play.card}
    gains = (why for why in _gains(play) if planned.isdisjoint(why.cards))
    return _needed_for(play, later) or safety(play) or next(gains, None) or _plain(play)


def turning(play: Play, kind: ReasonKind) -> Reason:
    """The reason that names the card which this play turns up."""
    what = Message("advice.one-hidden" if play.hidden > 1 else "advice.last-hidden", n=play.hidden)
    return because(kind, card=play.card, column=play.source, what=what)


def safety(play: Play) -> Reason | None:
    """Why nothing is lost by putting this card up, if that is so."""
    card, view = play.card, play.before
    if not play.goes_up:
        return None
    if card.rank <= 2:
        return because(ReasonKind.ACE_UP if card.rank == ACE else ReasonKind.TWO_UP, card=card)
    riders = waiting_for(view, card)
    if not riders:
        return because(ReasonKind.SAFE_UP, card=card, riders=RIDERS[card])
    # The riders can go up instead of lying on it, and so can the cards that would lie on them.
    if all(view.fits_foundation(other) for rider in riders for other in (rider, *waiting_for(view, rider))):
        return because(ReasonKind.SAFE_ENOUGH, card=card, riders=riders)
    return None


def gain(play: Play) -> Reason | None:
    """What the move makes possible among the known cards, whether or not a plan goes on to use it."""
    return next(_gains(play), None)


def _needed_for(play: Play, later: Sequence[Play]) -> Reason | None:
    """What the play does for the first later one that would fail without it.

    Later plays that the plan's aim depends on come first.
    """
    failed = failed_plays(play.before, tuple(later))
    on_the_way = failed if is_needed(play, later) else ()
    vital = [miss for miss in on_the_way if is_needed(miss.play, later[later.index(miss.play) + 1 :])]
    for miss in vital or (() if safety(play) else failed):
        if link := _link(play, miss.play) or _opens_stock(play, miss):
            return link
    return because(ReasonKind.CLEARS_WAY, card=play.card, next=vital[0].play.card) if vital else None


def _link(play: Play, other: Play) -> Reason | None:
    """How a later move builds on this one in the columns or on a foundation."""
    card, bared = play.card, play.bares
    if play.goes_up and other.goes_up and other.card == _successor(card):
        return because(ReasonKind.LEADS_UP, card=card, next=other.card)
    if not play.goes_up and not play.source and other.onto == card:
        return because(ReasonKind.MAKES_ROOM, card=card, rider=other.card)
    if bared and other.goes_up and other.card == bared:
        return because(ReasonKind.FREES_CARD, card=card, freed=bared)
    if bared and other.onto == bared and other.card != card:
        return because(ReasonKind.FREES_PLACE, card=card, freed=bared, rider=other.card)
    if play.empties and other.fills and other.move.column == play.source:
        return because(ReasonKind.EMPTIES_FOR_KING, card=card, column=play.source, king=other.card)
    if play.goes_up and other.comes_back and other.card == card:
        return because(ReasonKind.STOPOVER, card=card)
    if play.comes_back and other.comes_back and _successor(other.card) == card:
        return because(ReasonKind.DIGS_FOUNDATION, card=card, under=other.card)
    return None


def _opens_stock(play: Play, miss: FailedPlay) -> Reason | None:
    """How taking this card from the waste brings a later one of the plan to the top."""
    wanted = miss.play.card
    if not (play.from_waste and miss.out_of_reach):
        return None
    if play.after.waste == miss.play.before.waste:
        return because(ReasonKind.UNCOVERS_WASTE, card=play.card, under=wanted)
    return (
        because(ReasonKind.SHIFTS_TRIPLES, card=play.card, wanted=wanted)
        if wanted in play.before.stock
        else None
    )


def _gains(play: Play) -> Iterator[Reason]:
    after = play.after
    blocking = [card for card in blockers(after) if card != play.card]
    at_hand = within_reach(after)
    homeless = [card for card in (*blocking, *at_hand) if card.rank > 2 and not has_place(play.before, card)]
    yield from _leaving(play, homeless)
    if play.goes_up:
        yield from _climbing(play, blocking, at_hand)
    elif not play.source:
        yield from _building(play, blocking, homeless)
    if play.from_waste:
        yield from _thinning(play, at_hand)


def _leaving(play: Play, homeless: list[Card]) -> Iterator[Reason]:
    """What the move gains in the column that it leaves."""
    card, bared = play.card, play.bares
    if bared and play.after.fits_foundation(bared):
        yield because(ReasonKind.FREES_CARD, card=card, freed=bared)
    for other in homeless:
        if bared and other.fits_on(bared):
            yield because(ReasonKind.FREES_PLACE, card=card, freed=bared, rider=other)
        if play.empties and other.rank == KING:
            yield because(ReasonKind.EMPTIES_FOR_KING, card=card, column=play.source, king=other)


def _climbing(play: Play, blocking: list[Card], at_hand: tuple[Card, ...]) -> Iterator[Reason]:
    card, after = play.card, play.after
    following = _successor(card)
    if following and (following in at_hand or any(up[-1:] == (following,) for _, up in after.columns)):
        yield because(ReasonKind.LEADS_UP, card=card, next=following)
    for other in blocking:
        if other.suit == card.suit and other.rank - card.rank <= _NEAR:
            yield because(ReasonKind.CLIMBS_TOWARDS, card=card, blocker=other, column=after.column_of(other))


def _building(play: Play, blocking: list[Card], homeless: list[Card]) -> Iterator[Reason]:
    card = play.card
    for other in homeless:
        gap = card.rank - other.rank
        if other.fits_on(card):
            yield because(ReasonKind.MAKES_ROOM, card=card, rider=other)
        elif other in blocking and 1 < gap <= _NEAR and (other.red != card.red) == (gap % 2 == 1):
            yield because(
                ReasonKind.BUILDS_TOWARDS, card=card, blocker=other, column=play.after.column_of(other)
            )


def _thinning(play: Play, at_hand: tuple[Card, ...]) -> Iterator[Reason]:
    """What the move gains in the stock and the waste."""
    before, after = play.before, play.after
    known = within_reach(before)
    for other in at_hand:
        if other in known or not fits(after, other):
            continue
        if after.waste[-1:] == (other,):
            yield because(ReasonKind.UNCOVERS_WASTE, card=play.card, under=other)
        else:
            yield because(ReasonKind.SHIFTS_TRIPLES, card=play.card, wanted=other)


def _plain(play: Play) -> Reason:
    """What can be said of a move that helps no card in particular."""
    card, view = play.card, play.before
    if play.from_waste and view.last_pass:
        return because(ReasonKind.LAST_CHANCE, card=card)
    if play.from_waste and card not in tops_of_next_pass(view):
        return because(ReasonKind.NOW_OR_NEVER, card=card)
    if play.from_waste and view.rules.draw > 1 and len(view.stock) > 1:
        return because(ReasonKind.NEW_TRIPLES, card=card)
    if play.goes_up:
        return because(ReasonKind.BUILDS_FOUNDATION, card=card)
    if play.empties and not play.fills:
        return because(ReasonKind.EMPTIES_COLUMN, card=card, column=play.source)
    if play.bares:
        return because(ReasonKind.OPENS_CARD, card=card, freed=play.bares)
    tied = {each for _, up in view.columns for each in up[1:]} if view.rules.whole_runs else set()
    if not play.source and (riders := [each for each in waiting_for(play.after, card) if each not in tied]):
        return because(ReasonKind.OFFERS_PLACE, card=card, riders=riders)
    if play.from_waste:
        return because(ReasonKind.FROM_WASTE, card=card)
    return because(ReasonKind.GAINS_NOTHING, card=card)


def _successor(card: Card) -> Card | None:
    return None if card.rank == KING else card_of(card.rank + 1, card.suit)
