"""The course keeps what docs/course.md promises."""

import json
import re
from pathlib import Path

import pytest
import yaml

import tutor
from tutor.coach.reviews import review
from tutor.script import bundled_course
from tutor.script.syntax.nodes import scalars
from tutor.script.syntax.spelling import inline
from tutor.search import COMPILED

COURSE = bundled_course()
GAMES = {name: COURSE.game(name) for name in COURSE.lessons}
PAGE = Path(__file__).parents[2] / "docs" / "course.md"
SERIOUS = ("mistake", "blunder")

each_game = pytest.mark.parametrize("name", GAMES)


def test_every_file_is_in_the_course_once():
    assert sorted([*COURSE.lessons, "course"]) == sorted(path.stem for path in COURSE.folder.glob("*.yaml"))


def test_the_manual_lists_the_course_in_order():
    assert re.findall(r"^\| `([\w-]+)` \|", PAGE.read_text("utf-8"), re.MULTILINE) == list(GAMES)


def test_the_strict_check_passes(run):
    result = run("check", "--strict", COURSE.folder)
    assert result.exit_code == 0, result.stdout


@each_game
def test_every_text_is_in_both_languages(name):
    game = GAMES[name]
    texts = [text for step in game.main.walk() for text in (step.section, step.say, step.ask) if text]
    for text in (game.title, game.summary, *texts):
        assert {lang for lang, _ in text.versions} == {"en", "de"}, str(text)


@each_game
def test_the_summary_is_one_line(name):
    assert [text for _, text in GAMES[name].summary.versions if "\n" in text or len(text) > 110] == []


@each_game
def test_there_are_questions_variations_and_claims(name):
    steps = list(GAMES[name].main.walk())
    assert any(step.ask for step in steps)
    assert any(step.variations for step in steps)
    assert any(step.claims for step in steps)


@each_game
def test_every_card_is_named_so_that_a_learner_can_play_on(name):
    assert all(card.known for card in GAMES[name].start.cards())


@pytest.mark.skipif(not COMPILED, reason="the interpreted engine searches too little to judge a lesson")
@each_game
def test_the_review_finds_no_unmarked_mistake(name):
    game = GAMES[name]
    admitted = {step.number for step in game.main.steps if step.mark in ("dubious", *SERIOUS)}
    judged = review(game.start, game.moves).moves
    assert [(m.n, m.move, m.mark) for m in judged if m.mark in SERIOUS and m.n not in admitted] == []


def test_the_ending_follows_the_sample_and_starts_where_it_stops(sample):
    assert COURSE.after("sample") == "sample-ending"
    assert tutor.load("sample-ending").start == sample.table()


@pytest.mark.parametrize("name", [name for name in GAMES if name in (*COURSE.puzzles, "sample-ending")])
def test_the_main_line_wins(name):
    assert GAMES[name].table().won


@each_game
def test_any_reader_of_yaml_gets_the_same_game(name):
    def meaning(game):
        steps = [
            (step.move, step.mark, step.section, step.ask, step.say, [claim.value for claim in step.claims])
            for step in game.main.walk()
        ]
        return game.start, game.title, game.summary, steps

    text = GAMES[name].source.text
    assert meaning(tutor.loads(json.dumps(yaml.safe_load(text)))) == meaning(GAMES[name])
    # YAML 1.1 and 1.2 agree on these numbers and truth values, and on no others.
    plain = {node.value for node in scalars(GAMES[name].parsed.root) if not node.style}
    typed = {value for value in plain if re.fullmatch(r"[-+.\w]+", value) and inline(value) != value}
    assert {value for value in typed if not re.fullmatch("true|false|0|[1-9][0-9]*", value)} == set()
