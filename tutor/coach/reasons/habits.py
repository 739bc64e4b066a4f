"""Where a plan follows the habits that the tutor teaches, and where and why it goes against them."""

from collections.abc import Iterator, Mapping

from tutor.coach.advice import Reason, because
from tutor.coach.reasons.drawbacks import VAGUE, drawback, needy_riders
from tutor.coach.reasons.facts import blockers, empty_columns, within_reach
from tutor.coach.reasons.plays import Play, Preview
from tutor.coach.reasons.purposes import purpose, safety
from tutor.rules import KING, RIDERS, Move
from tutor.text import Message

_HELPS_A_CARD = ("turns-up", "makes-room", "builds-towards")


def remarks(preview: Preview, choices: list[Play], costly: Mapping[Move, bool]) -> Iterator[Reason]:
    """`choices` are the table's other card moves, and `costly` judges those that the search has weighed."""
    opener = preview.opener
    if opener and safety(opener):
        return
    yield from _turning(preview, choices, costly)
    low = next((play.move for play in choices if play.goes_up and play.card.rank <= 2), None)
    if low and not (opener and opener.turns):
        yield because("against-ace", move=low, why=_excuse(preview, low, costly))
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
        yield because("most-hidden", column=source)
    elif hidden < rival.hidden:
        why = _excuse(preview, rival.move, costly)
        yield because("against-deepest" if source else "against-turn", move=rival.move, why=why)


def _excuse(preview: Preview, move: Move, costly: Mapping[Move, bool]) -> Message:
    """Why the move that a habit asks for is not the hint."""
    why, view, turn = drawback(preview, move, costly.get(move)), preview.start, preview.turn
    if (
        why.code in VAGUE
        and turn
        and turn is preview.opener
        and (other := view.uncovers(move))
        and turn.hidden < view.column(other).hidden
    ):
        kings = [
            card for card in (*blockers(view), *within_reach(view)) if card.rank == KING and card != turn.card
        ]
        if kings and not empty_columns(preview.end) and not preview.end.column(turn.source).hidden:
            return Message("advice.nearly-empty", column=turn.source, king=kings[0])
    return (
        why.message
        if why.code in ("can-wait", "comes-round", "about-as-good")
        else Message("advice.not-now", why=why.message)
    )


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
    yield because("against-keep-down", card=play.card, riders=riders, why=why)


def _filling(play: Play, preview: Preview) -> Iterator[Reason]:
    if not play.fills or empty_columns(play.before) > 1 or not play.before.hidden:
        return
    if purpose(play, preview.plays[1:]).code not in _HELPS_A_CARD:
        why = Message("advice.turn-counts" if preview.turn else "advice.gain-counts")
        yield because("against-keep-empty", card=play.card, why=why)
