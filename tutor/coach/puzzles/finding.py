"""Looking for puzzles in a hinted game. Estimates pick the candidates, and playouts decide."""

import random
from collections.abc import Collection, Iterator
from itertools import chain, islice
from typing import NamedTuple

from tutor import search
from tutor.coach.puzzles.proof import LEAST_GAP, shuffles_to_prove
from tutor.coach.puzzles.puzzle import HARDEST, Decision, Puzzle, Topic
from tutor.coach.puzzles.topics import topic_at_stake
from tutor.coach.reasons.drawbacks import VAGUE, drawback, lure
from tutor.coach.reasons.facts import unseen_in_stock
from tutor.coach.reasons.plays import Play, Preview, follow
from tutor.coach.valuation import shows_new_card
from tutor.rules import Move, Table, View
from tutor.search.playouts import Playouts
from tutor.search.skimming import foundation_choices

RARE = {"keep-down", "take-back"}  # too rare to be met by following the hints
_FEWEST_HIDDEN, _FEWEST_IF_RARE = 4, 2  # later tables are sums to work out, and teach no habit
_HOPELESS, _PROMISING_GAP, _AS_GOOD = 0.06, 0.15, 0.04
_MOST_PLAYS, _MOST_MOVES = 4, 14  # in a plan that a person can see to its end
_MORE_TO_KEEP_DOWN = 3  # there the point shows in the first few, and short plans are too rare
_MOST_DECISIONS, _MOST_ROUTINE, _MOST_ALSO_RIGHT = 3, 6, 2
_SHORTEST_REFUTATION, _LONGEST_REFUTATION = 4, 14
_MOST_PUT_OFF = 6
_DEALS_TRIED = 20  # for one in which the tempting move is seen to lose


class Fork(NamedTuple):
    """A table's real choices, beside the hint's plan. Moves that can be undone are none."""

    view: View
    plan: search.Plan
    others: list[Move]  # the most tempting first

    @classmethod
    def at(cls, view: View, plan: search.Plan) -> "Fork":
        moves = [*view.choices(), *filter(None, [view.stock_move])]
        others = [m for m in moves if m != view.normal(plan.moves[0]) and not search.can_be_undone(view, m)]
        return cls(view, plan, sorted(others, key=lambda move: -_lure(view, move)))

    @property
    def preview(self) -> Preview:
        return follow(self.view, self.plan.moves)

    @property
    def calls_for_thought(self) -> bool:
        return bool(self.others) and self.plan.aim in ("turn", "draw")

    def loss(self, move: Move, quick: bool) -> float:
        return self.plan.chance - search.weigh(self.view, move, quick).chance

    @property
    def planned(self) -> list[Move]:
        """The other choices that move a card which the plan moves too."""
        cards = {move.card for move in self.plan.moves if not move.turns_stock}
        return [move for move in self.others if not move.turns_stock and move.card in cards]


class _Proved(NamedTuple):
    tempting: Move
    also_right: tuple[Move, ...]
    shuffles: int
    won: int
    won_tempted: int


def puzzle_in(table: Table, topics: Collection[Topic]) -> Puzzle | None:
    """The first one on any of these topics in a quickly played game from this deal."""
    skim = set(topics) <= RARE
    fewest = _FEWEST_IF_RARE if skim else _FEWEST_HIDDEN
    for here in foundation_choices(table, _PROMISING_GAP, fewest) if skim else _open_tables(table):
        if here.rules.passes is None and unseen_in_stock(here.view()):
            continue
        for seen in dict.fromkeys([here, _with_cards_up(here)] if skim else [here]):
            found = _candidate(seen, topics)
            if found and found.hidden >= fewest and (puzzle := _puzzle_at(found, topics)):
                return puzzle
    return None


def _open_tables(table: Table) -> Iterator[Table]:
    for here, plan in _hinted(table, quick=True):
        if here.hidden < _FEWEST_HIDDEN or plan.chance < _HOPELESS:
            return
        if plan.chance >= _PROMISING_GAP:
            yield here


def _with_cards_up(table: Table) -> Table:
    """People put up every card that can come back, which the hints leave where it is."""
    rising = (move for move in table.legal_moves() if move.kind == "foundation")
    move = next((move for move in rising if search.can_be_undone(table.view(), move)), None)
    return _with_cards_up(table.after(move)) if move else table


def _hinted(table: Table, quick: bool = False) -> Iterator[tuple[Table, search.Plan]]:
    while (plans := search.plans(table.view(), quick)) and plans[0].aim != "tidy":
        yield table, plans[0]
        table = table.after(plans[0].moves[0])


def _lure(view: View, move: Move) -> float:
    """Turning the stock tempts only where no card does."""
    return 0.5 if move.turns_stock else lure(Play.of(view, move))


def _topic(fork: Fork, tempting: Move) -> Topic | None:
    """None if the plan is long, if its move is the obvious one, or if nothing tells why the other fails."""
    view, preview = fork.view, fork.preview
    if len(preview.plays) > _MOST_PLAYS + _MORE_TO_KEEP_DOWN or len(preview.moves) > _MOST_MOVES:
        return None
    is_obvious = _lure(view, preview.first) > _lure(view, tempting) and _lure(view, preview.first) >= 3
    if is_obvious and not (view.uncovers(tempting) or tempting.card in view.waste):
        return None
    topic = None if drawback(preview, tempting, True).code in VAGUE else topic_at_stake(preview, tempting)
    return topic if len(preview.plays) <= _MOST_PLAYS or topic == "keep-down" else None


