"""Reviewing a played game: each move by what could be seen then, and the whole game in hindsight."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Literal

from tutor.coach.comparison import compare
from tutor.coach.hindsight import Hindsight, Outcome, look_back
from tutor.coach.marks import MISTAKE, Judged, judge
from tutor.coach.valuation import outlook
from tutor.rules import Move, Table
from tutor.text import Message, Voice, message_language

Cause = Literal["mistake", "close-call", "bad-luck"]  # a close call was too slight to be marked
ReviewListener = Callable[[int, int], None]  # called with the work done and the work in all

_HINDSIGHT_SECONDS = 5.0


@dataclass(frozen=True, slots=True)
class Review:
    chance: float | None  # the chance before the first move
    moves: tuple[Judged, ...]
    won: bool
    proof: Hindsight
    lang: str = field(default_factory=message_language, compare=False, repr=False)  # of `text`

    @property
    def stopped(self) -> str | None:
        return self.proof.stopped

    @property
    def text(self) -> str:
        return " ".join(map(Voice(self.lang).word, self.conclusion()))

    @property
    def hindsight(self) -> Outcome:
        return self.proof.outcome

    @property
    def lost_at(self) -> int | None:
        return self.proof.first_lost if self.hindsight == "lost-by-move" else None

    @property
    def chances(self) -> list[float | None]:
        """The chance at the start and after each move."""
        return [self.chance, *(move.chance for move in self.moves)]

    @property
    def marked(self) -> list[Judged]:
        """The moves that gave away a real chance."""
        return [move for move in self.moves if move.better]

    @property
    def misjudged(self) -> list[Judged]:
        """The hint's own moves after which the coach lowered its estimate by as much as a mistake costs."""
        return [move for move in self.moves if not move.shown_mark and (move.decision or 0) <= -MISTAKE]

    @property
    def credited(self) -> list[Judged]:
        return [move for move in self.moves if move.praise]

    @property
    def cause(self) -> Cause | None:
        """Why the move at `lost_at` lost the game."""
        if self.lost_at is None:
            return None
        losing = self.moves[self.lost_at - 1]
        if losing.better:
            return "mistake"
        weighed = losing.comparison
        return "close-call" if weighed and (weighed.verdict == "worse" or weighed.objected) else "bad-luck"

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
    """Review the moves played from this table. Raises `IllegalMove`."""
    played = list(moves)
    tables = list(accumulate(played, Table.play, initial=table))
    report = progress or (lambda done, total: None)
    work = len(played) + 1 + len(played) // 4  # the solver counts as a fifth
    report(0, work)
    before = start = outlook(table.view())
    judged: list[Judged] = []
    resisted: set[Move] = set()
    for n, move in enumerate(played, 1):
        after = outlook(tables[n].view())
        judged.append(judge(n, move, before, after, resisted))
        # Leaving the same move aside is credited once, however long it goes on tempting.
        if trap := judged[-1].trap:
            resisted.add(trap.move)
        before = after
        report(n, work)
    proof = look_back(tables, _HINDSIGHT_SECONDS)
    if proof.outcome == "lost-by-move" and (last := proof.last_winnable) is not None:
        judged[last] = replace(judged[last], comparison=compare(outlook(tables[last].view()), played[last]))
    report(work, work)
    return Review(start.chance, tuple(judged), tables[-1].won, proof)
