"""From the reader's stops to the file's steps: where a stop is written, and writing moves and cards there."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from tutor.play.stops import Stop, all_stops
from tutor.rules import Card, Move, Table
from tutor.script import Game, Step, edits
from tutor.script.game_edit import Address
from tutor.script.syntax.splice import AppendedItems
from tutor.script.writing import deal_value, row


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


def with_cards(game: Game, start: Table) -> Game:
    """The game with the cards of `start` named wherever one lies open or shows, and was unknown so far."""
    changes: dict[Address, dict[str, Any]] = {}
    if deal := _open_cards(game.start, start):
        changes[()] = {"deal": deal}
    before: dict[Address, Table] = {(): start}
    for address, step in edits.addresses(game.main):
        # A variation starts from the table before the step that it replaces.
        table = before.setdefault(address, before[address[:-2]])
        shown = table.shown_by(step.move) if step.move else ()
        if shown != step.shows:
            changes[address] = {"shows": row(shown)}
        before[(*address[:-1], address[-1] + 1)] = table.after(step.move) if step.move else table
    return edits.set_keys(game, changes)


def _open_cards(old: Table, new: Table) -> dict[str, Any]:
    """New values for the keys of `deal` that hold unknown cards which no move will ever show."""
    keys: dict[str, Any] = {"waste": row(new.waste)} if old.waste != new.waste else {}
    pairs = zip(old.columns, new.columns, strict=True)
    columns = tuple(column._replace(up=named.up) for column, named in pairs)
    if columns != old.columns:
        written = deal_value(replace(old, columns=columns))
        keys |= {key: written[key] for key in written.keys() & {"columns", "up"}}
    return keys
