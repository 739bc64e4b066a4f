"""Finding a win, and writing it or a review into a game. The author's own marks and texts stay."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import Any, NamedTuple

from tutor import search
from tutor.authoring.addresses import add_moves, address_at, continuation, named_cards, stop_at, with_cards
from tutor.authoring.drafts import Drafter, with_drafts, without_keys
from tutor.coach import hints
from tutor.coach.checks import check
from tutor.coach.reasons.kinds import ReasonKind
from tutor.coach.reviews import Judged, Review
from tutor.play.cursor import Cursor
from tutor.play.stops import Stop, main_stops
from tutor.rules import DECK, Card, Move, Table
from tutor.script import Game, edits
from tutor.script.checksums import drafted_keys
from tutor.script.game_edit import Address
from tutor.script.problems import has_errors
from tutor.script.syntax.splice import AppendedItems
from tutor.script.writing import row
from tutor.text import Message, MessageError

_SEED = 1
_MOST_ARRANGEMENTS = 2000
_MOST_MOVES = 1000


class Win(NamedTuple):
    start: Table  # the deal, with every card named
    moves: tuple[Move, ...]  # from the end of the line that was played
    fair: bool = False  # whether each move is the hint
    filled: bool = False  # whether unknown cards were chosen for it


def find_win(
    cursor: Cursor, seconds: float, fill: bool, progress: Callable[[float, int], None]
) -> tuple[search.Solution, Win | None]:
    """Look for a win from the cursor's table. With `fill`, unknown cards are chosen to allow one.

    Raises `MessageError` if cards would have to be chosen without `fill`.
    """
    start, table = cursor.named_start(), cursor.table
    unknown = sum(not card.known for card in start.cards())
    if unknown <= 1:  # the last card is the one that is left
        solution = search.shorten(table, search.solve(table, seconds, progress=progress))
        won = solution.verdict == "winnable"
        return solution, Win(next(_arrangements(start)), solution.moves) if won else None
    if not fill:
        raise MessageError(Message("author.needs-fill", n=unknown))
    win = _fill(cursor.game, start, cursor.line, seconds, progress)
    return search.Solution("winnable", win.moves) if win else search.proof(table), win


def _fill(
    game: Game,
    start: Table,
    played: Sequence[Move],
    seconds: float,
    progress: Callable[[float, int], None],
) -> Win | None:
    """The first of a seeded series of deals that the hints win, or else the first that can be won at all.

    `start` is the game's deal, perhaps with more cards named. No claim of the game becomes false.
    """
    began, fallback = time.monotonic(), None

    def out_of_time() -> bool:
        spent = time.monotonic() - began
        progress(spent, len(tried))
        return spent >= seconds

    tried: set[Table] = set()
    for deal in _arrangements(start):
        table = reduce(Table.after, played, deal)
        if deal not in tried and search.winnable(table) and _keeps_claims(game, deal):
            fallback = fallback or (deal, table)
            if (moves := _obeying_hints(table, out_of_time)) is not None:
                return Win(deal, moves, fair=True, filled=True)
        tried.add(deal)
        if out_of_time():
            break
    if fallback is None:
        return None
    deal, table = fallback
    return Win(deal, search.shorten(table, search.proof(table)).moves, filled=True)


def _keeps_claims(game: Game, start: Table) -> bool:
    def faulty(version: Game) -> bool:
        assert version.source
        return has_errors(check(version.source)[1])

    return not faulty(with_cards(game, start)) or faulty(game)


def _arrangements(start: Table) -> Iterator[Table]:
    rng, missing = random.Random(_SEED), sorted(set(DECK).difference(start.cards()))
    for _ in range(_MOST_ARRANGEMENTS):
        yield start.filled_with(rng.sample(missing, len(missing)))


def _obeying_hints(table: Table, out_of_time: Callable[[], bool]) -> tuple[Move, ...] | None:
    moves: list[Move] = []
    while not table.won:
        plans = search.plans(table.view())
        if not plans or len(moves) > _MOST_MOVES or out_of_time():
            return None
        moves.append(plans[0].moves[0])
        table = table.play(moves[-1])
        if not moves[-1].turns_stock and search.winnable(table) is False:
            return None
    return tuple(moves)


_MOST_REASONS = 2
_PRAISE = ("say", "highlight", "ask", "accept")


def reasons_for(table: Table, move: Move, hinted: bool = False) -> list[Message]:
    """The main reasons for a move. With `hinted` it is the hint, so they also tell the plan behind it."""
    reasons = []
    if hinted:
        reasons = [reason for reason in hints.hint(table).reasons if reason.kind is not ReasonKind.SURE_WIN]
    return [reason.message for reason in reasons or hints.explain(table, move)][:_MOST_REASONS]


def with_review(game: Game, review: Review, drafter: Drafter, hindsight: bool = True) -> Game:
    """Write a review's marks and better lines into the game. Drafted praise for a marked move is removed."""
    places: list[Address] = [(index,) for index, step in enumerate(game.main.steps) if step.move]
    stale = {}
    for address, judged in zip(places, review.moves, strict=True):
        if judged.better:
            drafts = drafted_keys(game.main.steps[address[0]])
            stale[address] = {key: checksum for key, checksum in drafts.items() if key in _PRAISE}
    game, changes = without_keys(game, stale), {}
    for address, judged, stop in zip(places, review.moves, main_stops(game)[1:], strict=True):
        conclusion = list(review.conclusion()) if hindsight and judged.n == review.lost_at else []
        if keys := _review_keys(game, stop, judged, conclusion, drafter):
            changes[address] = keys
    return with_drafts(game, changes)


