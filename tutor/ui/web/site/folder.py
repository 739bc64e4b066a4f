"""Putting a site into a folder, which may hold an earlier export and files of the user's own.

An export leaves a list of its files with their digests. A file is ours as long as it fits that list.
"""

import json
import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from tutor.script import write_atomically
from tutor.text import Message, MessageError

_LIST = "tutor-files.txt"
_HEADING = "# Written by Klondike Tutor. The next export replaces these files, unless they have been changed."
_ENTRY = re.compile(r"^([0-9a-f]{64})  ((?:\w[\w.-]*/)?\w[\w.-]*)\r?$", re.MULTILINE)

Digests = set[tuple[str, str]]  # each a file's digest and its name in the site


def write_site(files: dict[str, bytes], folder: Path, force: bool = False) -> None:
    """Write a site over an earlier export, and over other files only by force. Raises `MessageError`."""
    new = {(_digest(data), name) for name, data in files.items()}
    try:
        old = _earlier_export(folder)
        taken = [name for name in files if _is_foreign(folder, name, old | new)]
        if (folder / _LIST).exists() and not _text_of(folder / _LIST).startswith(_HEADING):
            taken.append(_LIST)
        if taken and not force:
            raise MessageError(Message("export.site-taken", file=str(folder / taken[0])))
        _write(folder / _LIST, _list_of(old | new))  # so that an export that breaks off can be done again
        for name, data in files.items():
            _write(folder / name, data)
        for name in {name for _, name in old} - files.keys():
            if not _is_foreign(folder, name, old):
                _remove(folder / name)
        _write(folder / _LIST, _list_of(new))
    except OSError as error:
        raise MessageError(Message("file.unwritable", file=str(folder), why=error.strerror)) from None


def _earlier_export(folder: Path) -> Digests:
    if (folder / _LIST).exists():
        return set(_ENTRY.findall(_text_of(folder / _LIST)))
    return {
        (_digest(path.read_bytes()), path.relative_to(folder).as_posix()) for path in _first_release(folder)
    }


def _first_release(folder: Path) -> list[Path]:
    """The files of a site by 0.1.0. That left no list, but its offline.js names them with a digest."""
    head, _, script = _text_of(folder / "offline.js").partition(";\n")
    if not head.startswith('const KEPT = {"version": '):
        return []
    # It never removed a preview or a runtime, so these may be older than that line.
    paths = [
        path for path in folder.glob("lessons/[0-9]*-??.json") if _text_of(path).startswith('[{"kind":"game"')
    ]
    for packed in folder.glob("pyodide-*/pyodide.asm.wasm.packed"):
        names = (
            packed.name,
            "pyodide.asm.mjs.packed",
            "pyodide.mjs",
            "python_stdlib.zip",
            "pyodide-lock.json",
        )
        paths += filter(Path.exists, map(packed.with_name, names))
    with suppress(ValueError, LookupError, FileNotFoundError):
        kept = json.loads(head.removeprefix("const KEPT = "))
        main = [folder / name for name in kept["files"] if "://" not in name]
        contents = (script.encode() if path.name == "offline.js" else path.read_bytes() for path in main)
        if _digest(b"".join(contents))[:16] == kept["version"]:
            paths += main
    return paths


def _is_foreign(folder: Path, name: str, ours: Digests) -> bool:
    path = folder / name
    return path.exists() and not (path.is_file() and (_digest(path.read_bytes()), name) in ours)


def _list_of(digests: Digests) -> bytes:
    lines = [
        _HEADING,
        *(f"{digest}  {name}" for digest, name in sorted(digests, key=lambda pair: pair[::-1])),
    ]
    return "".join(f"{line}\n" for line in lines).encode()


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def _remove(path: Path) -> None:
    """Remove a file, and its folder if that is then empty."""
    path.unlink(missing_ok=True)
    with suppress(OSError):
        path.parent.rmdir()


def _text_of(path: Path) -> str:
    return path.read_bytes().decode(errors="replace") if path.is_file() else ""


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()
