"""Why a legal move is left out in favour of a plan, and why a plan goes against a habit that we teach."""

from collections.abc import Iterator, Mapping

from tutor.coach.advice import Alternative, Reason, Reasons, SkippedHabit, because
from tutor.coach.reasons.kinds import ReasonKind, Trait
from tutor.coach.reasons.plays import (
    Play,
    Preview,
    blockers,
    empty_columns,
    failed_plays,
    fits,
    tops_of_next_pass,
    unseen_in_stock,
    upset_card,
    waiting_for,
    within_reach,
)
from tutor.coach.reasons.purposes import gain, purpose, safety
from tutor.rules import KING, RIDERS, Cards, Move
from tutor.rules.referee import refusal
from tutor.text import Message


def drawback(best: Preview, move: Move, costly: bool | None) -> Reason:
    """The weightiest thing on the table against a move. `costly` is None where its chance was not weighed."""
    if move.turns_stock:
        found = _against_stock(best, move, bool(costly))
    else:
        found = _against_play(best, Play.of(best.start, move), bool(costly))
    if reason := next(found, None):
        return reason
    if costly is None:
        return because(ReasonKind.PLAN_FIRST)
    return because(ReasonKind.WINS_LESS if costly else ReasonKind.ABOUT_AS_GOOD)


def without_a_cause(best: Preview, move: Move, thorough: bool) -> Reasons:
    """What can be said of a fault for which playouts have found no card to blame."""
    view, verdict = best.start, because(ReasonKind.NO_SINGLE_CAUSE if thorough else ReasonKind.WINS_LESS)
    if move.turns_stock or best.plays or view.rules.passes or not unseen_in_stock(view):
        return (verdict,)
    shifts = view.rules.draw > 1 and move.card in view.waste
    early = because(ReasonKind.SHIFTS_UNSEEN if shifts else ReasonKind.TOO_EARLY, card=move.card)
    return (early, verdict) if thorough else (early,)


def is_idle(play: Play) -> bool:
    """Whether the move only rearranges the columns, to no end that can be seen."""
    return not (play.turns or play.goes_up or play.from_waste or gain(play))


def play_appeal(play: Play) -> int:
    """How strongly a card move tempts a learner, from 0. Sliding a run to its card's twin does not."""
    if play.turns:
        return 3 + play.hidden
    if play.from_waste:
        return 3
    if play.goes_up:
        return 2
    return 1 if play.empties else 0


def needy_riders(play: Play) -> Cards:
    """The cards that may still need this one to lie on, if the move puts it up."""
    view = play.before
    if not play.goes_up or safety(play):
        return ()
    return tuple(r for r in waiting_for(view, play.card) if not any(r in up[1:] for _, up in view.columns))


def _against_stock(best: Preview, move: Move, costly: bool) -> Iterator[Reason]:
    view, opener = best.start, best.opener
    if opener is None:
        return
    if opener.from_waste:
        free = view.rules.passes is None and opener.card in tops_of_next_pass(view)
        yield because(ReasonKind.GOES_ROUND if free else ReasonKind.BURIES_CARD, card=opener.card)
    elif not costly:
        yield because(ReasonKind.TABLE_FIRST)
    elif move.kind == "redeal" and view.rules.passes:
        yield because(ReasonKind.SPENDS_PASS, n=view.rules.passes - view.pass_number)
    elif used := next(
        (play for play in best.plays if play.from_waste and play.before.stock == view.stock), None
    ):
        yield because(ReasonKind.BURIES_CARD, card=used.card)
    elif view.waste and view.waste[-1] not in tops_of_next_pass(view):
        yield because(ReasonKind.LOSES_CARD, card=view.waste[-1])


def _against_play(best: Preview, play: Play, costly: bool) -> Iterator[Reason]:
    if is_idle(play) and not any(planned.card == play.card for planned in best.plays):
        spare = play.empties and not play.fills and not empty_columns(play.before)
        yield because(ReasonKind.NO_KING if spare else ReasonKind.GAINS_NOTHING, card=play.card)
    if _is_shortcut(best, play):
        yield from _against_shortcut(best, play, costly)
        return
    yield from _clashes(best, play)
    if play.fills and empty_columns(play.before) == 1 and not play.turns and not gain(play):
        yield because(ReasonKind.KEEP_EMPTY, card=play.card, column=play.move.column)
    if play.from_waste:
        yield from _against_taking(best, play, costly)
    if (turn := best.turn) and play.turns and turn.hidden > play.hidden:
        yield because(
            ReasonKind.HIDES_MORE, column=turn.source, n=turn.hidden, other=play.source, fewer=play.hidden
        )
    waits = refusal(best.end, play.move) is None and not best.end.on_foundation(play.card)
    if waits and best.opener and safety(best.opener) and not costly:
        yield because(ReasonKind.CAN_WAIT, card=play.card)
    yield from _costs(play, costly)
    if costly:
        return
    if waits:
        yield because(ReasonKind.CAN_WAIT, card=play.card)
    elif play.from_waste and play.before.rules.passes is None and play.card in within_reach(best.end):
        yield because(ReasonKind.COMES_ROUND, card=play.card)


