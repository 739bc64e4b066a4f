"""Writing newly named cards into a game, at the moves that show them."""

from dataclasses import replace
from typing import Any

from tutor.rules import Table
from tutor.script import Game
from tutor.script.edit import edits
from tutor.script.edit.manuscript import Address
from tutor.script.edit.write import deal_value, row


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
