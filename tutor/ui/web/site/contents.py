"""All the files of a site: the page, a preview of each lesson, and a zip of the Python that it runs."""

import gzip
import json
from collections.abc import Iterator
from hashlib import sha256
from importlib.metadata import files
from io import BytesIO
from itertools import product
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tutor.play.activities.lesson import Lesson
from tutor.play.menu import Menu
from tutor.play.stops import Stop
from tutor.record.database import Record
from tutor.script import Course, bundled_course
from tutor.script.problems import Report
from tutor.script.syntax.nodes import without_comments
from tutor.script.syntax.parse import parse
from tutor.search.core.weight_files import FOLDER, HOUSE
from tutor.text import LANGUAGES, Message, MessageError, Voice
from tutor.ui.as_json import Json
from tutor.ui.web.drawn import Drawing
from tutor.ui.web.files import app_files, compact_json
from tutor.ui.web.game_screen import languages_json
from tutor.ui.web.links import lesson_link, link_text
from tutor.ui.web.menu_screens import home_screen
from tutor.ui.web.site.core import PYODIDE_VERSION

_PACKAGE = Path(__file__).parents[3]
_LEFT_OUT = ("authoring/", "cli/", "games/", "ui/full/", "ui/lines/")
_ENDINGS = (".py", ".bin", ".toml", ".jsonl", ".txt")
# Their installed sources work without their compiled parts.
_LIBRARIES = ("dacite", "fsrs", "platformdirs", "pysol_cards", "PyYAML", "tomli", "typing_extensions")


def course_folder(course: Course) -> str:
    """The course's folder in the archive. It keeps its name, which may serve as the course's title."""
    return "" if course.bundled else f"course/{course.name}"


def archive(course: Course, core: Path | None) -> bytes:
    contents = dict(_sources()) | dict(_games(bundled_course(), "tutor/games"))
    if folder := course_folder(course):
        contents |= _games(course, folder)
    if core:
        with ZipFile(core) as compiled:
            contents |= {name: compiled.read(name) for name in compiled.namelist()}
    packed = BytesIO()
    with ZipFile(packed, "w") as result:
        for name, data in sorted(contents.items()):
            result.writestr(ZipInfo(name), data, ZIP_DEFLATED)  # undated, so that equal sites are equal files
    return packed.getvalue()


def _sources() -> Iterator[tuple[str, bytes]]:
    for path in _PACKAGE.rglob("*"):
        name = path.relative_to(_PACKAGE).as_posix()
        if path.suffix in _ENDINGS and not name.startswith(_LEFT_OUT) and not path.stem.endswith(HOUSE):
            yield f"tutor/{name}", path.read_bytes()
    for library in _LIBRARIES:
        for file in files(library) or ():
            if (file.suffix == ".py" or "licen" in file.name.lower()) and ".." not in file.parts:
                yield str(file), file.read_binary()


def _games(course: Course, folder: str) -> Iterator[tuple[str, bytes]]:
    """The files of a course's games, without their comments."""
    # The source of a game that was pasted from another program is a game file, without the remarks round it.
    sources = {name: course.game(name).source for name in course.lessons}
    for name, source in ({"course": course.index} | sources).items():
        if source:
            text = without_comments(source.text, parse(source, Report(source.name)))
            yield f"{folder}/{name}{Path(source.name).suffix}", text.encode()


_ARCHIVE = "tutor.zip"
_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
_LOCAL = f"pyodide-{PYODIDE_VERSION}/"
_LARGE = ("pyodide.asm.mjs", "pyodide.asm.wasm")
_RUNTIME = ("pyodide.mjs", "python_stdlib.zip", "pyodide-lock.json", *_LARGE)


def site_files(course: Course, voice: Voice, core: Path | None, runtime: Path | None) -> dict[str, bytes]:
    """A site's files by name. Without a `runtime` to copy, Pyodide comes from a CDN."""
    copied = dict(_runtime_files(runtime)) if runtime else {}
    lessons, previews = _previews(course)
    setup = {
        "runtime": _LOCAL if runtime else _CDN,
        "packed": bool(runtime),
        "course": course_folder(course),
        "lessons": lessons,
        "homes": {lang: _home_preview(course, Voice(lang, "symbols")) for lang in LANGUAGES},
    }
    title = "Klondike Tutor" if course.bundled else course.title.get(*voice.reading).strip()
    files = app_files(title, setup) | copied | {_ARCHIVE: archive(course, core)}
    when_needed = {
        f"networks/{path.name}": path.read_bytes() for path in sorted(FOLDER.glob(f"*{HOUSE}.bin"))
    }
    offline = {
        "version": sha256(b"".join((files | when_needed).values())).hexdigest()[:16],
        "files": [*files, *(_CDN + name for name in _RUNTIME if not runtime)],
    }
    files["offline.js"] = f"const KEPT = {json.dumps(offline)};\n".encode() + files["offline.js"]
    # A visitor who comes while the site is being written must not get the page before what it names.
    last = {name: files.pop(name) for name in ("index.html", "offline.js")}
    return previews | when_needed | files | last


def _previews(course: Course) -> tuple[dict[str, dict[str, str]], dict[str, bytes]]:
    """The name of each lesson's file in each language, and those files.

    A name is a digest of the content, so a page of an earlier export never gets another lesson by it.
    """
    names: dict[str, dict[str, str]] = {lesson: {} for lesson in course.lessons}
    files = {}
    for lesson, lang in product(course.lessons, LANGUAGES):
        data = compact_json(lesson_preview(Lesson.of_course(course, lesson), Voice(lang, "symbols"))).encode()
        names[lesson][lang] = name = f"lessons/{sha256(data).hexdigest()[:16]}.json"
        files[name] = data
    return names, files


def lesson_preview(lesson: Lesson, voice: Voice) -> Json:
    def link_of(stop: Stop) -> str:
        return link_text(lesson_link(lesson, stop))

    drawing = Drawing(lesson, [voice], asks=False, working=lambda _: None)
    return (
        drawing.opening_json(link_of(lesson.here))
        if lesson.is_puzzle
        else drawing.json(link_of) | {"key": lesson.key}
    )


def _home_preview(course: Course, voice: Voice) -> Json:
    return home_screen(Menu(course, Record()), voice, {}) | languages_json(voice) | {"link": "", "home": ""}


def _runtime_files(folder: Path) -> Iterator[tuple[str, bytes]]:
    """Pyodide's files. The large ones are compressed, since not every host does that."""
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
    found["pyodide.js"] = found.pop("pyodide.mjs")  # nginx knows no type for .mjs, and a module needs one
    return ((_LOCAL + name, data) for name, data in found.items())
