"""The README and the manual are true. docs/maintainers/manual.md explains how their examples are written."""

import doctest
import os
import re
import shlex
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pytest

from tutor.search import COMPILED

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/**/*.md"))]
USERS_PAGES = [page for page in PAGES if page.parent.name == "docs" and page.name != "architecture.md"]
FOLDERS = (".ci", "benchmarks", "docs", "games", "tests", "training", "tutor")

BLOCK = re.compile(r"^```([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
TYPED_AT_PROMPT = re.compile(r"^(?:\[.*\]\*? )?> (.+\n)", re.MULTILINE)
LINK = re.compile(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)")
# It has a slash or a source file's ending. A word in capitals is a placeholder, so that is no path.
PATH = re.compile(r"(?!\d|.*[A-Z]{2})[\w.-]+(?:/[\w./-]*|\.(?:py|pxd|toml|js|css|tcss))")


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.relative_to(ROOT).as_posix())


class Block(NamedTuple):
    tags: list[str]
    body: str


def blocks(text):
    return [Block(tags.split(), body) for tags, body in BLOCK.findall(text)]


class Reader:
    """Does what a page says, from top to bottom, in the current folder."""

    def __init__(self, run):
        self.run = run

    def follow(self, text):
        """The page as it would be with the real output."""
        bodies = (self._do(*pair) for pair in pairwise([*blocks(text), Block([], "")]))
        return BLOCK.sub(lambda found: f"```{found[1]}\n{next(bodies)}```", text)

    def _do(self, block, following):
        match block.tags:
            case [*_, "compiled"] if not COMPILED:
                pass
            case ["console", *_]:
                assert block.body.startswith("$ "), block.body
                return "".join(self._transcript(*example) for example in COMMAND.findall(block.body))
            case ["sh", *_]:
                for line in re.findall(r"^tutor\b.*", block.body, re.MULTILINE):
                    self._succeed(line, following.body if "typed" in following.tags else "")
            case ["yaml", name]:
                Path(name).write_text(block.body, "utf-8")
                self._succeed(f"tutor check --strict {name}")
            case ["yaml"]:
                self._succeed("tutor check --strict -", block.body)
            case ["pycon"]:
                example = doctest.DocTestParser().get_doctest(block.body, {}, "example", None, 0)
                assert not doctest.DocTestRunner().run(example).failed
        return block.body

    def _transcript(self, line, shown):
        if line.startswith("cat "):
            output = Path(line.removeprefix("cat ")).read_text("utf-8")
        else:
            output = self._tutor(line, "".join(TYPED_AT_PROMPT.findall(shown))).output
        return "".join(f"{row.rstrip()}\n" for row in f"$ {line}\n{output}".rstrip().splitlines())

    def _succeed(self, line, typed=""):
        result = self._tutor(line, typed)
        assert result.exit_code == 0, f"{line}\n{result.output}"

    def _tutor(self, line, typed):
        program, *args = shlex.split(line, comments=True)
        assert program == "tutor", line
        return self.run(*args, stdin=typed)


@pytest.fixture
def reader(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Reader(run)


@pytest.fixture(scope="module")
def project_paths():
    paths = [*ROOT.iterdir(), *(path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))]
    return [f"/{path.relative_to(ROOT).as_posix()}" for path in paths]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def broken_links(text, page):
    def leads_somewhere(file, anchor):
        target = page.parent / file if file else page
        return target.exists() and (not anchor or anchor in anchors(target))

    return [link for link in LINK.findall(text) if not leads_somewhere(*link)]


def missing_paths(text, project_paths):
    """A path may leave out its leading folders, as `activities/quiz.py` does."""
    code = [*re.findall(r"`([^`]+)`", BLOCK.sub("", text)), *(b.body for b in blocks(text) if "sh" in b.tags)]
    named = [word for word in " ".join(code).split() if PATH.fullmatch(word) and not word.startswith(".venv")]
    return [name for name in named if not any(p.endswith(f"/{name.rstrip('/')}") for p in project_paths)]


@each(PAGES)
def test_the_examples_do_what_the_page_shows(page, reader):
    text = page.read_text("utf-8")
    real = reader.follow(text)
    if os.environ.get("TUTOR_UPDATE_DOCS"):
        page.write_text(real, "utf-8")
    else:
        assert text == real, "if the program is right, run this test with TUTOR_UPDATE_DOCS=1"


@each(USERS_PAGES)
def test_users_see_no_block_that_escapes_the_test(page):
    held = {"console", "sh", "yaml", "pycon", "typed"}
    assert [block for block in blocks(page.read_text("utf-8")) if held.isdisjoint(block.tags)] == []


@each(PAGES)
def test_the_links_lead_somewhere(page):
    assert broken_links(page.read_text("utf-8"), page) == []


@each(PAGES)
def test_the_paths_exist(page, project_paths):
    assert missing_paths(page.read_text("utf-8"), project_paths) == []


def test_the_readme_or_contributing_lists_every_page():
    listed = {ROOT / file for page in PAGES[:2] for file, _ in LINK.findall(page.read_text("utf-8"))}
    assert [page for page in PAGES[2:] if page not in listed] == []


def test_wrong_output_is_replaced_by_the_real_one(reader):
    page = "Try:\n\n```console\n$ tutor export sample -o game.md\n{}\n```\n"
    assert reader.follow(page.format("Done.")) == page.format("Wrote game.md.")


@pytest.mark.parametrize(
    ("tags", "body"),
    [
        ("sh", "tutor show sample --at 99"),
        ("yaml", "deal: {number: 24}\nmoves: [KH to F]"),
        ("yaml warned.yaml", "deal: {number: 24}\ntitle: {en: Aces, de: Asse}\nsummary: Untranslated"),
        ("pycon", ">>> 1 + 1\n3"),
    ],
)
def test_a_wrong_example_is_noticed(reader, tags, body):
    with pytest.raises(AssertionError):
        reader.follow(f"```{tags}\n{body}\n```\n")


def test_wrong_links_and_paths_are_noticed(project_paths):
    text = "[a](LICENSE) [b](gone.md) [c](#gone) `tests/` `gone/` `gone.py`\n```sh\npython tests/gone.py\n```"
    assert broken_links(text, PAGES[0]) == [("gone.md", ""), ("", "gone")]
    assert missing_paths(text, project_paths) == ["gone/", "gone.py", "tests/gone.py"]
