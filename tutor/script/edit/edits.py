"""The edits that an author makes to a game file. Each gives the new game, read back from the new text.

An address finds a step: its index in the main line and then, for each variation on the way, that variation's
index and an index in it. Everything that is not edited stays byte for byte.
"""

from collections.abc import Iterator
from typing import Any

from tutor.script.edit.manuscript import Address, Page, language_keys
from tutor.script.game import Game, Line, Step
from tutor.script.library import read_game
from tutor.script.syntax.nodes import Mapping, Sequence
from tutor.script.syntax.splice import More, find


def addresses(line: Line, prefix: Address = ()) -> Iterator[tuple[Address, Step]]:
    for index, step in enumerate(line.steps):
        yield (*prefix, index), step
        for number, variation in enumerate(step.variations):
            yield from addresses(variation, (*prefix, index, number))


def set_keys(game: Game, changes: dict[Address, dict[str, Any]]) -> Game:
    """Set keys of steps, or with the empty address of the game. See `Splicer.put` and `Wording`."""
    page = Page.of(game)
    if not changes:
        return game
    if spelt_out := [address for address, keys in changes.items() if page.outgrows_short_form(address, keys)]:
        for address in spelt_out:
            page.spell_out(address)
        page = page.turned()
    # Deeper steps go first, since they may end where the step round them does.
    for address in sorted(changes, key=len, reverse=True):
        page.put(address, changes[address])
    return page.finished(game, min(changes))


def add_steps(game: Game, before: Address, steps: list[Any]) -> Game:
    """Insert steps so that the first has that address, which may be just past the end of its line."""
    page = Page.of(game)
    line = page.line(before)
    if line.steps:
        assert isinstance(line.node, Sequence)
        index = before[-1] and line.node.children.index(line.steps[before[-1] - 1].node) + 1
        page.splicer.insert(line.node, index, steps)
    else:
        page.put((), {"moves": More(steps)})
    return page.finished(game, ())


def drop_key(game: Game, address: Address, name: str, lang: str | None = None) -> Game:
    """Remove a step's key or, with `lang`, that language of its text. A note that is left empty goes too."""
    page = Page.of(game)
    step = page.step(address)
    if name == "say" and page.short_form(step):
        page.spell_out(address)
        page = page.turned()
        step = page.step(address)
    page.strip_from_move(step, name)
    if found := find(step.node, name):
        assert isinstance(step.node, Mapping)
        key, value = found
        if lang and isinstance(value, Mapping) and len(value.pairs) > 1:
            page.splicer.drop_key(value, language_keys(value)[lang])
        elif len(step.node.pairs) > 1:
            page.splicer.drop_key(step.node, key)
        elif len(page.line(address).steps) == 1:
            page.cut(address)
        else:
            items, index = page.item(address)
            page.splicer.drop_items(items, index, index + 1)
    return page.finished(game, address)


def cut(game: Game, address: Address) -> Game:
    """Delete a step and the rest of its line, with the comments among them."""
    page = Page.of(game)
    page.cut(address)
    return read_game(page.new_source())


def promote(game: Game, variation: Address) -> Game:
    """Let a variation, given as its step's address and its index, change places with the line it leaves."""
    address, number = variation[:-1], variation[-1]
    page = Page.of(game)
    promoted = page.line((*variation, 0))
    owner, key, listed = page.variations(address)
    assert isinstance(promoted.node, Sequence)
    new_line, others = page.splicer.items(promoted.node), page.splicer.items(listed)
    del others[number]
    page.splicer.drop_key(owner, key)

    page = page.turned()
    items, index = page.item(address)
    old_line = page.splicer.items(items)[index:]
    page.splicer.replace_items(items, index, new_line)

    page = page.turned()
    notes = next(n for n, written in enumerate(promoted.steps) if written.move)
    first = (*address[:-1], address[-1] + notes)
    node = page.step(first).node
    if isinstance(node, Mapping) and node.flow and not items.flow:
        page.splicer.unbrace(node)
        page = page.turned()
    page.put(first, {"variations": More([{"moves": old_line}, *others])})
    return page.finished(game, address)
