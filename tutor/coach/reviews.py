"""A played game, judged twice: each move by what could be seen then, and the whole game in hindsight."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate

from tutor import search
from tutor.coach.advice import is_costly
from tutor.coach.comparison import Comparison, compare
from tutor.coach.hindsight import Hindsight, Outcome, look_back
from tutor.rules import Move, Table, View
from tutor.search import COMPILED
from tutor.text import Message

ReviewListener = Callable[[int, int], None]  # work done, and work in all

# The chance that a move must give away to earn each mark; or, in a poor game, the share of what was left.
_MARK_LIMITS = {"blunder": (0.25, 0.9), "mistake": (0.12, 0.6), "dubious": (0.06, 0.35)}
_LEAST_MARKED = 0.03  # a smaller loss is at most dubious, and only if it is half of the chance
# A quick search picks the suspects, and only a full one may mark them.
_SUSPICIOUS = 0.02
_MAX_SUSPECTS = 40 if COMPILED else 4
_HINDSIGHT_SECONDS = 5.0


@dataclass(frozen=True, slots=True)
class Judged:
    n: int
    move: Move
    chance: float | None  # after the move and the cards that it showed; None while an open card has no name
    mark: str | None = None
    comparison: Comparison | None = None  # only for the moves that got a full search

    @property
    def better(self) -> Move | None:
        return self.comparison.best.move if self.mark and self.comparison else None

    @property
    def comment(self) -> Message | None:
        """Why the move is marked, and what was better."""
        if not (self.mark and self.comparison):
            return None
        best = self.comparison.best
        fetches = best.move and best.move.turns_stock and best.card
        return Message(
            "review.comment",
            against=[reason.message for reason in self.comparison.drawbacks],
            better=best.steps[0].action if fetches else best.move,
            why=best.reasons[0].message,
        )


@dataclass(frozen=True, slots=True)
class Review:
    start: float | None  # the chance before the first move
    moves: tuple[Judged, ...]
    won: bool
    proof: Hindsight

    @property
    def hindsight(self) -> Outcome:
        return self.proof.outcome

    @property
    def lost_at(self) -> int | None:
        return self.proof.first_lost if self.hindsight == "lost-by-move" else None

    @property
    def chances(self) -> list[float | None]:
        """By the number of moves played."""
        return [self.start, *(move.chance for move in self.moves)]

    @property
    def marked(self) -> list[Judged]:
        return [move for move in self.moves if move.mark]

    @property
    def cause(self) -> str | None:
        """Of the loss at `lost_at`: "mistake", "bad-luck", or "close-call" if it was too slight to mark."""
        if self.lost_at is None:
            return None
        losing = self.moves[self.lost_at - 1]
        if losing.mark:
            return "mistake"
        return "close-call" if losing.comparison and losing.comparison.verdict == "worse" else "bad-luck"

    def conclusion(self) -> Iterator[Message]:
        """What hindsight says, sentence by sentence."""
        proof = self.proof
        if self.lost_at:
            losing = self.moves[self.lost_at - 1]
            better = losing.comparison.best.move if losing.comparison else None
            yield Message("review.lost-by-move", n=losing.n, move=losing.move)
            yield Message(f"review.cause-{self.cause}", better=better)
            if proof.rescue and (self.cause == "bad-luck" or proof.rescue != better):
                yield Message("review.rescue", move=proof.rescue)
        elif self.hindsight != "unknown":
            yield Message("review.won" if self.won else f"review.{self.hindsight}")
        else:
            cards = "review.unknown-cards" if proof.first_lost is None else "review.unknown-where"
            yield Message(f"review.stopped-{proof.stopped}" if proof.stopped else cards)
            if proof.last_winnable is not None:
                n = proof.last_winnable
                yield Message("review.known-winnable", n=n) if n else Message("review.known-start")
            if proof.first_lost is not None:
                yield Message("review.known-lost", n=proof.first_lost)


def review(table: Table, moves: Iterable[Move], progress: ReviewListener | None = None) -> Review:
    """Reviews the moves played from this table. Raises `IllegalMove`."""
    played = list(moves)
    tables = list(accumulate(played, Table.play, initial=table))
    views = [table.view() for table in tables]
    report = progress or (lambda done, total: None)
    # The quick look at every move, the full searches and the solver count as a third each.
    third = max(len(played), 1)
    chances, losses = [], {}
    for at, view in enumerate(views):
        report(at, 3 * third)
        chances.append(_quick_chance(view))
        if at < len(played) and (chance := chances[-1]):
            loss = _quick_loss(view, played[at], chance)
            if loss >= _SUSPICIOUS or is_costly(chance, chance - loss):
                losses[at] = loss
    suspects = sorted(losses, key=lambda at: -losses[at])[: _MAX_SUSPECTS * (1 + len(played) // 200)]
    compared = {}
    for done, at in enumerate(suspects, 1):
        compared[at] = compare(views[at], played[at])
        report(third + third * done // len(suspects), 3 * third)
    report(2 * third, 3 * third)
    proof = look_back(tables, _HINDSIGHT_SECONDS)
    if proof.outcome == "lost-by-move" and (last := proof.last_winnable) is not None:
        compared[last] = compared.get(last) or compare(views[last], played[last])
    for at, comparison in compared.items():
        chances[at] = comparison.best.chance
    report(3 * third, 3 * third)
    judged = (
        Judged(at + 1, move, chances[at + 1], _mark(compared.get(at)), compared.get(at))
        for at, move in enumerate(played)
    )
    return Review(chances[0], tuple(judged), tables[-1].won, proof)


def _quick_chance(view: View) -> float | None:
    if view.won:
        return 1.0
    if view.unnamed_places():
        return None
    plans = search.plans(view, quick=True)
    return round(plans[0].chance, 2) if plans else 0.0


def _quick_loss(view: View, move: Move, chance: float) -> float:
    if move == search.plans(view, quick=True)[0].moves[0]:
        return 0.0
    return chance - search.weigh(view, move, quick=True).chance


def _mark(comparison: Comparison | None) -> str | None:
    if comparison is None or comparison.best.chance is None or comparison.chance is None:
        return None
    loss = round(comparison.best.chance - comparison.chance, 2)
    if loss < _LEAST_MARKED:
        return "dubious" if comparison.verdict == "worse" and 2 * loss >= comparison.best.chance else None
    share = loss / comparison.best.chance
    return next(
        (mark for mark, (points, part) in _MARK_LIMITS.items() if loss >= points or share >= part), None
    )
