"""Finding puzzles in a game that the network plays. Estimates pick the candidates, and playouts decide."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from operator import sub
from typing import NamedTuple

from tutor import search
from tutor.coach.advice import Cause, Reason
from tutor.coach.consequences import consequence, find_cause
from tutor.coach.forks import Fork, appeal, hinted_game
from tutor.coach.puzzle import HARDEST, Decision, Puzzle, Topic
from tutor.coach.reasons.harms import harms
from tutor.coach.reasons.kinds import ReasonKind, Trait
from tutor.coach.reasons.plays import Play, Preview, tops_of_next_pass, unseen_in_stock
from tutor.coach.reasons.purposes import gain, purpose
from tutor.rules import Card, Move, Table, View
from tutor.search.playouts import Playouts

Wanted = Callable[[Topic, View, Move], bool]  # asked of a topic, a table and the right move there


def topic_at_stake(best: Preview, wrong: Move, why: Reason) -> Topic | None:
    """The topic of the course that the wrong move offends against, by the first reason against it."""
    if best.opener and best.opener.comes_back:
        return "take-back"
    if wrong.turns_stock:
        return _missed_in_stock(best)
    return _spoilt_by_play(best, Play.of(best.start, wrong), why)


def _spoilt_by_play(best: Preview, play: Play, why: Reason) -> Topic | None:
    if why.has(Trait.WANTED_BELOW):
        return "keep-down" if play.goes_up else None
    if why.has(Trait.COSTS_EMPTY_COLUMN):
        return "empty-column"
    if why.has(Trait.COSTS_TRIPLES):
        return "triples"
    if why.kind is ReasonKind.HIDES_MORE:
        return "turn-up"
    if not why.has(Trait.COSTS_PLACE) and why.kind is not ReasonKind.GAINS_NOTHING:
        return None
    if why.cards & set(_last_chances(best)):
        return "passes"
    if not (play.turns or gain(play)):
        return "idle"
    return "turn-up" if best.turn else None


def _missed_in_stock(best: Preview) -> Topic | None:
    """The topic where turning the stock passes over a card that the plan takes from the waste."""
    purposes = [
        purpose(play, best.plays[n + 1 :]).kind
        for n, play in enumerate(best.plays)
        if play.from_waste and play.before.stock == best.start.stock
    ]
    if not purposes:
        return None
    if ReasonKind.SHIFTS_TRIPLES in purposes or best.start.rules.passes is None:
        return "triples"
    return "passes"


def _last_chances(best: Preview) -> list[Card]:
    """The cards that the plan takes from the waste, and that no later pass would offer."""
    if best.start.rules.passes is None:
        return []
    return [
        play.card
        for play in best.plays
        if play.from_waste and play.card not in tops_of_next_pass(play.before)
    ]


LEAST_GAP = 0.10

_STAGES = (60, 120, 240, 400, 640)  # shuffles
_FEWEST_FOR_A_PROOF = 240
_ERRORS = 2.5  # by so many standard errors must the gap exceed the least one
_WORTH_GOING_ON = 0.16  # a smaller gap would take more shuffles than there are
_AS_GOOD = 0.04
_MOST_ALSO_RIGHT = 2
_WORTH_PLAYING, _OFTEN_STRANDED = 0.4, 0.3


class ProvedDecision(NamedTuple):
    """A decision that playouts have borne out, with the wins of the right and the tempting move."""

    also_right: tuple[Move, ...]
    tempting: Move
    cause: Cause
    shuffles: int
    won: int
    won_tempted: int


def wrong_moves(fork: Fork, gap: float = LEAST_GAP + 0.01, quick: bool = False) -> list[Move]:
    """The moves that are estimated to lose at least `gap` of the chance.

    There are none unless each remaining choice is another way to play the plan, and about as good.
    """
    wrong = []
    for move in fork.others:
        if (loss := fork.loss(move, quick)) >= gap:
            wrong.append(move)
        elif loss > _AS_GOOD or move not in fork.planned:
            return []
    return wrong if len(fork.others) - len(wrong) <= _MOST_ALSO_RIGHT else []


def prove(fork: Fork) -> ProvedDecision | None:
    """Play out each right move against each wrong one, in the same shuffles.

    None unless each right one wins more often by at least `LEAST_GAP`, and a pupil could see why.
    """
    if not (fork.calls_for_thought and (wrong := wrong_moves(fork))):
        return None
    cause = find_cause(fork.preview, wrong[0], thorough=False)
    if not (cause and _is_plain(fork, wrong[0], cause)):
        return None
    right = [fork.plan.moves[0], *(move for move in fork.others if move not in wrong)]
    played = {move: Playouts(fork.view, [move]) for move in (*right, *wrong)}
    shuffles = 0
    for good in right:
        for bad in wrong:
            if not (needed := shuffles_to_prove(played[good], played[bad])):
                return None
            shuffles = shuffles or needed
    won, won_tempted = (sum(played[moves[0]].wins(shuffles)) for moves in (right, wrong))
    worth_playing = won >= _WORTH_PLAYING * shuffles
    return (
        ProvedDecision(tuple(right[1:]), wrong[0], cause, shuffles, won, won_tempted)
        if worth_playing
        else None
    )


def _is_plain(fork: Fork, tempting: Move, cause: Cause) -> bool:
    """Whether the move strands a card that has been seen, often, and by hurting that very card."""
    seen = cause.card not in fork.view.missing()
    often = cause.after_move >= max(_OFTEN_STRANDED, 2 * cause.after_best)
    return seen and often and cause.card in harms(fork.preview, tempting)


def shuffles_to_prove(right: Playouts, wrong: Playouts) -> int | None:
    """How many shuffles it takes to prove the right move better. None if the gap is small or in doubt."""
    for shuffles in _STAGES:
        gaps = list(map(sub, right.wins(shuffles), wrong.wins(shuffles)))
        gap = sum(gaps) / shuffles
        error = math.sqrt((sum(map(abs, gaps)) / shuffles - gap**2) / shuffles)
        if gap + error / 2 < _WORTH_GOING_ON:
            return None
        if shuffles >= _FEWEST_FOR_A_PROOF and gap - _ERRORS * error >= LEAST_GAP:
            return shuffles
    return None


_MOST_PLAYS = 4  # in a plan that a person can see to its end

_MOST_DECISIONS, _MOST_ROUTINE = 3, 6

_FEWEST_HIDDEN = 4  # later tables are sums to work out, and teach no habit
_PROMISING_GAP = 0.15
_MOST_MOVES = 14  # in a plan, draws included
_MORE_TO_KEEP_DOWN = 3  # plays: there the point shows in the first few, and short plans are too rare
_MOST_PUT_OFF = 6
_DEALS_TRIED = 20  # for one in which the tempting move is seen to lose


def _only_right_move_wins(table: Table, fork: Fork, proved: ProvedDecision) -> bool:
    """Whether, as these cards lie, the right move can win and the tempting one cannot."""
    lost = search.winnable(table.after(proved.tempting)) is False
    return lost and bool(search.winnable(table.after(fork.plan.moves[0])))


def _play_on(start: Table, first: ProvedDecision) -> tuple[tuple[Move, ...], tuple[Decision, ...]]:
    """A puzzle's line and decisions. It goes on past the first plan while the next decision is clear too."""
    line: list[Move] = []
    decisions: list[Decision] = []
    plan_ends = 0
    for table, plan in hinted_game(start):
        at, fork = len(line), Fork.at(table.view(), plan)
        if at >= plan_ends and (len(decisions) == _MOST_DECISIONS or at > plan_ends + _MOST_ROUTINE):
            break
        proved = None
        if at == 0:
            proved = first
        elif len(decisions) < _MOST_DECISIONS:
            proved = prove(fork)
        if proved and (at == 0 or _is_worth_asking(table, fork, proved)):
            decisions.append(Decision(at, *proved))
            plan_ends = at + len(plan.moves)
        elif at >= plan_ends and fork.calls_for_thought:
            break
        line.append(plan.moves[0])
    return tuple(line[:plan_ends]), tuple(decisions)


