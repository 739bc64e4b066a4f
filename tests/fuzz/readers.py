"""A fuzzer for each of our readers. Each makes one input from a seed, and asserts what must always hold.

It returns whether the input was accepted, so that a fuzzer that only ever meets refusals is noticed.
"""

import io
import json
import random
import re
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path
from unittest.mock import patch

import yaml

import tutor
from tests import foreign
from tests.fuzz.mutation import NUMBERS, as_bytes, mutate
from tests.helpers import DEAL, NEARLY_WON, random_game, with_moves
from tutor.coach.checks import inspect
from tutor.play.cursor import Cursor
from tutor.play.menu import GameUnderWay, LastLesson, Menu
from tutor.present.commentary import Story, introduction, whole_line
from tutor.record.storage import RecordFile
from tutor.record.transfer import download
from tutor.rules import DECK, USUAL, deal_numbered, line_of
from tutor.script import Source, bundled_course, dumps, examine, read_game, read_table_line
from tutor.script.problems import has_errors
from tutor.script.syntax import parse
from tutor.text import MessageError, Voice
from tutor.ui.as_json import line_json
from tutor.ui.lines.menu import choose_game
from tutor.ui.lines.player import LinePlayer
from tutor.ui.lines.printer import Printer, excerpt_lines

RELEASED = Path(__file__).parent.parent / "released"
GAMES = [path.read_text("utf-8") for path in sorted(RELEASED.glob("*.yaml"))] + [
    with_moves("- draw?!: Why? # so\n- {move: AH up, say: 'a, b'}\n- say: |\n    a\n\n     b\n- 8D 3!", DEAL),
    with_moves("[QH up, QS up, KS up, KH up, KC up]", NEARLY_WON),
    json.dumps({"title": "Über 😀", "deal": {"number": 24}, "moves": [{"draw": "a"}, "draw"]}, indent=1),
]
NOTATION = "xx ?? -- B♠ D♦ Th to on auf up hoch F -> shows zeigt draw redeal wenden"
MOVE_WORDS = [*map(str, DECK), *NOTATION.split()]
KEYS = "move moves say shows mark ask accept expect variations deal number up stock waste pass empty true de"
MOVES = ["8♦ auf 9♣!", "AH to foundation shows 2H", "ziehen zeigt 6♥", "draw shows 2C xx 4C?!", "8d", "KS-3"]
VOICES = [Voice(lang, style) for lang in ("en", "de") for style in ("symbols", "ascii", "words")]
_STEERS_A_TERMINAL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def assert_readable(*texts):
    assert not any(map(_STEERS_A_TERMINAL.search, texts)), texts


def assert_placed(problems, source, voice):
    assert problems
    lines = re.split("\r\n|\r|\n", source.text) if source else []
    for problem in problems:
        _, _, line, column = problem.span
        if source:  # or else the bytes were no text
            assert 1 <= line <= len(lines), problem
            assert 1 <= column <= len(lines[line - 1]) + 1, problem
        assert len(problem.word(voice)) < 1000, problem
        assert_readable(problem.word(voice), *(excerpt_lines(source, problem.span) if source else ()))


def assert_sound(table):
    cards = list(table.cards())
    known = [card for card in cards if card.known]
    assert (len(cards), len(set(known))) == (52, len(known))


def reading(source):
    """All that reading a file comes to, with the places by which the editor changes it."""
    game, problems = examine(source)
    steps = game.main.walk() if game else ()
    return [str(problem) for problem in problems], [
        (step.after, step.mark, step.say, step.ask, step.claims, step.parsed.node.span) for step in steps
    ]


def game_files(rng, _):
    """Through `check` and `show --all`, and with and without libyaml."""
    data = as_bytes(rng, mutate(rng, rng.choice(GAMES), MOVE_WORDS + KEYS.split() * 3))
    voice = rng.choice(VOICES)
    try:
        source = Source.decode("game.yaml", data, rng.choice([None, "cp1252", "shift-jis"]))
    except tutor.GameError as error:
        assert_placed(error.problems, None, voice)
        return False
    assert Source.decode("game.yaml", source.encode()).text == source.text
    with patch.object(parse, "_LOADER", yaml.BaseLoader):
        slow = reading(source)
    quick = reading(source)
    assert quick == slow or not (quick[1] or slow[1]), source.text  # a syntax error may be told differently
    findings = inspect(source)
    if findings.problems or not findings.game:
        assert_placed(findings.problems, source, voice)
    if has_errors(findings.problems):
        return False
    for step in findings.game.main.walk():
        assert_sound(step.after)
    first = Cursor(findings.game).main[0]
    with _typing() as printed:
        printer = Printer(voice)
        for block in (introduction(findings.game, voice), *whole_line(first, voice)):
            (printer.show_story if isinstance(block, Story) else printer.show)(block)
    assert_readable(printed.getvalue())
    json.dumps(line_json(first, voice))
    return True


@cache
def tables():
    starts = [tutor.loads(text).start for text in GAMES] + [deal_numbered(n, USUAL) for n in (1, 2)]
    return [table for seed, start in enumerate(starts) for table in random_game(start, seed, 80)]


