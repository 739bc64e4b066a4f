"""Where a plan follows the habits that the tutor teaches, and where and why it goes against them."""

from collections.abc import Iterator, Mapping

from tutor.coach.advice import Reason, SkippedHabit, because
from tutor.coach.reasons.drawbacks import drawback, needy_riders
from tutor.coach.reasons.facts import blockers, empty_columns, within_reach
from tutor.coach.reasons.kinds import ReasonKind, Trait
from tutor.coach.reasons.plays import Play, Preview
from tutor.coach.reasons.purposes import purpose, safety
from tutor.rules import KING, RIDERS, Move
from tutor.text import Message


def habit_remarks(preview: Preview, choices: list[Play], costly: Mapping[Move, bool]) -> Iterator[Reason]:
    """Say where the plan keeps or breaks a habit.

    `choices` are the table's other card moves, and `costly` judges those that the search has weighed.
    """
    opener = preview.opener
    if opener and safety(opener):
        return
    yield from _turning(preview, choices, costly)
    low = next((play.move for play in choices if play.goes_up and play.card.rank <= 2), None)
    if low and not (opener and opener.turns):
        yield _skipped(ReasonKind.AGAINST_ACE, low, preview, costly)
    if opener:
        yield from _going_up(opener, preview)
        yield from _filling(opener, preview)


def _turning(preview: Preview, choices: list[Play], costly: Mapping[Move, bool]) -> Iterator[Reason]:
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
        yield _skipped(kind, rival.move, preview, costly)


def _skipped(kind: ReasonKind, move: Move, preview: Preview, costly: Mapping[Move, bool]) -> SkippedHabit:
    """Say why the move that a habit asks for is not the hint."""
    against = drawback(preview, move, costly.get(move))
    objection = None
    if against.has(Trait.VAGUE) and (nearly_empty := _nearly_empty(preview, move)):
        why = nearly_empty
    elif against.has(Trait.REASSURING):
        why = against.message
    else:
        why = Message("advice.not-now", why=against.message)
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