def _candidate(table: Table, topics: Collection[Topic]) -> Table | None:
    """This table or, where lesser moves would blur its decision, the one after them."""
    for _ in range(_MOST_PUT_OFF):
        plans = search.plans(view := table.view(), quick=True)
        if not (plans and (fork := Fork.at(view, plans[0])).calls_for_thought):
            break
        telling = (move for move in fork.others if _topic(fork, move) in topics)
        if not any(fork.loss(move, quick=True) >= _PROMISING_GAP for move in telling):
            break
        if wrong := _wrong_moves(fork, _PROMISING_GAP, quick=True):
            return table if _topic(fork, wrong[0]) in topics else None
        losses = {move: fork.loss(move, quick=True) for move in fork.others}
        table = table.after(min(losses, key=losses.__getitem__))
    return None


def _wrong_moves(fork: Fork, gap: float, quick: bool = False) -> list[Move]:
    """By the estimates. There are none unless every other choice is a way to play the plan, and as good."""
    wrong = []
    for move in fork.others:
        if (loss := fork.loss(move, quick)) >= gap:
            wrong.append(move)
        elif loss > _AS_GOOD or move not in fork.planned:
            return []
    return wrong if len(fork.others) - len(wrong) <= _MOST_ALSO_RIGHT else []


def _prove(fork: Fork) -> _Proved | None:
    """Each right move against each wrong one."""
    if not (fork.calls_for_thought and (wrong := _wrong_moves(fork, LEAST_GAP + 0.01))):
        return None
    right = [fork.plan.moves[0], *(move for move in fork.others if move not in wrong)]
    played = {move: Playouts(fork.view, move) for move in (*right, *wrong)}
    shuffles = 0
    for good in right:
        for bad in wrong:
            if not (needed := shuffles_to_prove(played[good], played[bad])):
                return None
            shuffles = shuffles or needed
    won, won_tempted = (sum(played[moves[0]].wins(shuffles)) for moves in (right, wrong))
    return _Proved(wrong[0], tuple(right[1:]), shuffles, won, won_tempted)


def _puzzle_at(table: Table, topics: Collection[Topic]) -> Puzzle | None:
    view = table.view()
    if not (plans := search.plans(view)):
        return None
    fork = Fork.at(view, plans[0])
    wrong = _wrong_moves(fork, LEAST_GAP + 0.01) if fork.calls_for_thought else []
    topic = _topic(fork, wrong[0]) if wrong else None
    if not topic or topic not in topics or not (proved := _prove(fork)):
        return None
    deals = islice(chain([table], _shuffles(table)), _DEALS_TRIED)
    if not (dealt := next((deal for deal in deals if _tells_apart(deal, fork, proved)), None)):
        return None
    line, decisions = _play_on(dealt, proved)
    return Puzzle(topic, _difficulty(fork, topic, len(decisions)), dealt, line, decisions)


def _shuffles(table: Table) -> Iterator[Table]:
    rng, view = random.Random(0), table.view()
    missing = view.missing()
    while True:
        yield table.with_cards(tuple(view.filled_with(rng.sample(missing, len(missing))).cards()))


def _tells_apart(table: Table, fork: Fork, proved: _Proved) -> bool:
    """As these cards lie, the right move can win and the tempting one cannot."""
    lost = search.winnable(table.after(proved.tempting)) is False
    return lost and bool(search.winnable(table.after(fork.plan.moves[0])))


def _play_on(start: Table, first: _Proved) -> tuple[tuple[Move, ...], tuple[Decision, ...]]:
    """Through the plan, and on through routine moves for as long as the next decision is clear too."""
    line: list[Move] = []
    decisions: list[Decision] = []
    plan_ends = 0
    for table, plan in _hinted(start):
        at, fork = len(line), Fork.at(table.view(), plan)
        if at >= plan_ends and (len(decisions) == _MOST_DECISIONS or at > plan_ends + _MOST_ROUTINE):
            break
        proved = first if not at else _prove(fork) if len(decisions) < _MOST_DECISIONS else None
        if proved and (not at or _is_worth_asking(table, fork, proved)):
            tempting, also_right, *figures = proved
            decisions.append(Decision(at, also_right, _refutation(table, tempting), *figures))
            plan_ends = at + len(plan.moves)
        elif at >= plan_ends and fork.calls_for_thought:
            break
        line.append(plan.moves[0])
    return tuple(line[:plan_ends]), tuple(decisions)


def _is_worth_asking(table: Table, fork: Fork, proved: _Proved) -> bool:
    explained = drawback(fork.preview, proved.tempting, True).code not in VAGUE
    return explained and len(fork.preview.plays) <= _MOST_PLAYS and _tells_apart(table, fork, proved)


def _refutation(table: Table, tempting: Move) -> tuple[Move, ...]:
    """A few moves, and then to the end of their plan."""
    moves = [tempting]
    for here, plan in islice(_hinted(table.after(tempting), quick=True), _LONGEST_REFUTATION):
        moves.append(plan.moves[0])
        if len(moves) >= _SHORTEST_REFUTATION and shows_new_card(here.view(), moves[-1]):
            break
    return tuple(moves)


def _difficulty(fork: Fork, topic: Topic, decisions: int) -> int:
    """A point for each thing that makes a move hard to find."""
    view, preview = fork.view, fork.preview
    hard = [
        _lure(view, preview.first) < _lure(view, fork.others[0]),
        len(preview.plays) > 2,
        topic == "triples" or any(play.approach for play in preview.plays),
        topic == "take-back" or len(fork.others) > 2,
        decisions > 1,
    ]
    return min(1 + sum(hard), HARDEST)
