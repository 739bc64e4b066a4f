"""The format of `progress.json`."""

import json
from dataclasses import asdict, dataclass
from functools import cache

from pydantic import TypeAdapter

from tutor.script.read.deals import parse_draw, parse_passes
from tutor.study.store import Bookmark

FORMAT = 2  # 1 is the same without `at` and `table`


class NewerFormat(Exception):
    """A later release wrote the file."""


@dataclass(frozen=True, slots=True)
class Progress:
    format: int
    done: list[str]
    places: dict[str, Bookmark]
    theme: str

    def encode(self) -> bytes:
        return json.dumps(asdict(self)).encode()


def decode(data: bytes) -> Progress:
    """Raises `NewerFormat`, or `ValueError` if the data are damaged."""
    saved = json.loads(data)
    if isinstance(saved, dict) and isinstance(saved.get("format"), int | float) and saved["format"] > FORMAT:
        raise NewerFormat
    progress = _adapter().validate_python(saved)
    for mark in progress.places.values():
        if mark.at < 0:
            raise ValueError("this is no place")
        if not parse_draw(str(mark.draw)) or not (mark.passes is None or parse_passes(str(mark.passes))):
            raise ValueError("these are no rules")
    return progress


@cache
def _adapter() -> TypeAdapter[Progress]:
    return TypeAdapter(Progress)
