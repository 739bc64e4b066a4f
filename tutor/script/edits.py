"""The edits that an author makes to a game file. All that is not edited stays, byte for byte."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any

from tutor.rules import Card, Move, parse_card
from tutor.rules.notation import CARD_PATTERN
from tutor.script.game import Game, Line, ParsedStep, Step
from tutor.script.game_edit import Address, GameEdit, Translations, language_keys
from tutor.script.problems import GameError, Span, has_errors
from tutor.script.read.games import examine, read_game
from tutor.script.syntax.nodes import YamlList, YamlMap, find, indent_of, scalars, value_of
from tutor.script.syntax.spelling import entry
from tutor.script.syntax.splice import AppendedItems

_CARD_WORD = re.compile(rf"(?<!\w){CARD_PATTERN}(?![^\W\d])", re.IGNORECASE)


def addresses(line: Line, prefix: Address = ()) -> Iterator[tuple[Address, Step]]:
    """Every step of the line and of its variations, with its address."""
    for index, step in enumerate(line.steps):
        yield (*prefix, index), step
        for number, variation in enumerate(step.variations):
            yield from addresses(variation, (*prefix, index, number))


def set_keys(game: Game, changes: dict[Address, dict[str, Any]]) -> Game:
    """Set keys of the steps at these addresses; `()` is the game. See `Splicer.put` and `Translations`."""
    if not changes:
        return game
    edit = GameEdit.of(game)
    spelt_out = [address for address, keys in changes.items() if edit.outgrows_short_form(address, keys)]
    if spelt_out:
        for address in spelt_out:
            edit.spell_out(address)
        edit = edit.reparsed()
    # Deeper steps go first, since they may end where the step round them does.
    for address in sorted(changes, key=len, reverse=True):
        edit.put(address, changes[address])
    return edit.finished(game, min(changes))


def add_heading(game: Game, keys: dict[str, Any]) -> Game:
    """Add keys to the game above its rules and its deal, where a reader looks for them."""
    edit = GameEdit.of(game)
    root = edit.parsed.root
    starts = [found[0].span for name in ("rules", "deal") if (found := find(root, name))]
    if not keys or not isinstance(root, YamlMap) or root.flow or any(find(root, name) for name in keys):
        return set_keys(game, {(): keys} if keys else {})
    first, text = min(starts), edit.source.text
    above = re.search(r"(?m)(?:^#.*\n)*\Z", text[: first.start])
    at = above.start() if above and above.start() else first.start
    values = {
        key: new.value(game.language) if isinstance(new, Translations) else new for key, new in keys.items()
    }
    indent = first.column - 1
    edit.splicer.splice(at, at, "".join(f"{entry(*pair, indent)}\n{' ' * indent}" for pair in values.items()))
    return edit.finished(game, ())


def in_block_style(game: Game, steps: Collection[Address] = ()) -> Game:
    """Remove the brackets round the game, its main line and these steps, to make room for long texts."""
    edit = GameEdit.of(game)
    root = edit.parsed.root
    assert isinstance(root, YamlMap)
    if root.flow:
        if indent_of(root):  # it may share its line with `---`
            edit.splicer.splice(root.span.start, root.span.start, "\n" + " " * indent_of(root))
        edit.splicer.unbrace(root)
        return in_block_style(edit.finished(game, ()), steps)
    key, items = find(root, "moves") or (root, None)
    if isinstance(items, YamlList) and items.flow and items.children:
        edit.splicer.unbracket(root, key, items)
        return in_block_style(edit.finished(game, ()), steps)
    nodes = (edit.step(address).node for address in steps if len(address) == 1)
    if braced := [node for node in nodes if isinstance(node, YamlMap) and node.flow]:
        for node in braced:
            edit.splicer.unbrace(node)
        return edit.finished(game, ())
    return game


def rename_cards(game: Game, renamed: Callable[[Card], Card]) -> Game:
    """Replace cards in the deal, the moves and the claims. Commentary is left to its author."""
    edit = GameEdit.of(game)
    deal = value_of(edit.parsed.root, "deal")
    spans: list[Span | None] = [node.span for node in scalars(deal)] if deal else []
    for step in filter(None, (step.parsed for step in game.main.walk())):
        spans += [
            step.move_span,
            step.shows_span,
            step.highlight_span,
            *(span for _, span in step.accept),
            *(c.span for c in step.claims),
        ]
    text = edit.source.text
    words = {w.span(): w[0] for span in filter(None, spans) for w in _CARD_WORD.finditer(text, *span[:2])}
    for (start, end), word in words.items():
        if (card := renamed(parse_card(word))) != parse_card(word):
            edit.splicer.splice(start, end, str(card))
    return edit.finished(game, ())


def add_steps(game: Game, before: Address, steps: list[Any]) -> Game:
    """Insert steps so that the first has that address, which may be just past the end of its line."""
    edit = GameEdit.of(game)
    line = edit.line(before)
    if line.steps:
        assert isinstance(line.node, YamlList)
        index = line.node.children.index(line.steps[before[-1] - 1].node) + 1 if before[-1] else 0
        edit.splicer.insert(line.node, index, steps)
    else:
        edit.put((), {"moves": AppendedItems(steps)})
    return edit.finished(game, ())


def drop_key(game: Game, address: Address, name: str, lang: str | None = None) -> Game:
    """Remove a step's key or, with `lang`, that language of its text. A note that is left empty goes too."""
    edit = GameEdit.of(game)
    step = edit.step(address)
    if name == "say" and edit.short_form(step):
        edit.spell_out(address)
        edit = edit.reparsed()
        step = edit.step(address)
    edit.strip_from_move(step, name)
    if found := find(step.node, name):
        assert isinstance(step.node, YamlMap)
        key, value = found
        if lang and isinstance(value, YamlMap) and len(value.pairs) > 1:
            edit.splicer.drop_key(value, language_keys(value)[lang])
        elif len(step.node.pairs) > 1:
            edit.splicer.drop_key(step.node, key)
        else:
            edit.drop_step(address)
    return edit.finished(game, address)


