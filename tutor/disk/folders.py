"""Finding the game files of a folder, and watching them."""

import os
import time
from collections.abc import Iterator
from itertools import filterfalse
from pathlib import Path

from tutor.script.course import ENDINGS

_SECONDS_BETWEEN_LOOKS = 0.2


def game_files(name: str) -> list[str]:
    """The name itself or, for a folder, the game files in and below it.

    Hidden ones are left out, and so are pipes and devices, which could keep a reader waiting for ever.
    """
    if not os.path.isdir(name):  # noqa: PTH112  (unlike Path.is_dir, it never raises)
        return [name]
    found = []
    for folder, below, files in os.walk(name):
        below[:] = [inner for inner in below if not inner.startswith(".")]
        found += [str(Path(folder, f)) for f in files if f.lower().endswith(ENDINGS) and f[0] != "."]
    return sorted(filterfalse(_is_special, found))


def _is_special(name: str) -> bool:
    """Whether a name is that of a pipe or a device. A broken link is not, so that it gets reported."""
    return os.path.exists(name) and not os.path.isfile(name)  # noqa: PTH110, PTH113


def changes(names: list[str]) -> Iterator[None]:
    """Yields at once, and then each time that one of their game files changes, appears or goes.

    It looks for itself, because the system's notices end at the first folder that may not be read.
    """
    seen = None
    while True:
        now = {file: _stamp(file) for name in names for file in game_files(name)}
        if now != seen:
            seen = now
            yield
        time.sleep(_SECONDS_BETWEEN_LOOKS)


def _stamp(file: str) -> tuple[int, ...] | None:
    try:
        status = Path(file).stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
