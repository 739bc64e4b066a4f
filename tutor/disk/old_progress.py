"""Reading `progress.json`, in which earlier releases kept what the record keeps now."""

import json
from dataclasses import dataclass

from pydantic import TypeAdapter

from tutor.script.read.deals import parse_draw, parse_passes
from tutor.study.store import Bookmark

_LAST_FORMAT = 2  # 1 is the same without `at` and `table`


@dataclass(frozen=True, slots=True)
class Progress:
    format: int
    done: list[str]
    places: dict[str, Bookmark]
    theme: str


def decode(data: bytes) -> Progress | None:
    """None for a format that is not known. Raises `ValueError` if the data are damaged."""
    saved = json.loads(data)
    version = saved.get("format") if isinstance(saved, dict) else None
    if isinstance(version, int | float) and version > _LAST_FORMAT:
        return None
    progress = TypeAdapter(Progress).validate_python(saved)
    for mark in progress.places.values():
        if mark.at < 0 or mark.started:
            raise ValueError("this is no place")
        if not parse_draw(str(mark.draw)) or not (mark.passes is None or parse_passes(str(mark.passes))):
            raise ValueError("these are no rules")
    return progress
