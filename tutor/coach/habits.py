"""Where a plan follows the habits that the tutor teaches, and where and why it goes against them."""

from collections.abc import Iterator, Mapping

from tutor.coach.advice import Reason, because
from tutor.coach.drawbacks import drawback, needy_riders
from tutor.coach.facts import RIDERS, empty_columns
from tutor.coach.plays import Course, Play
from tutor.coach.purposes import purpose, safety
from tutor.rules import Move
from tutor.text import Message

_HELPS_A_CARD = ("turns-up", "makes-room", "builds-towards")


def remarks(course: Course, choices: list[Move], losses: Mapping[Move, float]) -> Iterator[Reason]:
    """`choices` are the table's card moves, and `losses` the chances that those weighed would give away."""
    opener = course.opener
    if opener and safety(opener):
        return
    yield from _turning(course, choices, losses)
    for move in choices:
        if move.kind == "foundation" and move.card.rank <= 2 and not (opener and opener.turns):
            yield because("against-ace", move=move, why=drawback(course, move, losses.get(move)).message)
            break
    if opener:
        yield from _going_up(opener, course)
        yield from _filling(opener, course)


def _turning(course: Course, choices: list[Move], losses: Mapping[Move, float]) -> Iterator[Reason]:
    view, opener = course.start, course.opener
    source = opener.source if opener and opener.turns else 0
    rivals = {
        m: view.column(column).hidden for m in choices if (column := view.uncovers(m)) not in (0, source)
    }
    if not rivals:
        return
    rival = max(rivals, key=rivals.__getitem__)
    hidden = view.column(source).hidden if source else 0
    if hidden > rivals[rival]:
        yield because("most-hidden", column=source)
    elif hidden < rivals[rival]:
        why = drawback(course, rival, losses.get(rival)).message
        yield because("against-deepest" if source else "against-turn", move=rival, why=why)


def _going_up(play: Play, course: Course) -> Iterator[Reason]:
    riders = needy_riders(play)
    if not riders or not play.before.hidden:
        return
    tops = (up[-1] for _, up in play.after.columns if up and up[-1].known)
    if twin := next((top for top in tops if RIDERS[top] == RIDERS[play.card]), None):
        why = Message("advice.twin-stays", twin=twin)
    elif course.turn:
        why = Message("advice.turn-counts")
    else:
        why = Message("advice.gain-counts")
    yield because("against-keep-down", card=play.card, riders=riders, why=why)


def _filling(play: Play, course: Course) -> Iterator[Reason]:
    if not play.fills or empty_columns(play.before) > 1 or not play.before.hidden:
        return
    if purpose(play, course.plays[1:]).code not in _HELPS_A_CARD:
        why = Message("advice.turn-counts" if course.turn else "advice.gain-counts")
        yield because("against-keep-empty", card=play.card, why=why)
