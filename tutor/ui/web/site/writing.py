"""All the files of a site."""

import gzip
import json
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from tutor.script import Course, write_atomically
from tutor.text import LANGUAGES, Message, MessageError, Voice
from tutor.ui.web.files import app_files
from tutor.ui.web.site.archive import archive, course_folder
from tutor.ui.web.site.core import PYODIDE_VERSION
from tutor.ui.web.site.previews import home_preview, lesson_preview

_ARCHIVE = "tutor.zip"
_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
_LOCAL = f"pyodide-{PYODIDE_VERSION}/"
_LARGE = ("pyodide.asm.mjs", "pyodide.asm.wasm")
_RUNTIME = ("pyodide.mjs", "python_stdlib.zip", "pyodide-lock.json", *_LARGE)


def site_files(course: Course, voice: Voice, core: Path | None, runtime: Path | None) -> dict[str, bytes]:
    """Without a copy of the runtime, the site takes it from its makers. Raises `MessageError`."""
    copied = dict(_runtime_files(runtime)) if runtime else {}
    setup = {
        "runtime": _LOCAL if runtime else _CDN,
        "packed": bool(runtime),
        "course": course_folder(course),
        "lessons": course.lessons,
        "homes": {lang: home_preview(course, Voice(lang, "symbols")) for lang in LANGUAGES},
    }
    title = "Klondike Tutor" if course.bundled else course.title.get(*voice.reading).strip()
    files = app_files(title, setup) | copied | {_ARCHIVE: archive(course, core)}
    offline = {
        "version": sha256(b"".join(files.values())).hexdigest()[:16],
        "files": [*files, *(_CDN + name for name in _RUNTIME if not runtime)],
    }
    files["offline.js"] = f"const KEPT = {json.dumps(offline)};\n".encode() + files["offline.js"]
    for number, name in enumerate(course.lessons):
        for lang in LANGUAGES:
            screens = lesson_preview(course, name, Voice(lang, "symbols"))
            files[f"lessons/{number}-{lang}.json"] = json.dumps(screens, separators=(",", ":")).encode()
    return files


def write_site(files: dict[str, bytes], folder: Path) -> None:
    """It replaces an earlier export, but nobody else's files. Raises `MessageError`."""
    try:
        if not (folder / _ARCHIVE).exists():
            for path in filter(Path.exists, (folder / name for name in files)):
                raise MessageError(Message("export.site-taken", file=str(path)))
        for name in sorted(files, key=lambda name: name != _ARCHIVE):  # so a broken-off export is known too
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(folder / name, files[name])
    except OSError as error:
        raise MessageError(Message("file.unwritable", file=str(folder), why=error.strerror)) from None


def _runtime_files(folder: Path) -> Iterator[tuple[str, bytes]]:
    """The large ones are packed here, since not every host compresses what it sends."""
    try:
        found = {name: (folder / name).read_bytes() for name in _RUNTIME}
    except OSError as error:
        raise MessageError(
            Message("export.no-runtime", file=error.filename, version=PYODIDE_VERSION)
        ) from None
    if f'"{PYODIDE_VERSION}"'.encode() not in found["pyodide.mjs"]:
        raise MessageError(Message("export.other-runtime", folder=str(folder), version=PYODIDE_VERSION))
    for name in _LARGE:
        found[f"{name}.packed"] = gzip.compress(found.pop(name), 6, mtime=0)
    return ((_LOCAL + name, data) for name, data in found.items())