def _is_worth_asking(table: Table, fork: Fork, proved: ProvedDecision) -> bool:
    return len(fork.preview.plays) <= _MOST_PLAYS and _only_right_move_wins(table, fork, proved)


def _difficulty_of(fork: Fork, topic: Topic, decisions: int) -> int:
    """Estimate the difficulty: one point for each thing that makes the move hard to find."""
    view, preview = fork.view, fork.preview
    hard = [
        appeal(view, preview.first) < appeal(view, fork.others[0]),
        len(preview.plays) > 2,
        view.rules.draw > 1,
        topic == "triples" or any(play.approach for play in preview.plays),
        topic == "take-back" or len(fork.others) > 2,
        decisions > 1,
    ]
    return min(1 + sum(hard), HARDEST)


def puzzle_in(table: Table, wanted: Wanted) -> Puzzle | None:
    """The first puzzle of a wanted kind in a quickly played game from this deal."""
    tried: set[Move] = set()  # as the tempting move, which may go on tempting for many tables
    for here in search.critical_tables(table, _PROMISING_GAP, _WORTH_PLAYING, _FEWEST_HIDDEN):
        if here.rules.passes is None and unseen_in_stock(here.view()):
            continue
        for seen in dict.fromkeys([here, _with_cards_up(here)]):
            if (found := _candidate(seen, wanted, tried)) and (puzzle := _puzzle_at(found, wanted)):
                return puzzle
    return None


