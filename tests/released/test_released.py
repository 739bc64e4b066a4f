"""What the manual shows must keep working, and stored data must keep opening. Nothing else is pinned here.

The data files may only be added to. In commands.json a command may give more keys than are listed. A value in
angle brackets stands for any value of that kind, since wording and the engine's estimates may change.
"""

import inspect
import json
from functools import reduce
from operator import attrgetter
from pathlib import Path

import pytest

import tutor
from tests.playing import resumed, ticks
from tutor.cli.launch import home_menu
from tutor.play.menu import GameUnderWay
from tutor.script.checksums import drafted_keys

HERE = Path(__file__).parent
COMMANDS = json.loads((HERE / "commands.json").read_text("utf-8"))
KINDS = {"text": (str,), "number": (int, float), "truth": (bool,), "null": (type(None),)}

# For each call in the manual: how many arguments it needs, and the defaults of the keywords that it shows.
CALLS = {
    "load": (1, {"pick": None, "encoding": None}),
    "loads": (1, {"pick": None}),
    "deal": (1, {"draw": 1, "passes": None}),
    "dumps": (1, {"moves": ()}),
    "hint": (1, {"lang": "en"}),
    "why": (2, {"lang": "en"}),
    "review": (1, {"lang": "en"}),
    "check": (1, {"lang": "en", "encoding": None}),
    "annotate": (1, {"lang": "en"}),
    "solve": (1, {"seconds": 10, "progress": None}),
    "Game.table": (1, {"at": None}),
    "Table.legal_moves": (1, {}),
    "Table.play": (2, {}),
}
CLASSES = "Card Comparison Game GameError Hint IllegalMove Judged Move Problem Review Solution Table"


@pytest.fixture(autouse=True)
def _here(monkeypatch):
    monkeypatch.chdir(HERE)


def assert_fits(value, pinned, place="the result"):
    match pinned:
        case {"<each>": item}:
            assert isinstance(value, list), place
            assert_fits(value, [item] * len(value), place)
        case {"<any order>": items}:
            assert sorted(value) == items, place
        case dict():
            assert not pinned.keys() - value.keys(), place
            for key, inner in pinned.items():
                assert_fits(value[key], inner, f"{place}.{key}")
        case list():
            assert (type(value), len(value)) == (list, len(pinned)), place
            for index, inner in enumerate(pinned):
                assert_fits(value[index], inner, f"{place}[{index}]")
        case str() if pinned.startswith(tuple(f"<{kind}" for kind in KINDS)):
            assert any(type(value) in KINDS[kind] for kind in pinned.strip("<>").split(" or ")), place
        case _:
            assert (type(value), value) == (type(pinned), pinned), place


@pytest.mark.parametrize("command", COMMANDS)
def test_each_commands_json(run, command):
    result, pinned = run(*command.split(), "--json"), COMMANDS[command]
    assert result.exit_code == (pinned.get("ok") is False)
    assert json.loads(result.stdout)
    assert_fits(json.loads(result.stdout), pinned)


def test_each_table_of_a_whole_game_has_its_commentary(run):
    tables = json.loads(run("show", "every-key.yaml", "--all", "--json").stdout)["all"]
    keys = {"move", "say", "section", "mark", "ask", "accept", "highlight", "variations"}
    assert len(tables) == 6
    assert all(keys <= table.keys() for table in tables)


def test_the_games_and_their_claims_pass_check(run):
    assert run("check", *HERE.glob("*.yaml")).exit_code == 0


def test_every_key_keeps_its_meaning():
    game = tutor.load("every-key.yaml")
    note, ace, two, eight, *_ = game.main.steps
    assert (game.title.get("de"), str(game.title), str(game.author)) == (
        "Jeder Schlüssel",
        "Every key",
        "Klondike Tutor",
    )
    assert game.summary.versions == (("de", "Ein Spiel, das jeden Schlüssel benutzt."),)
    assert (game.start.rules.draw, game.start.rules.passes) == (3, 3)
    assert (note.move, str(note.section)) == (None, "Der Anfang")
    assert str(note.say) == "Ein Absatz: mit Doppelpunkt, über zwei Zeilen.\n\nNoch einer."
    assert (ace.say.get("de"), str(two.say)) == ("Ein Ass geht hoch.", "Die Zwei folgt.")
    assert (str(eight.ask), str(*eight.accept)) == ("Welcher Zug befreit den König?", "3D to 1")
    assert [(str(step.move), step.number, step.mark) for step in game.main.walk() if step.mark] == [
        ("8D to 3", 3, "good"),
        ("draw", 3, "dubious"),
        ("3D to 1", 3, "mistake"),
        ("draw", 4, "blunder"),
    ]
    assert sum(len(step.claims) for step in game.main.walk()) == 13


@pytest.fixture
def _progress(data_folder):
    folder = json.dumps(f"{HERE.resolve() / '_'}")[1:-2]
    (data_folder / "progress.json").write_text(
        (HERE / "progress.json").read_text().replace("FOLDER/", folder)
    )


@pytest.mark.usefixtures("_progress")
def test_progress_keeps_what_is_done_and_scored():
    menu = home_menu()
    quiz = resumed(menu, "every-key.yaml").activity.quiz.attempt
    assert (ticks(menu), menu.record.setting("theme"), menu.record.take_troubles()) == (
        ["sample"],
        "light",
        [],
    )
    assert (quiz.mode, quiz.results) == ("asked", {"3. 8D to 3": "found"})


