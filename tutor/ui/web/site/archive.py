"""The Python that the browser runs, as one zip: ours, the libraries that it calls, and the course."""

from collections.abc import Iterator
from importlib.metadata import files
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tutor.script import Course, bundled_course
from tutor.script.problems import Report
from tutor.script.syntax.extents import without_comments
from tutor.script.syntax.parse import parse

_PACKAGE = Path(__file__).parents[3]
_LEFT_OUT = ("cli/", "games/", "ui/full/", "ui/lines/", "ui/render/")
_ENDINGS = (".py", ".bin", ".toml", ".jsonl", ".txt")
# Their installed sources work without their compiled parts.
_LIBRARIES = ("dacite", "fsrs", "platformdirs", "pysol_cards", "PyYAML", "typing_extensions")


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
        if path.suffix in _ENDINGS and not name.startswith(_LEFT_OUT):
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
