"""A plan in words: its point, its steps, and the two nudges that come before it."""

from collections.abc import Iterator
from itertools import groupby

from tutor.coach.advice import Instruction, Reason, Reasons, because
from tutor.coach.facts import unseen_in_stock
from tutor.coach.plays import Course, Play
from tutor.coach.purposes import purpose, safety
from tutor.rules import ACE, REDEAL, Move, View
from tutor.text import Message

# A sure win needs no more than its next few moves spelled out.
_STEPS_OF_A_WIN = 3


def tell(course: Course, aim: str) -> tuple[Reasons, tuple[Instruction, ...]]:
    """The reasons, the point first, and the steps. `aim` is that of the search's plan."""
    plays = course.plays[:_STEPS_OF_A_WIN] if aim == "win" else course.plays
    purposes = [purpose(play, course.plays[n:]) for n, play in enumerate(plays, 1)]
    steps = [Instruction(_action(play), why) for play, why in zip(plays, purposes, strict=True)]
    if course.closing and plays == course.plays:
        steps.append(Instruction(_closing(course, aim)))
    return tuple(dict.fromkeys([*_points(course, aim, purposes), *purposes])), tuple(steps)


def stock_point(view: View, move: Move) -> Reason:
    """Why one would draw or redeal, with no card in mind."""
    unseen = unseen_in_stock(view)
    if move == REDEAL:
        return because("next-pass")
    if not unseen:
        return because("turns-stock")
    return because("look-through" if view.rules.passes is None else "new-stock-card", n=unseen)


def idea(course: Course, aim: str) -> Message:
    """What to look for, without a card or a column."""
    opener = course.opener
    if opener and safety(opener):
        return Message("advice.idea-ace" if opener.card.rank == ACE else "advice.idea-safe")
    if opener and opener.turns:
        return Message("advice.idea-turn")
    if aim in ("win", "tidy"):
        return Message(f"advice.idea-{aim}")
    if course.turn:
        stock = any(play.from_waste for play in course.plays)
        return Message("advice.idea-turn-stock" if stock else "advice.idea-turn-table")
    if not course.plays:
        return Message("advice.idea-look" if aim == "look" else "advice.idea-draw")
    if opener is None:
        return Message("advice.idea-fetch")
    return Message("advice.idea-waste" if opener.from_waste else "advice.idea-prepare")


def pointer(course: Course) -> Message:
    """Which card to look at, without its destination."""
    if not course.plays:
        return Message("advice.point-stock")
    play = course.plays[0]
    if play.source:
        return Message("advice.point-column", card=play.card, column=play.source)
    if play.comes_back:
        return Message("advice.point-foundation", card=play.card)
    return Message("advice.point-ahead" if play.approach else "advice.point-waste", card=play.card)


def _points(course: Course, aim: str, purposes: list[Reason]) -> Iterator[Reason]:
    opener, turn = course.opener, course.turn
    if opener and (safe := safety(opener)):
        yield safe
    if aim == "tidy":
        yield because("only-tidying")
    if turn and turn is not opener:
        yield because("leads-to-turn", card=turn.card, column=turn.source, n=turn.hidden)
    elif opener:
        yield purposes[0]
    elif course.plays:
        play = course.plays[0]
        yield because("reaches-card", card=play.card)
        if safe := safety(play):
            yield safe
    elif course.start.stock or aim not in ("look", "draw"):
        yield stock_point(course.start, course.first)
    else:
        yield because("next-pass")
    if aim == "win":
        yield because("sure-win")


def _action(play: Play) -> Message:
    card, column = play.card, play.move.column
    if play.goes_up:
        action = Message("advice.put-up", card=card)
    elif play.fills:
        action = Message("advice.put-empty", card=card, column=column)
    elif play.comes_back:
        action = Message("advice.take-back", card=card, onto=play.onto)
    elif play.source and play.before.column(play.source).up[-1] != card:
        action = Message("advice.put-run", card=card, onto=play.onto)
    else:
        action = Message("advice.put-on", card=card, onto=play.onto)
    return Message("advice.and", first=_turns(play.approach), then=action) if play.approach else action


def _closing(course: Course, aim: str) -> Message:
    if aim == "look" and REDEAL not in course.closing:
        return Message("advice.draw-all")
    *rest, last = _turns(course.closing)
    return Message("advice.and", first=rest, then=last) if rest else last


def _turns(moves: tuple[Move, ...]) -> list[Message]:
    """Draws and redeals. Nobody needs to count the draws that end in a redeal."""
    runs = [(move, len(list(run))) for move, run in groupby(moves)]
    return [
        Message("advice.redeal") if move == REDEAL else _draws(count, to_end=n < len(runs))
        for n, (move, count) in enumerate(runs, 1)
    ]


def _draws(count: int, to_end: bool) -> Message:
    if count <= 2:
        return Message("advice.draw-once" if count == 1 else "advice.draw-twice")
    return Message("advice.draw-out") if to_end else Message("advice.draw-times", n=count)
