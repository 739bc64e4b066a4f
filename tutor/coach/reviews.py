"""Reviewing a played game: each move by what could be seen then, and the whole game in hindsight."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby
from time import monotonic
from typing import Literal

from tutor import search
from tutor.coach.advice import MISTAKE, Consequence, is_costly, mark_for
from tutor.coach.comparison import Comparison, compare
from tutor.coach.outlook import Outlook, outlook
from tutor.coach.reasons.drawbacks import play_appeal
from tutor.coach.reasons.plays import Play
from tutor.coach.reasons.purposes import safety
from tutor.rules import Move, Table, View
from tutor.text import Message, Voice, message_language


@dataclass(frozen=True, slots=True)
class Judged:
    """One move of a review."""

    n: int
    move: Move
    chance: float | None  # after the move and the cards that it showed; None while an open card has no name
    mark: str | None = None  # only a fault has one
    comparison: Comparison | None = None  # for a marked move, and for the one that lost the game
    decision: float | None = None  # the change in chance by choosing the move
    luck: float | None = None  # and the change by the new cards that it showed
    trap: Comparison | None = None  # for a move that earns credit: the obvious one, which was a mistake
    lang: str = field(default_factory=message_language, compare=False, repr=False)  # of `text` and `credit`

    @property
    def shown_mark(self) -> str | None:
        """The mark to show: "good" for a move that earns credit, or else that of its fault."""
        return "good" if self.trap else self.mark

    @property
    def text(self) -> str:
        return Voice(self.lang).word(self.comment) if self.better else ""

    @property
    def credit(self) -> str | None:
        return Voice(self.lang).word(self.praise) if self.praise else None

    @property
    def better(self) -> Move | None:
        return self.comparison.best.move if self.mark and self.comparison else None

    @property
    def consequence(self) -> Consequence | None:
        return self.comparison.consequence if self.mark and self.comparison else None

    @property
    def comment(self) -> Message | None:
        """What is wrong with the move, and what was better."""
        return self.comparison.criticism if self.better and self.comparison else None

    @property
    def praise(self) -> Message | None:
        if self.trap is None:
            return None
        return Message(
            "review.praise", other=self.trap.move, why=[why.message for why in self.trap.drawbacks]
        )


def judge(n: int, move: Move, before: Outlook, after: Outlook, resisted: Collection[Move]) -> Judged:
    """Judge move `n`. Leaving aside one of the `resisted` moves has been credited, and is not again."""
    view = before.view
    if before.chance is None:
        return Judged(n, move, after.chance)
    no_news = view.after(move) == after.view and not after.view.unnamed_places()
    kept = after.chance if no_news else before.chance_by(move)
    if kept is None:
        return Judged(n, move, after.chance)
    luck = None if after.chance is None else round(after.chance - kept, 2)
    judged = Judged(n, move, after.chance, decision=round(kept - before.chance, 2), luck=luck)
    if mark_for(before.chance, kept):
        weighed = compare(before, move)
        return (
            replace(judged, mark=weighed.mark, comparison=weighed) if weighed.verdict == "worse" else judged
        )
    if not is_costly(before.chance, kept) and (trap := _trap(before, move, kept, resisted)):
        return replace(judged, trap=trap)
    return judged


def would_be_marked(view: View, move: Move) -> bool:
    """Whether a review would hold a legal move against the player."""
    ahead = outlook(view)
    if not ahead.chance or (kept := ahead.chance_by(move)) is None:
        return False
    return mark_for(ahead.chance, kept) is not None


def _trap(before: Outlook, move: Move, kept: float, resisted: Collection[Move]) -> Comparison | None:
    """A more obvious move that would have been a mistake. Avoiding one earns the played move credit."""
    obvious = _more_obvious(before.view, move)
    if obvious is None or obvious in resisted or kept < MISTAKE:
        return None
    chance = before.chance_by(obvious)
    if chance is None or round(min(kept, before.chance or 0) - chance, 2) < MISTAKE:
        return None
    weighed = compare(before, obvious)
    return weighed if weighed.verdict == "worse" and compare(before, move).as_good else None


def _more_obvious(view: View, move: Move) -> Move | None:
    """A move that tempts a learner more than this one. It is the stock's move if no card tempts."""
    own = None if move.turns_stock else Play.of(view, move)
    if own and safety(own):
        return None
    plays = [Play.of(view, other) for other in view.choices()]
    if tempting := max(filter(play_appeal, plays), key=play_appeal, default=None):
        return tempting.move if own is None or play_appeal(own) < play_appeal(tempting) else None
    return view.stock_move if own else None


