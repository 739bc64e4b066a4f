"""What the engine writes into a game: a review's marks and better lines, or the way to a win.

The author's own marks and texts always stay as they are.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

from tutor.coach import hints
from tutor.coach.marks import Judged
from tutor.coach.reasons.kinds import ReasonKind
from tutor.coach.reviews import Review
from tutor.rules import Card, Move, Table
from tutor.script import Game
from tutor.script.drafted import drafted_keys
from tutor.script.edit import edits
from tutor.script.edit.manuscript import Address
from tutor.script.edit.write import row
from tutor.script.syntax.splice import AppendedItems
from tutor.study.authoring.addresses import add_moves, address_at, continuation, named_cards, stop_at
from tutor.study.authoring.drafting.drafts import Drafter, with_drafts, without_keys
from tutor.study.authoring.drafting.winning_lines import Win
from tutor.study.authoring.shown_cards import with_cards
from tutor.study.stops import Stop, main_stops
from tutor.text import Message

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