def _is_shortcut(best: Preview, play: Play) -> bool:
    """Whether the move turns up at once the card that the plan takes several moves for."""
    return play.turns and len(best.plays) > 1 and best.turn is not None and best.turn.source == play.source


def _against_shortcut(best: Preview, play: Play, costly: bool) -> Iterator[Reason]:
    """What a shortcut loses that the plan gains. That it gets in the plan's way is no reason against it."""
    failed = [miss.play for miss in failed_plays(play.after, best.plays[:-1])]
    gained = [p.card for p in failed if p.from_waste or (p.goes_up and best.end.on_foundation(p.card))]
    if cards := [card for card in dict.fromkeys(gained) if not best.start.on_foundation(card)]:
        yield because(ReasonKind.SAME_TURN, cards=cards)
    planned = best.plays[-1]
    if (planned.goes_up, planned.onto) != (play.goes_up, play.onto):
        yield from _costs(play, costly)
    if planned.goes_up and not play.goes_up:
        yield because(ReasonKind.BETTER_UP, card=play.card)


def _costs(play: Play, costly: bool) -> Iterator[Reason]:
    """What the move gives up, whatever the plan. Small sacrifices count only if they cost a real chance."""
    card, onto, before, after = play.card, play.onto, play.before, play.after
    if riders := needy_riders(play):
        yield because(ReasonKind.STILL_NEEDED, card=card, riders=riders)
    if not onto:
        return
    if costly and after.fits_foundation(onto):
        yield because(ReasonKind.COVERS_CARD, card=card, covered=onto)
    for rival in RIDERS[onto]:
        wants_it = rival != card and rival in (*blockers(before), *(within_reach(before) if costly else ()))
        if wants_it and not fits(after, rival):
            yield because(ReasonKind.CONTESTED_PLACE, card=card, place=onto, rival=rival)


def _clashes(best: Preview, play: Play) -> Iterator[Reason]:
    """How the move gets in the plan's way."""
    card = play.card
    for planned in best.plays:
        if planned.card == card:
            yield _instead(best, planned, play)
            return
        if play.goes_up and planned.onto == card:
            yield because(ReasonKind.NEEDED_BELOW, card=card, rider=planned.card)
        if play.onto and planned.onto == play.onto:
            yield because(ReasonKind.TAKES_PLACE, card=card, place=play.onto, rival=planned.card)
        if play.onto and planned.goes_up and planned.card == play.onto:
            yield because(ReasonKind.COVERS_CARD, card=card, covered=play.onto)
        if play.fills and planned.fills and empty_columns(play.before) == 1:
            yield because(ReasonKind.TAKES_COLUMN, card=card, king=planned.card)


def _instead(best: Preview, planned: Play, play: Play) -> Reason:
    """The reason against a move whose card the plan plays later, or elsewhere."""
    card = play.card
    if (planned.goes_up, planned.onto) == (play.goes_up, play.onto):
        if wanted := upset_card(best, play):
            return because(ReasonKind.UPSETS_PLAN, card=card, wanted=wanted)
        return because(ReasonKind.COMES_LATER, card=card)
    if not planned.onto:
        return because(ReasonKind.BETTER_UP if planned.goes_up else ReasonKind.BETTER_DOWN, card=card)
    if play.onto and planned.before is play.before:
        return because(ReasonKind.BETTER_TWIN, card=card, onto=planned.onto, kept=play.onto)
    return because(ReasonKind.BETTER_PLACE, card=card, onto=planned.onto)


