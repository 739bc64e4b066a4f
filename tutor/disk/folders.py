"""Finding the game files of a folder, and watching them."""

import os
from collections.abc import Iterator
from itertools import filterfalse
from pathlib import Path

from tutor.script.course import ENDINGS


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
    """A broken link is not, so that it gets reported."""
    return os.path.exists(name) and not os.path.isfile(name)  # noqa: PTH110, PTH113


def changes(names: list[str]) -> Iterator[None]:
    """Yields at once, and then each time that one of the files changes, appears or goes."""
    from watchfiles import watch

    paths = [Path(os.path.realpath(name)) for name in names]
    folders = list(filter(os.path.isdir, paths))

    def matters(_: object, changed: str) -> bool:
        in_folder = changed.lower().endswith(ENDINGS) and any(map(Path(changed).is_relative_to, folders))
        return in_folder or Path(changed) in paths

    # A file is watched through its folder, since an editor may save by replacing it.
    roots = filter(os.path.isdir, {path if path in folders else path.parent for path in paths})
    rounds = watch(
        *roots, watch_filter=matters, recursive=bool(folders), rust_timeout=100, yield_on_timeout=True
    )
    yield from (None for number, changed in enumerate(rounds) if changed or not number)
