"""Drafts are what the engine writes into a game file. They carry checksums, so that they can be removed."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from tutor.script import Game, Line, Step, edits, languages_of
from tutor.script.checksums import (
    DRAFTING_COMMANDS,
    DraftingCommand,
    checksums,
    drafted_keys,
    is_all_drafted,
    line_checksum,
    starts_drafted_line,
)
from tutor.script.game_edit import Address, GameEdit, Translations
from tutor.script.syntax.nodes import YamlMap, find
from tutor.text import LANGUAGES, Message, as_commentary


class Drafter(NamedTuple):
    """Makes the drafts of one command, in the languages of one file."""

    writer: DraftingCommand
    languages: list[str]
    plain: str  # the language of the file's plain strings

    def text(self, messages: Iterable[Message]) -> Translations | None:
        """The sentences as one text in each language, or None if there are none."""
        sentences = list(messages)
        return Translations(as_commentary(sentences, self.languages)) if sentences else None

    def keys(self, step: Step, **keys: Any) -> dict[str, Any]:
        """Those of the keys that an existing step lacks, with their checksums under `drafted`."""
        new = {key: value for key, value in keys.items() if value and not getattr(step, key)}
        sums = checksums(self.writer, self._spelt(new))
        return new | {"drafted": " ".join((*step.drafted, *sums))} if sums else new

    def line(self, steps: list[dict[str, Any]]) -> list[Any]:
        """New steps from their keys, with checksums. One that has only its move is written as that move."""
        moves = [step["move"] for step in steps if "move" in step]
        written: list[Any] = []
        for step in map(self._spelt, steps):
            sums = checksums(self.writer, step)
            if not written:
                sums.insert(0, line_checksum(self.writer, moves))
            if sums:
                step["drafted"] = " ".join(sums)
            written.append(step["move"] if list(step) == ["move"] else step)
        return written

    def _spelt(self, keys: dict[str, Any]) -> dict[str, Any]:
        return {
            key: v.value(self.plain) if isinstance(v, Translations) else v for key, v in keys.items() if v
        }


def start_drafting(
    game: Game, writer: DraftingCommand, reader: str, asked: bool = False
) -> tuple[Game, Drafter]:
    """Choose the languages of the drafts. Gives the game, perhaps with a new `language`, and its pen.

    They are the game's own languages, and the `reader`'s too if that was `asked` for or we speak none of
    those. A file that does not say in which language it is written is taken to be in the reader's.
    """
    assert game.parsed
    used = languages_of(game)
    unsaid = not find(game.parsed.root, "language") and not any(text.by_language for text in game.texts())
    if used and unsaid and not asked and reader != game.language:
        game, used = edits.add_heading(game, {"language": reader}), (reader,)
    spoken = [lang for lang in used if lang in LANGUAGES]
    languages = spoken if reader in spoken or (spoken and not asked) else [*spoken, reader]
    return game, Drafter(writer, languages, game.language)


def with_drafts(game: Game, changes: dict[Address, dict[str, Any]]) -> Game:
    """Set keys of the main line's steps, each on lines of its own."""
    return edits.set_keys(edits.in_block_style(game, changes), changes) if changes else game


def without_drafts(game: Game, writers: Collection[DraftingCommand] = DRAFTING_COMMANDS) -> Game:
    """Remove what these commands wrote and nobody has changed since."""
    game = _without_drafted_moves(game, writers)
    while stale := list(_drafted_variations(game, writers)):
        edit = GameEdit.of(game)
        for address in {address[:-2]: address for address in stale}.values():  # one of each step at a time
            edit.cut(address)
        edit.spare_comments()
        game = edit.finished(game, ())
    keys = {address: drafted_keys(step, writers) for address, step in edits.addresses(game.main)}
    return without_keys(game, keys)


def _without_drafted_moves(game: Game, writers: Collection[DraftingCommand]) -> Game:
    """Cut off the moves that the engine added to the main line, after the author's last word or comment."""
    steps = game.main.steps
    starts = (n for n, step in enumerate(steps) if step.drafted and starts_drafted_line(steps[n:], writers))
    first = next(starts, None)
    if first is None:
        return game
    edit = GameEdit.of(game)
    commented = edit.commented(edit.parsed.main)
    kept = len(steps)
    while kept > first and _is_drafted(steps[kept - 1]) and steps[kept - 1].parsed not in commented:
        kept -= 1
    return edits.cut(game, (kept,)) if kept < len(steps) else game


def without_keys(game: Game, stale: dict[Address, dict[str, str]]) -> Game:
    """Remove drafted keys. `stale` has, for each step, the keys with their checksums."""
    stale = {address: keys for address, keys in stale.items() if keys}
    if not stale:
        return game
    edit = GameEdit.of(game)
    for address, keys in stale.items():
        step = edit.step(address)
        assert isinstance(step.node, YamlMap)
        if not step.move_span and len(keys) == len(step.node.pairs) - 1:  # a note with nothing else in it
            edit.drop_step(address)
            continue
        for name in keys:
            edit.drop_key(step, name)
        if left := [checksum for checksum in step.drafted if checksum not in keys.values()]:
            edit.splicer.put(step.node, {"drafted": " ".join(left)})
        else:
            edit.drop_key(step, "drafted")
    edit.spare_comments()
    return edit.finished(game, ())


def _drafted_variations(game: Game, writers: Collection[DraftingCommand]) -> Iterator[Address]:
    """The main line's variations that are wholly drafts. Deeper ones stay or go with the one they are in."""
    edit = GameEdit.of(game)
    for index, step in enumerate(game.main.steps):
        for number, line in enumerate(step.variations):
            address = index, number, 0
            if _is_drafted_line(line, writers) and not edit.commented(edit.line(address)):
                yield address


def _is_drafted_line(line: Line, writers: Collection[DraftingCommand]) -> bool:
    return starts_drafted_line(line.steps, writers) and all(map(_is_drafted, line.steps))


def _is_drafted(step: Step) -> bool:
    """Whether the step has nothing of the author's. The drafts of any command count as drafts."""
    return is_all_drafted(step) and all(_is_drafted_line(line, DRAFTING_COMMANDS) for line in step.variations)