def _with_cards_up(table: Table) -> Table:
    """The table with every card put up that can come back. People play so, though the hints do not."""
    rising = (move for move in table.legal_moves() if move.kind == "foundation")
    move = next((move for move in rising if search.can_be_undone(table.view(), move)), None)
    return _with_cards_up(table.after(move)) if move else table


def _wanted_topic(fork: Fork, tempting: Move, why: Reason, wanted: Wanted) -> Topic | None:
    """The topic of a puzzle about this tempting move. None if the plan is long or obvious."""
    view, preview = fork.view, fork.preview
    is_obvious = appeal(view, preview.first) > appeal(view, tempting) and appeal(view, preview.first) >= 3
    if is_obvious and not (
        view.uncovers(tempting) or tempting.card in view.waste or preview.first.card in view.waste
    ):
        return None
    topic = topic_at_stake(preview, tempting, why)
    most_plays = _MOST_PLAYS + _MORE_TO_KEEP_DOWN * (topic == "keep-down")
    is_short = len(preview.plays) <= most_plays and len(preview.moves) <= _MOST_MOVES
    return topic if topic and is_short and wanted(topic, view, preview.first) else None


def _candidate(table: Table, wanted: Wanted, tried: set[Move]) -> Table | None:
    """A table that may make a puzzle: this one, or the one after the minor moves that blur its decision."""
    for _ in range(_MOST_PUT_OFF):
        plans = search.plans(view := table.view(), quick=True, most=1)
        if not (
            plans and table.hidden >= _FEWEST_HIDDEN and (fork := Fork.at(view, plans[0])).calls_for_thought
        ):
            break
        # Before the playouts, any card that a move hurts stands for its cause.
        preview = fork.preview
        telling = [
            move
            for move in fork.others
            if move not in tried
            and any(_wanted_topic(fork, move, why, wanted) for why in harms(preview, move).values())
            and fork.loss(move, quick=True) >= _PROMISING_GAP
        ]
        if not telling:
            break
        if wrong := wrong_moves(fork, _PROMISING_GAP, quick=True):
            tried.add(wrong[0])
            return table if wrong[0] in telling else None
        table = table.after(min(fork.others, key=partial(fork.loss, quick=True)))
    return None


def _puzzle_at(table: Table, wanted: Wanted) -> Puzzle | None:
    if table.rules.passes is None:  # the number of a free pass means nothing, and a high one looks odd
        table = replace(table, pass_number=min(table.pass_number, 2))
    view = table.view()
    if not (plans := search.plans(view, most=1)) or not (proved := prove(fork := Fork.at(view, plans[0]))):
        return None
    why = consequence(fork.preview, proved.tempting, proved.cause).reasons[0]
    if not (topic := _wanted_topic(fork, proved.tempting, why, wanted)):
        return None
    deals = islice(chain([table], _shuffles(table)), _DEALS_TRIED)
    if not (dealt := next((deal for deal in deals if _only_right_move_wins(deal, fork, proved)), None)):
        return None
    line, decisions = _play_on(dealt, proved)
    return Puzzle(topic, _difficulty_of(fork, topic, len(decisions)), dealt, line, decisions)


def _shuffles(table: Table) -> Iterator[Table]:
    rng, view = random.Random(0), table.view()
    missing = view.missing()
    while True:
        yield table.with_cards(tuple(view.filled_with(rng.sample(missing, len(missing))).cards()))
