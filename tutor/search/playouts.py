"""Playouts: a move, and then the whole game by the network alone, in shuffles of the unseen cards."""

from tutor.rules import Move, View
from tutor.search.advising import one_at_a_time, plan_end
from tutor.search.advisor.rollouts import Rollouts


class Playouts:
    """All moves from one view meet the same shuffles, if their seed is the same."""

    def __init__(self, view: View, move: Move, seed: int = 0) -> None:
        self._rollouts = Rollouts(plan_end(view.after(move)), to_the_end=True, first_seed=seed << 16)
        self._wins: list[bool] = []
        self._batches = 0

    def wins(self, shuffles: int) -> list[bool]:
        """For each of the first so many shuffles."""
        while len(self._wins) < shuffles:
            with one_at_a_time:
                self._wins += [result == 1 for result in self._rollouts.batch(self._batches)[0]]
            self._batches += 1
        return self._wins[:shuffles]