def moves(rng, _):
    """As `table.play` takes them, and as the prompt does."""
    table = rng.choice(tables())
    text = mutate(rng, rng.choice([*map(str, table.legal_moves()), rng.choice(MOVES)]), MOVE_WORDS)
    cursor = Cursor(tutor.Game(table))
    try:
        cursor.play(text, bare=rng.random() < 0.5)
    except tutor.IllegalMove as error:
        words = rng.choice(VOICES).word(error.message)
        assert_readable(words)
        assert len(words) < 300
        return False
    assert cursor.line[0] in table.legal_moves(), text
    assert cursor.table == table.play(str(cursor.line[0]), cursor.here.played.shows), text
    assert_sound(cursor.table)
    return True


def _pasted(rng, text):
    """The table that a text gives, or None for a refusal."""
    source = None
    try:
        table = read_game(source := Source.decode("deal.txt", as_bytes(rng, text))).start
    except tutor.GameError as error:
        assert_placed(error.problems, source, rng.choice(VOICES))
        return None
    assert_sound(table)
    assert tutor.loads(dumps(table)).start == table
    return table


def imported_deals(rng, _):
    words = [*MOVE_WORDS, "Talon:", "Foundations: H-0", "null", "[]", "{}", '""', "<>", "waste", "011", "8:"]
    write = rng.choice(foreign.FORMS)
    fresh = write is foreign.deck_string or rng.random() < 0.5
    table = _pasted(rng, mutate(rng, write(foreign.FRESH if fresh else foreign.UNDER_WAY), words))
    assert table is None or sorted(table.cards()) == list(DECK)
    return table is not None


def table_lines(rng, _):
    """As a file, and as the players' prompt takes them."""
    words = [*MOVE_WORDS, *["stock", "waste", "pass", "passes", "seen", "Talon", "empty"] * 4]
    text = mutate(rng, line_of(rng.choice(tables())), words)
    _pasted(rng, text)
    try:
        table = read_table_line(text)
    except tutor.GameError as error:
        assert_placed(error.problems, Source("", text), rng.choice(VOICES))
        return False
    assert_sound(table)
    assert read_table_line(line_of(table)).view() == table.view()
    return True


def _with_other_value(rng, value):
    if isinstance(value, dict | list) and value and rng.random() < 0.85:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        inner = value.pop(key) if isinstance(value, dict) else value[key]
        if isinstance(key, str) and rng.random() < 0.1:
            key = mutate(rng, key, ["/", "~", "..", "a" * 300])
        value[key] = _with_other_value(rng, inner)
        return value
    if isinstance(value, str) and rng.random() < 0.7:
        return mutate(rng, value, [*MOVE_WORDS, "name", "\ud800"])
    return rng.choice([None, True, 0, 1, 3, -1, 10**30, 0.5, float("nan"), "", "all", [], {}, [[]], *NUMBERS])


@contextmanager
def _typing(*lines):
    with patch("sys.stdin", io.StringIO("\n".join(lines) + "\n")), redirect_stdout(io.StringIO()) as out:
        yield out


def saved_progress(rng, folder):
    """The progress file, through the menu and the player, and the game file that the player then saves."""
    for old in folder.iterdir():
        old.unlink()
    text = (RELEASED / "progress.json").read_text("utf-8").replace("FOLDER", RELEASED.as_posix())
    if rng.random() < 0.3:
        data = as_bytes(rng, mutate(rng, text, MOVE_WORDS))
    else:
        data = json.dumps(_with_other_value(rng, json.loads(text))).encode()
    path = folder / "progress.json"
    path.write_bytes(data)
    menu = Menu(bundled_course(), RecordFile(folder))
    assert data in [file.read_bytes() for file in folder.iterdir()]
    if not path.exists():
        return False
    printer = Printer(rng.choice(VOICES))
    try:
        with _typing(rng.choice(["", "1", "2", "3"])):
            offered = [entry for entry in menu.entries() if isinstance(entry, GameUnderWay | LastLesson)]
            session = menu.open(rng.choice(offered)) if offered and rng.random() < 0.8 else None
            session = session or choose_game(menu, printer)
    except tutor.GameError as error:
        assert_readable(str(error))
        return False
    except MessageError as error:
        assert_readable(printer.voice.word(error.message))
        return False
    if session is None:
        return False
    _play_on_and_save(session, printer, folder / "saved.yaml")
    assert download(RecordFile(folder)) == download(menu.record)
    return True


def _play_on_and_save(session, printer, saved):
    with _typing(f"save {saved}") as printed:
        LinePlayer(session, printer).run()
    assert_readable(printed.getvalue())
    assert tutor.load(saved).table() == session.here.table


FUZZERS = {
    fuzzer.__name__: fuzzer for fuzzer in (game_files, moves, imported_deals, table_lines, saved_progress)
}


def try_seed(name, seed, folder):
    return FUZZERS[name](random.Random(seed), folder)