def _review_keys(
    game: Game, stop: Stop, judged: Judged, hindsight: list[Message], drafter: Drafter
) -> dict[str, Any]:
    step, before = stop.played, stop.previous
    assert step
    assert before
    comment = [judged.comment, *hindsight] if judged.comment else hindsight
    keys = drafter.keys(step, mark=judged.mark, say=drafter.text(comment))
    if judged.better and judged.comparison and not continuation(before, judged.better):
        best = judged.comparison.best
        # Where the author has commented on the move, the engine has its say in the variation.
        opening = comment if step.say else [reason.message for reason in best.reasons[:_MOST_REASONS]]
        steps = _steps(game, before, before.table, best.plan, drafter, opening=opening)
        keys["variations"] = AppendedItems([{"moves": drafter.line(list(steps))}])
    return keys


def with_win(game: Game, played: Sequence[Move], win: Win, drafter: Drafter) -> Game:
    """Write the moves played and then the winning ones into the game, from where they leave its lines."""
    game = with_cards(game, win.start)
    here, moves = main_stops(game)[0], [*played, *win.moves]
    while moves and (onward := continuation(here, moves[0])):
        here, moves = onward, moves[1:]
    if not moves:
        return game
    table = reduce(Table.after, [*played, *win.moves][: here.number], win.start)
    hinted_from = max(0, len(moves) - len(win.moves)) if win.fair else len(moves)
    steps = list(_steps(game, here, table, moves, drafter, hinted_from=hinted_from))
    address, replaced = address_at(game, here), [address_at(game, here.next)] if here.next else []
    game = edits.in_block_style(game, replaced)
    return add_moves(game, stop_at(main_stops(game)[0], game, address), drafter.line(steps))[0]


def _steps(
    game: Game,
    here: Stop,
    table: Table,
    moves: Sequence[Move],
    drafter: Drafter,
    opening: Sequence[Message] = (),
    hinted_from: int | None = None,
) -> Iterator[dict[str, Any]]:
    """The moves as steps with the engine's commentary. In a run of draws, only the first can have any."""
    named: set[Card] = named_cards(game, here.path())
    for index, move in enumerate(moves):
        hinted = hinted_from is not None and index >= hinted_from
        if opening and index == 0:
            said = opening
        elif move.turns_stock and (not hinted or (index > 0 and moves[index - 1].turns_stock)):
            said = ()
        else:
            said = reasons_for(table, move, hinted)
        shown, table = table.shown_by(move), table.play(move)
        news = {card for card in shown if card.known} - named
        named |= news
        yield {
            "move": str(move),
            "shows": row(shown) if news else None,
            "say": drafter.text(said),
            "expect": {"won": True} if table.won else None,
        }