Outcome = Literal["winnable", "lost-from-deal", "lost-by-move", "unknown"]

# Most tables are decided at once, so each gets a short try before any gets a long one.
_SHARES_OF_TIME = (0.02, 0.4)


@dataclass(slots=True)
class Hindsight:
    """What the solver has proved about a game. Its tables are numbered by the moves played."""

    moves: int
    last_winnable: int | None = None
    first_lost: int | None = None
    rescue: Move | None = None  # the start of a win from the last winnable table
    stopped: str | None = None  # "time" or "memory", if that left the question open

    @property
    def outcome(self) -> Outcome:
        if self.undecided:
            return "unknown"
        if self.first_lost is None:
            return "winnable"
        return "lost-by-move" if self.first_lost else "lost-from-deal"

    @property
    def undecided(self) -> range:
        first = 0 if self.last_winnable is None else self.last_winnable + 1
        return range(first, self.moves + 1 if self.first_lost is None else self.first_lost)


def look_back(tables: Sequence[Table], seconds: float) -> Hindsight:
    """Find the first of a game's tables that is lost. A lost game stays lost, so this is a binary search."""
    found = Hindsight(len(tables) - 1)
    deadline = monotonic() + seconds
    stopped = None
    for share in _SHARES_OF_TIME:
        tried: set[int] = set()
        until = min(deadline, monotonic() + 20 * share * seconds)
        while (at := _next_table(found, tried)) is not None and (left := until - monotonic()) > 0:
            tried.add(at)
            solution = search.solve(tables[at], min(left, share * seconds))
            stopped = solution.stopped or stopped
            if solution.verdict == "winnable":
                found.last_winnable, found.rescue = at, next(iter(solution.moves), None)
            elif solution.verdict == "lost":
                found.first_lost = at
            elif solution.sample:
                return found  # it depends on cards that nobody knows
    if found.undecided:
        found.stopped = stopped or "time"
    return found


def _next_table(found: Hindsight, tried: set[int]) -> int | None:
    """The table to solve next: the last, then the first, then the middle of those still undecided."""
    untried = [at for at in found.undecided if at not in tried]
    if not untried:
        return None
    return next((at for at in (found.moves, 0) if at in untried), untried[len(untried) // 2])


Cause = Literal["mistake", "close-call", "bad-luck"]  # a close call was too slight to be marked
ReviewListener = Callable[[int, int], None]  # called with the work done and the work in all

_HINDSIGHT_SECONDS = 5.0
_FOLLOWED = 15  # card moves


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


def review(
    table: Table,
    moves: Iterable[Move],
    progress: ReviewListener | None = None,
    advised: Collection[View] = (),
) -> Review:
    """Review the moves played from this table. Raises `IllegalMove`.

    No credit goes to a move at a table where the player was `advised`, nor to a long run of the hints' moves.
    """
    played = list(moves)
    tables = list(accumulate(played, Table.play, initial=table))
    report = progress or (lambda done, total: None)
    work = len(played) + 1 + len(played) // 4  # the solver counts as a fifth
    report(0, work)
    before = start = outlook(table.view())
    judged: list[Judged] = []
    resisted: set[Move] = set()
    as_hinted: list[bool] = []
    for n, move in enumerate(played, 1):
        after = outlook(tables[n].view(), runners_up=False)
        judged.append(judge(n, move, before, after, resisted))
        # Leaving the same move aside is credited once, however long it goes on tempting.
        if trap := judged[-1].trap:
            resisted.add(trap.move)
        as_hinted.append(
            bool(before.plans) and before.view.normal(move) == before.view.normal(before.plans[0].moves[0])
        )
        before = after
        report(n, work)
    followed = _followed_hints(played, as_hinted)
    judged = [
        replace(each, trap=None) if n in followed or tables[n].view() in advised else each
        for n, each in enumerate(judged)
    ]
    proof = look_back(tables, _HINDSIGHT_SECONDS)
    if proof.outcome == "lost-by-move" and (last := proof.last_winnable) is not None:
        judged[last] = replace(judged[last], comparison=compare(outlook(tables[last].view()), played[last]))
    report(work, work)
    return Review(start.chance, tuple(judged), tables[-1].won, proof)


def _followed_hints(moves: Sequence[Move], as_hinted: Sequence[bool]) -> set[int]:
    """The indexes of the moves that lie in so long a run of the hints' own that they were surely followed."""
    runs = [list(run) for same, run in groupby(range(len(moves)), as_hinted.__getitem__) if same]
    return {n for run in runs if sum(not moves[n].turns_stock for n in run) >= _FOLLOWED for n in run}
