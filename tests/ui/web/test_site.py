import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.helpers import with_moves
from tests.ui.web.tab import Tab
from tutor.script import bundled_course
from tutor.text import Voice
from tutor.ui.web.site import core
from tutor.ui.web.site.previews import lesson_preview


@pytest.fixture(autouse=True)
def _course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(core, "CORE", tmp_path / "core.zip")
    Path("ours").mkdir()
    Path("ours/aces.yaml").write_text("title: Aces </script>\n" + with_moves("[AH to F]"))
    Path("ours/marks.txt").write_text("not for the class")


def said(result):
    return " ".join(result.output.split())


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*.*")}


def test_with_pip_alone_a_site_has_the_interpreted_core_and_the_makers_runtime(run):
    result = run("export", "ours", "-o", "site/")
    assert (result.exit_code, "interpreted core" in said(result), "CDN" in said(result)) == (0, True, True)
    page, names = Path("site/index.html").read_text("utf-8"), ZipFile("site/tutor.zip").namelist()
    assert f"https://cdn.jsdelivr.net/pyodide/v{core.PYODIDE_VERSION}/full/" in page
    assert page.count("</script>") == 2
    assert [name for name in names if name.startswith("course/") or name.endswith(".so")] == [
        "course/aces.yaml"
    ]


def test_a_compiled_core_is_used_when_it_is_there(run):
    with ZipFile(core.CORE, "w") as archive:
        archive.writestr(core.DIGEST_FILE, core.source_digest())
        archive.writestr("tutor/fast.so", "")
    assert "compiled core" in said(run("export", "ours", "-o", "site"))
    assert "tutor/fast.so" in ZipFile("site/tutor.zip").namelist()


def test_the_same_course_gives_the_same_files_and_a_changed_one_another_offline_copy(run):
    run("export", "ours", "-o", "site")
    first = contents("site")
    assert run("export", "ours", "-o", "site").exit_code == 0
    assert contents("site") == first
    Path("ours/aces.yaml").write_text(with_moves("[AH to F, 2H to F]"))
    run("export", "ours", "-o", "site")
    assert contents("site")[Path("offline.js")] != first[Path("offline.js")]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("ours -o site.html", "give a folder"),
        ("ours -o homepage", "no part of an earlier export"),
        ("ours -o ours/marks.txt", "marks.txt"),
        ("ours -o site --pyodide ours", "npm package pyodide"),
        ("ours/aces.yaml -o site.html --pyodide ours", "only a course"),
        ("faulty -o site", "kings.yaml:"),
    ],
)
def test_what_cannot_be_exported_says_why_and_writes_nothing(run, arguments, why):
    for name, text in (("homepage/index.html", "mine"), ("faulty/kings.yaml", with_moves("[KC to F]"))):
        Path(name).parent.mkdir()
        Path(name).write_text(text)
    before = contents(".")
    result = run("export", *arguments.split())
    assert (result.exit_code > 0, contents(".")) == (True, before)
    assert why in said(result)


def test_the_pinned_runtime_is_the_one_that_is_tested():
    package = json.loads((Path(__file__).parents[3] / "package.json").read_text())
    assert package["devDependencies"]["pyodide"] == core.PYODIDE_VERSION


def test_a_preview_shows_what_the_engine_will():
    screens, tab = lesson_preview(bundled_course(), "sample", Voice("en", "symbols")), Tab("lesson=sample")
    screen, entered = screens[0], False
    while offers := {offer["action"]: offer for offer in screen["offers"]}:
        shown = json.loads(json.dumps(screen))
        assert [shown[key] for key in ("table", "marks")] == [tab.screen[key] for key in ("table", "marks")]
        assert shown["parts"]["story"] == tab.screen["parts"]["story"]
        offer = (not entered and offers.get("var")) or offers.get("next") or offers.get("return")
        if not offer:
            break
        entered |= offer["action"] == "var"
        screen = screens[offer["leads"]]
        tab.act(offer["action"], offer["argument"])
    assert (entered, screen["link"]) == (True, "lesson=sample&at=19")


def test_a_puzzles_preview_holds_no_answer():
    course = bundled_course()
    assert {len(lesson_preview(course, name, Voice())) for name in course.puzzles} == {1}
