"""The edits that an author makes to a game file. Each gives the new game, read back from the new text.

An address finds a step: its index in the main line and then, for each variation on the way, that variation's
index and an index in it. Everything that is not edited stays byte for byte.
"""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any

from tutor.rules import Card, parse_card
from tutor.rules.notation import CARD_PATTERN
from tutor.script.edit.manuscript import Address, Manuscript, Wording, language_keys
from tutor.script.game import Game, Line, Step
from tutor.script.problems import Span
from tutor.script.read.games import read_game
from tutor.script.syntax.extents import indent_of
from tutor.script.syntax.nodes import YamlList, YamlMap, find, scalars, value_of
from tutor.script.syntax.spelling import entry
from tutor.script.syntax.splice import More

_CARD_WORD = re.compile(rf"(?<!\w){CARD_PATTERN}(?![^\W\d])", re.IGNORECASE)


def addresses(line: Line, prefix: Address = ()) -> Iterator[tuple[Address, Step]]:
    for index, step in enumerate(line.steps):
        yield (*prefix, index), step
        for number, variation in enumerate(step.variations):
            yield from addresses(variation, (*prefix, index, number))


def set_keys(game: Game, changes: dict[Address, dict[str, Any]]) -> Game:
    """Set keys of steps, or with the empty address of the game. See `Splicer.put` and `Wording`."""
    if not changes:
        return game
    manuscript = Manuscript.of(game)
    spelt_out = [
        address for address, keys in changes.items() if manuscript.outgrows_short_form(address, keys)
    ]
    if spelt_out:
        for address in spelt_out:
            manuscript.spell_out(address)
        manuscript = manuscript.turned()
    # Deeper steps go first, since they may end where the step round them does.
    for address in sorted(changes, key=len, reverse=True):
        manuscript.put(address, changes[address])
    return manuscript.finished(game, min(changes))


def add_heading(game: Game, keys: dict[str, Any]) -> Game:
    """Keys that the game lacks, above its rules and its deal, where a reader looks for them."""
    manuscript = Manuscript.of(game)
    root = manuscript.draft.root
    starts = [found[0].span for name in ("rules", "deal") if (found := find(root, name))]
    if not keys or not isinstance(root, YamlMap) or root.flow or any(find(root, name) for name in keys):
        return set_keys(game, {(): keys} if keys else {})
    first, text = min(starts), manuscript.source.text
    above = re.search(r"(?m)(?:^#.*\n)*\Z", text[: first.start])
    at = above.start() if above and above.start() else first.start
    values = {key: new.value(game.language) if isinstance(new, Wording) else new for key, new in keys.items()}
    indent = first.column - 1
    manuscript.splicer.splice(
        at, at, "".join(f"{entry(*pair, indent)}\n{' ' * indent}" for pair in values.items())
    )
    return manuscript.finished(game, ())


def in_block_style(game: Game, steps: Collection[Address] = ()) -> Game:
    """Without brackets round the game, its main line and these steps of it, to make room for long texts."""
    manuscript = Manuscript.of(game)
    root = manuscript.draft.root
    assert isinstance(root, YamlMap)
    if root.flow:
        if indent_of(root):  # it may share its line with `---`
            manuscript.splicer.splice(root.span.start, root.span.start, "\n" + " " * indent_of(root))
        manuscript.splicer.unbrace(root)
        return in_block_style(manuscript.finished(game, ()), steps)
    key, items = find(root, "moves") or (root, None)
    if isinstance(items, YamlList) and items.flow and items.children:
        manuscript.splicer.unbracket(root, key, items)
        return in_block_style(manuscript.finished(game, ()), steps)
    nodes = (manuscript.step(address).node for address in steps if len(address) == 1)
    if braced := [node for node in nodes if isinstance(node, YamlMap) and node.flow]:
        for node in braced:
            manuscript.splicer.unbrace(node)
        return manuscript.finished(game, ())
    return game


def rename_cards(game: Game, renamed: Callable[[Card], Card]) -> Game:
    """In the deal, the moves and the claims. Commentary is left to its author."""
    manuscript = Manuscript.of(game)
    deal = value_of(manuscript.draft.root, "deal")
    spans: list[Span | None] = [node.span for node in scalars(deal)] if deal else []
    for step in filter(None, (step.draft for step in game.main.walk())):
        spans += [
            step.move_span,
            step.shows_span,
            step.highlight_span,
            *(span for _, span in step.accept),
            *(c.span for c in step.claims),
        ]
    text = manuscript.source.text
    words = {w.span(): w[0] for span in filter(None, spans) for w in _CARD_WORD.finditer(text, *span[:2])}
    for (start, end), word in words.items():
        if (card := renamed(parse_card(word))) != parse_card(word):
            manuscript.splicer.splice(start, end, str(card))
    return manuscript.finished(game, ())


def add_steps(game: Game, before: Address, steps: list[Any]) -> Game:
    """Insert steps so that the first has that address, which may be just past the end of its line."""
    manuscript = Manuscript.of(game)
    line = manuscript.line(before)
    if line.steps:
        assert isinstance(line.node, YamlList)
        index = line.node.children.index(line.steps[before[-1] - 1].node) + 1 if before[-1] else 0
        manuscript.splicer.insert(line.node, index, steps)
    else:
        manuscript.put((), {"moves": More(steps)})
    return manuscript.finished(game, ())


def drop_key(game: Game, address: Address, name: str, lang: str | None = None) -> Game:
    """Remove a step's key or, with `lang`, that language of its text. A note that is left empty goes too."""
    manuscript = Manuscript.of(game)
    step = manuscript.step(address)
    if name == "say" and manuscript.short_form(step):
        manuscript.spell_out(address)
        manuscript = manuscript.turned()
        step = manuscript.step(address)
    manuscript.strip_from_move(step, name)
    if found := find(step.node, name):
        assert isinstance(step.node, YamlMap)
        key, value = found
        if lang and isinstance(value, YamlMap) and len(value.pairs) > 1:
            manuscript.splicer.drop_key(value, language_keys(value)[lang])
        elif len(step.node.pairs) > 1:
            manuscript.splicer.drop_key(step.node, key)
        else:
            manuscript.drop_step(address)
    return manuscript.finished(game, address)


def cut(game: Game, address: Address) -> Game:
    """Delete a step and the rest of its line, with the comments among them."""
    manuscript = Manuscript.of(game)
    manuscript.cut(address)
    return read_game(manuscript.new_source())


def promote(game: Game, variation: Address) -> Game:
    """Let a variation, given as its step's address and its index, change places with the line it leaves."""
    address, number = variation[:-1], variation[-1]
    manuscript = Manuscript.of(game)
    promoted = manuscript.line((*variation, 0))
    owner, key, listed = manuscript.variations(address)
    assert isinstance(promoted.node, YamlList)
    new_line, others = manuscript.splicer.items(promoted.node), manuscript.splicer.items(listed)
    del others[number]
    manuscript.splicer.drop_key(owner, key)

    manuscript = manuscript.turned()
    items, index = manuscript.item(address)
    old_line = manuscript.splicer.items(items)[index:]
    manuscript.splicer.replace_items(items, index, new_line)

    manuscript = manuscript.turned()
    notes = next(n for n, written in enumerate(promoted.steps) if written.move)
    first = (*address[:-1], address[-1] + notes)
    node = manuscript.step(first).node
    if isinstance(node, YamlMap) and node.flow and not items.flow:
        manuscript.splicer.unbrace(node)
        manuscript = manuscript.turned()
    manuscript.put(first, {"variations": More([{"moves": old_line}, *others])})
    return manuscript.finished(game, address)
