"""Which moves of a plan need which: a move is left out, and the rest are tried without it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.coach.reasons.plays import Play
from tutor.rules import View
from tutor.rules.passes import drawn_to
from tutor.rules.referee import refusal


class FailedPlay(NamedTuple):
    """A play of the plan that fails when an earlier one is left out."""

    play: Play
    out_of_reach: bool  # its card does not come to the top of the waste in time


@lru_cache(maxsize=256)  # each hint of a plan asks again about the plays that are left
def failed_plays(view: View, plays: tuple[Play, ...]) -> tuple[FailedPlay, ...]:
    """The plays that fail if they are tried in turn from this view. None gets more passes than it had."""
    failed = []
    for play in plays:
        ready = drawn_to(view, play.card, play.before.pass_number) if play.from_waste else view
        if ready and (after := _played(ready, play)):
            view = after
        else:
            failed.append(FailedPlay(play, ready is None))
    return tuple(failed)


def is_needed(play: Play, later: Sequence[Play]) -> bool:
    """Whether the last of the later plays would fail without this one."""
    return not later or any(miss.play == later[-1] for miss in failed_plays(play.before, tuple(later)))


def _played(view: View, play: Play) -> View | None:
    """The view after the play, or None if it fails. If the plan's column is taken, any other will do."""
    if refusal(view, play.move) is None:
        return view.after(play.move)
    moves = [move for move in view.legal_moves() if (move.kind, move.card) == (play.move.kind, play.card)]
    return view.after(moves[0]) if moves else None