def cut(game: Game, address: Address) -> Game:
    """Delete a step and the rest of its line, with the comments among them."""
    edit = GameEdit.of(game)
    edit.cut(address)
    return read_game(edit.new_source())


def promote(game: Game, variation: Address) -> Game:
    """Let a variation, given as its step's address and its index, change places with the line it leaves."""
    address, number = variation[:-1], variation[-1]
    edit = GameEdit.of(game)
    promoted = edit.line((*variation, 0))
    owner, key, listed = edit.variations(address)
    assert isinstance(promoted.node, YamlList)
    new_line, others = edit.splicer.items(promoted.node), edit.splicer.items(listed)
    del others[number]
    edit.splicer.drop_key(owner, key)

    edit = edit.reparsed()
    items, index = edit.item(address)
    old_line = edit.splicer.items(items)[index:]
    edit.splicer.replace_items(items, index, new_line)

    edit = edit.reparsed()
    notes = next(n for n, written in enumerate(promoted.steps) if written.move)
    first = (*address[:-1], address[-1] + notes)
    node = edit.step(first).node
    if isinstance(node, YamlMap) and node.flow and not items.flow:
        edit.splicer.unbrace(node)
        edit = edit.reparsed()
    edit.put(first, {"variations": AppendedItems([{"moves": old_line}, *others])})
    return edit.finished(game, address)


Refitted = tuple[Game, list[str]]  # with the later moves that had to go


def remove_move(game: Game, address: Address) -> Refitted:
    """Remove one move, and keep all that still fits after it."""
    edit = GameEdit.of(game)
    edit.drop_step(address)
    return _refitted(edit)


def replace_move(game: Game, address: Address, move: Move) -> Refitted:
    """Replace one move, and keep its commentary, its variations and all that still fits after it."""
    edit = GameEdit.of(game)
    step = edit.step(address)
    assert step.move_span
    edit.splicer.splice(*step.move_span[:2], str(move))
    edit = edit.reparsed()
    _drop_key(edit, edit.step(address), "shows")
    return _refitted(edit)


def insert_move(game: Game, before: Address, move: Move) -> Refitted:
    """Insert a move before an existing step, and keep all that still fits after it."""
    edit = GameEdit.of(game)
    items, index = edit.item(before)
    edit.splicer.insert(items, index, [str(move)])
    return _refitted(edit)


def _refitted(edit: GameEdit) -> Refitted:
    """Make the game playable again, by removing each move, `shows` or `accept` that no longer fits."""
    dropped: list[str] = []
    while True:
        edit = edit.reparsed()
        game, problems = examine(edit.source)
        if game and not has_errors(problems):
            return game, dropped
        place = next(problem.span for problem in problems if problem.severity == "error")
        steps = addresses(game.main) if game else ()
        faulty = [
            (at, s)
            for at, s in steps
            if s.parsed and s.parsed.node.span.start <= place.start < s.parsed.node.span.end
        ]
        if not faulty:
            raise GameError(problems)
        address, step = faulty[-1]
        written = edit.step(address)
        if step.move is None and written.move:
            dropped.append(str(written.move))
            edit.drop_step(address)
        elif place in [span for _, span in written.accept]:
            _drop_key(edit, written, "accept")
        else:
            _drop_key(edit, written, "shows")
        if edit.new_source() == edit.source:
            raise GameError(problems)


def _drop_key(edit: GameEdit, step: ParsedStep, name: str) -> None:
    edit.strip_from_move(step, name)
    edit.drop_key(step, name)