def _against_taking(best: Preview, play: Play, costly: bool) -> Iterator[Reason]:
    view, card = play.before, play.card
    kept = within_reach(play.after)
    lost = [other for other in within_reach(view) if other != card and other not in kept]
    needed = [planned.card for planned in best.plays if planned.card in lost]
    if wanted := needed or [other for other in lost if fits(view, other)]:
        yield because(ReasonKind.SPOILS_TRIPLES, card=card, wanted=wanted[0])
    if view.rules.draw > 1 and not view.last_pass and safety(play) and unseen_in_stock(view):
        yield because(ReasonKind.SHIFTS_UNSEEN, card=card)
    if card not in tops_of_next_pass(view) or costly:
        return
    if view.rules.passes is None and unseen_in_stock(view):
        yield because(ReasonKind.LOOK_FIRST, card=card)
    elif not gain(play) and not safety(play) and not play.goes_up:
        yield because(ReasonKind.STAYS_IN_STOCK, card=card)


def habit_remarks(preview: Preview, others: Mapping[Move, Alternative]) -> Iterator[Reason]:
    """Say where the plan keeps or breaks a habit. `others` are the tempting moves that it leaves out."""
    choices = [Play.of(preview.start, move) for move in others]
    opener = preview.opener
    if opener and safety(opener):
        return
    yield from _turning(preview, choices, others)
    low = next((play.move for play in choices if play.goes_up and play.card.rank <= 2), None)
    if low and not (opener and opener.turns):
        yield _skipped(ReasonKind.AGAINST_ACE, others[low], preview)
    if opener:
        yield from _going_up(opener, preview)
        yield from _filling(opener, preview)


def _turning(preview: Preview, choices: list[Play], others: Mapping[Move, Alternative]) -> Iterator[Reason]:
    opener = preview.opener
    source, hidden = (opener.source, opener.hidden) if opener and opener.turns else (0, 0)
    rivals = [play for play in choices if play.turns and play.source != source]
    if not rivals:
        return
    rival = max(rivals, key=lambda play: play.hidden)
    if hidden > rival.hidden:
        yield because(ReasonKind.MOST_HIDDEN, column=source)
    elif hidden < rival.hidden:
        kind = ReasonKind.AGAINST_DEEPEST if source else ReasonKind.AGAINST_TURN
        yield _skipped(kind, others[rival.move], preview)


def _skipped(kind: ReasonKind, other: Alternative, preview: Preview) -> SkippedHabit:
    """Say why the move that a habit asks for is not the hint."""
    move, against, objection = other.move, other.reasons[0], None
    if against.has(Trait.VAGUE) and not other.mark and (nearly_empty := _nearly_empty(preview, move)):
        why = nearly_empty
    elif against.has(Trait.REASSURING):
        why = against.message
    else:
        why = Message("advice.not-now", why=[reason.message for reason in other.reasons])
        objection = against
    return SkippedHabit(kind, because(kind, move=move, why=why).message, move, objection)


def _nearly_empty(preview: Preview, move: Move) -> Message | None:
    """The excuse for turning up a column's last hidden card before a longer column's: a king waits for it."""
    view, turn, end = preview.start, preview.turn, preview.end
    if turn is None or turn is not preview.opener or empty_columns(end) or end.column(turn.source).hidden:
        return None
    other = view.uncovers(move)
    if not other or view.column(other).hidden <= turn.hidden:
        return None
    for card in (*blockers(view), *within_reach(view)):
        if card.rank == KING and card != turn.card:
            return Message("advice.nearly-empty", column=turn.source, king=card)
    return None


def _going_up(play: Play, preview: Preview) -> Iterator[Reason]:
    riders = needy_riders(play)
    if not riders or not play.before.hidden:
        return
    tops = (up[-1] for _, up in play.after.columns if up and up[-1].known)
    if twin := next((top for top in tops if RIDERS[top] == RIDERS[play.card]), None):
        why = Message("advice.twin-stays", twin=twin)
    elif preview.turn:
        why = Message("advice.turn-counts")
    else:
        why = Message("advice.gain-counts")
    yield because(ReasonKind.AGAINST_KEEP_DOWN, card=play.card, riders=riders, why=why)


def _filling(play: Play, preview: Preview) -> Iterator[Reason]:
    if not play.fills or empty_columns(play.before) > 1 or not play.before.hidden:
        return
    if not purpose(play, preview.plays[1:]).has(Trait.HELPS_A_CARD):
        why = Message("advice.turn-counts" if preview.turn else "advice.gain-counts")
        yield because(ReasonKind.AGAINST_KEEP_EMPTY, card=play.card, why=why)
