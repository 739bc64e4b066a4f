"""Between the reader's stops and the file's steps: where a stop is written, and adding moves to it."""

from collections.abc import Iterable
from typing import Any

from tutor.rules import Card, Move
from tutor.script import Game, Step
from tutor.script.edit import edits
from tutor.script.edit.manuscript import Address
from tutor.script.syntax.splice import AppendedItems
from tutor.study.stops import Stop, all_stops


def address_of(game: Game, step: Step) -> Address:
    return next(address for address, other in edits.addresses(game.main) if other is step)


def address_at(game: Game, stop: Stop) -> Address:
    """The address of the stop's first step, or the empty one for the deal."""
    return address_of(game, stop.steps[0]) if stop.previous else ()


def stop_at(first: Stop, game: Game, address: Address) -> Stop:
    """The stop that holds the step, or the deal for the empty address."""
    step = dict(edits.addresses(game.main)).get(address)
    return next((stop for stop in all_stops(first) if step in stop.steps), first)


def continuation(here: Stop, move: Move) -> Stop | None:
    """The stop to which the file has this move lead, on the line itself or in a variation."""
    candidates = [here.next] if here.next else []
    for stop in candidates:
        if stop.played and stop.played.move == move:
            return stop
        candidates += stop.variations
    return None


def add_moves(game: Game, here: Stop, steps: list[Any]) -> tuple[Game, Address]:
    """Extend the line that ends here, or else start a variation. Also gives the last new step's address."""
    if here.next and (replaced := here.next.played):
        address = address_of(game, replaced)
        changed = edits.set_keys(game, {address: {"variations": AppendedItems([{"moves": steps}])}})
        return changed, (*address, len(replaced.variations), len(steps) - 1)
    *line, index = address_of(game, here.steps[-1]) if here.steps else (-1,)
    return edits.add_steps(game, (*line, index + 1), steps), (*line, index + len(steps))


def named_cards(game: Game, path: Iterable[Stop]) -> set[Card]:
    """The cards that the deal names, or a `shows` on this path.

    Any other card is named again when it shows, so that deleting one line never breaks another.
    """
    assert game.parsed
    assert game.parsed.deal
    written = (step.parsed for stop in path for step in stop.steps if step.parsed)
    return {*game.parsed.deal.cards(), *(card for step in written for card in step.shows or ())}
