"""The checksums under `drafted`, which tell what the engine has written from what the author has."""

import zlib
from collections.abc import Collection, Iterable, Sequence
from typing import Any, Literal, get_args

from tutor.script.game import Passage, Step

DraftingCommand = Literal["annotate", "review", "solve"]
DRAFTING_COMMANDS: tuple[DraftingCommand, ...] = get_args(DraftingCommand)
KEYS = ("section", "mark", "ask", "accept", "say", "highlight", "expect")


def checksums(writer: DraftingCommand, keys: dict[str, Any]) -> list[str]:
    """The checksums for keys that are about to be written with these values."""
    return [_checksum(writer, key, _words(value)) for key, value in keys.items() if key in KEYS and value]


def line_checksum(writer: DraftingCommand, moves: Iterable[object]) -> str:
    """The checksum for the moves of a line that the engine has written."""
    return _checksum(writer, "line", map(str, moves))


def drafted_keys(step: Step, writers: Collection[DraftingCommand] = DRAFTING_COMMANDS) -> dict[str, str]:
    """The step's keys that are still as one of these commands wrote them, each with its checksum.

    A step's `drafted` holds a checksum for each key that the engine wrote and, where a line of its own
    starts, one for those moves. Whatever the author changes no longer fits its checksum, and so becomes
    theirs.
    """
    if not step.drafted:
        return {}
    sums = {
        each: key
        for writer in writers
        for key in KEYS
        for each in checksums(writer, {key: _value(step, key)})
    }
    return {sums[each]: each for each in step.drafted if each in sums}


def starts_drafted_line(steps: Sequence[Step], writers: Collection[DraftingCommand]) -> bool:
    """Whether these steps' moves are still the line that one of these commands wrote."""
    moves = [step.move for step in steps if step.move]
    return any(line_checksum(writer, moves) in steps[0].drafted for writer in writers)


def is_all_drafted(step: Step) -> bool:
    """Whether each of the step's keys is a draft, leaving aside its move and its variations."""
    drafts = drafted_keys(step)
    return all(key in drafts for key in KEYS if _value(step, key))


def _value(step: Step, key: str) -> Any:
    if key == "highlight":
        return ", ".join(map(str, step.highlight))
    return {claim.key: claim.value for claim in step.claims} if key == "expect" else getattr(step, key)


def _words(value: Any) -> list[str]:
    """What a checksum covers: the texts of a value, without their languages and line breaks."""
    if isinstance(value, Passage):
        value = dict(value.versions)
    if isinstance(value, dict):
        return sorted(word for inner in value.values() for word in _words(inner))
    parts = value if isinstance(value, list | tuple) else [value]
    return [" ".join(str(part).split()) for part in parts]


def _checksum(writer: DraftingCommand, key: str, words: Iterable[str]) -> str:
    """A short checksum. It starts with a letter, so that no reader of YAML takes it for a number."""
    return f"{writer[0]}{zlib.crc32(repr([key, *words]).encode()) % 16**5:05x}"