@pytest.mark.usefixtures("_progress")
def test_progress_leads_back_to_each_place(run, tmp_path):
    def saved(name, *arguments):
        run("play", *arguments, stdin=f"save {tmp_path / name}\n")
        return tutor.load(tmp_path / name)

    assert list(map(str, saved("latest", "--resume").moves)) == ["AH to F", "2H to F", "8D to 3"]
    named = saved("named", "face-up.yaml", "--resume").table()
    assert [str(named.column(number).up[-1]) for number in (1, 2, 6)] == ["3D", "KC", "5C"]


@pytest.mark.usefixtures("_progress")
def test_progress_leads_back_to_ones_own_game():
    menu = home_menu()
    (game,) = (entry for entry in menu.entries() if isinstance(entry, GameUnderWay))
    assert menu.open(game).here.table == tutor.load("saved-game.yaml").table()


def test_each_name_in_the_manual_is_public():
    assert {*CLASSES.split(), *(name.partition(".")[0] for name in CALLS)} <= set(tutor.__all__)


def test_the_type_of_what_a_call_gives_is_public():
    hint = tutor.hint(tutor.load("sample").table(at=10))
    problem = tutor.check("faulty.yml")[0]
    sample = tutor.solve(tutor.load("face-up.yaml").start, seconds=0.1).sample
    given = [hint.reasons[0], hint.alternatives[0], hint.steps[0], problem.span, problem.message, sample]
    assert {type(each) for each in given} <= {getattr(tutor, name) for name in tutor.__all__}


@pytest.mark.parametrize("name", CALLS)
def test_each_call_takes_the_arguments_in_the_manual(name):
    needed, keywords = CALLS[name]
    call = inspect.signature(attrgetter(name)(tutor)).bind(*range(needed))
    call.apply_defaults()
    assert keywords.items() <= call.arguments.items()


def test_the_python_api():
    table = tutor.load(HERE / "under-way.yaml").table(at=1)
    hint, solution = tutor.hint(table), tutor.solve(table, seconds=10)
    assert (type(hint), hint.status, hint.plan[0]) == (tutor.Hint, "move", hint.move)
    assert hint.move in table.legal_moves()
    assert all(hasattr(hint, field) for field in ("chance", "reasons", "alternatives", "card"))
    assert (solution.stopped, solution.sample) == (None, None)
    assert hint.lost is False
    assert (type(solution), solution.verdict, table.won) == (tutor.Solution, "winnable", False)
    assert reduce(tutor.Table.play, solution.moves, table).won
    with pytest.raises(tutor.IllegalMove):
        table.play("KC to F")
    with pytest.raises(tutor.GameError) as refused:
        tutor.load("faulty.yml")
    assert str(refused.value.problems[-1]).startswith("faulty.yml:6:5: ")


def test_the_commands_in_python():
    game = tutor.deal(24, draw=3, passes=3)
    assert (type(game), game.start) == (tutor.Game, tutor.loads(tutor.dumps(game)).start)
    played = tutor.loads(tutor.dumps(game, ["AC to F", tutor.Move("draw")]))
    weighed, review = tutor.why(game.start, "AC to F"), tutor.review(played)
    assert (type(weighed), type(review), weighed.as_good) == (tutor.Comparison, tutor.Review, True)
    assert all(hasattr(weighed, field) for field in ("move", "verdict", "chance", "reasons"))
    assert all(
        hasattr(review, field) for field in ("hindsight", "lost_at", "cause", "stopped", "text", "chance")
    )
    fields = ("n", "move", "mark", "better", "text", "chance", "decision", "luck", "credit")
    assert all(hasattr(review.moves[1], field) for field in fields)
    assert "Ass" in tutor.why(game.start, "AC to F", lang="de").reasons[0].text
    assert "Spiel" in tutor.review(played, lang="de").text
    assert "Ass" in tutor.hint(game.start, lang="de").reasons[0].text
    assert "ace" in tutor.hint(game.start).reasons[0].text
    assert type(review.moves[0]) is tutor.Judged
    assert tutor.check(played) == []


def test_a_problem_in_python():
    problem, german = tutor.check("faulty.yml")[-1], tutor.check("faulty.yml", lang="de")[-1]
    assert (type(problem), problem.file, problem.severity) == (tutor.Problem, "faulty.yml", "error")
    assert (problem.span.line, problem.span.column) == (6, 5)
    assert str(problem).endswith(str(problem.message))
    assert str(german) != str(problem)


def test_a_lesson_in_python():
    lesson = tutor.annotate(tutor.load("under-way.yaml"))
    assert (type(lesson), lesson.table().won, tutor.check(lesson)) == (tutor.Game, True, [])


def test_a_course_and_the_keys_for_pointing_and_drafts(run):
    assert [lesson["name"] for lesson in json.loads(run("list", "course", "--json").stdout)] == [
        "second",
        "first",
    ]
    assert run("check", "--strict", "course").exit_code == 0
    step = tutor.load("course/first.yaml").main.steps[0]
    assert list(map(str, step.highlight)) == ["9S", "column 6", "waste", "6S to 5", "8C to 9H"]
    assert list(drafted_keys(step)) == ["say"]
