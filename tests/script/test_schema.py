import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

import tutor
from tutor.script import Source, bundled_course
from tutor.script.problems import Report
from tutor.script.schema import schema
from tutor.script.syntax.nodes import YamlList, YamlMap
from tutor.script.syntax.parse import parse
from tutor.text import LANGUAGES, Voice

RELEASED = Path(__file__).parents[1] / "released"
FILES = [*bundled_course().folder.glob("*.yaml"), *RELEASED.rglob("*.yaml")]
VALIDATOR = Draft7Validator(schema(Voice()))


def as_json(node):
    """Through our parser, since pinned files use YAML that only it forgives."""
    if isinstance(node, YamlMap):
        return {key.value: as_json(value) for key, value in node.pairs}
    if isinstance(node, YamlList):
        return list(map(as_json, node.children))
    return yaml.safe_load(node.value) if node.value.isalnum() and not node.style else node.value


def faults(text):
    tree = parse(Source("game", text), Report("game"))
    return [error.message for error in VALIDATOR.iter_errors(as_json(tree))]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_command_prints_a_schema(run, lang):
    Draft7Validator.check_schema(json.loads(run("schema", "--lang", lang).stdout))


@pytest.mark.parametrize(
    "path", [path for path in FILES if path.stem != "course"], ids=lambda path: path.name
)
def test_it_takes_every_bundled_and_pinned_game(path):
    assert faults(path.read_text("utf-8")) == []


@pytest.mark.parametrize(
    "text",
    [
        "title: No deal",
        "deal: {number: 24}\ntitel: x",
        "deal: {number: 24, stok: 3}",
        "deal: {number: 24}\nrules: {draw: 2}",
        "deal: {number: 24}\nrules: {passes: 0}",
        "deal: {number: 24}\nmoves: [{move: draw, sya: x}]",
        "deal: {number: 24}\nmoves: [{move: draw, mark: great}]",
        "deal: {number: 24}\nmoves: [{move: draw, say: {english: x}}]",
        "deal: {number: 24}\nmoves: [{move: draw, expect: {hidden: {8: 1}}}]",
        "deal: {number: 24}\nmoves: [{move: draw, variations: [[draw]]}]",
    ],
)
def test_it_refuses_what_the_reader_does(text):
    assert faults(text)
    with pytest.raises(tutor.GameError):
        tutor.loads(text)
