"""The commands that write game files: `new`, `edit`, `annotate`, `find` and `schema`."""

import json
import os
import random
import sys
from typing import Annotated

import typer

from tutor.authoring import new_file
from tutor.cli.game_argument import (
    Draw,
    Grade,
    Passes,
    TakeBack,
    WholeRuns,
    Winnable,
    as_typed,
    chosen_deal,
    chosen_number,
    given_rules,
    open_cursor,
    require_game_file,
    source_of,
    tell_assumptions,
    under_rules,
)
from tutor.cli.launch import Plain, ScreenReader, ThemeName, run_editor
from tutor.cli.options import At, Force, GameName, Pick, describe
from tutor.cli.output import Output, WrongUsage
from tutor.cli.output_file import EngineOutput, require_free, write_game
from tutor.cli.puzzle_options import AnyDraw, AnyPasses, TopicName, chosen_filter, chosen_topic
from tutor.coach.puzzle import TOPICS
from tutor.play.dealing import ChooseDeal
from tutor.play.puzzles import bundled_puzzles, search
from tutor.present.scene import bare_scene
from tutor.rules import LENIENT, Table, deal_numbered
from tutor.script import PastedGame, bundled_course, load, read_game
from tutor.script.saving import GameFile
from tutor.script.schema import schema
from tutor.text import Message, MessageError, Voice
from tutor.ui.rich_text import draw_table


def new_command(
    out: Output,
    file: Annotated[str, typer.Argument(metavar="FILE", help=describe("author.new-file"))],
    deal: Annotated[
        str | None, typer.Option("--deal", metavar="N|random", help=describe("author.deal"))
    ] = None,
    other: Annotated[
        str | None, typer.Option("--from", metavar="OTHER", help=describe("author.from"))
    ] = None,
    up: Annotated[str | None, typer.Option("--up", metavar="CARDS", help=describe("author.up"))] = None,
    at: At = None,
    pick: Pick = None,
    draw: Draw = None,
    passes: Passes = None,
    take_back: TakeBack = None,
    whole_runs: WholeRuns = None,
    winnable: Winnable = False,
    difficulty: Grade = None,
    force: Force = False,
) -> None:
    if [deal, other, up].count(None) < 2:
        raise WrongUsage(Message("author.one-source"))
    if at is not None and other is None:
        raise WrongUsage(Message("author.at-needs-from"))
    if pick is not None and other is None:
        raise WrongUsage(Message("author.pick-needs-from"))
    if difficulty and (other is not None or up is not None or chosen_number(deal)):
        raise WrongUsage(Message("player.grade-needs-random"))
    require_free(file, force)
    game = None if other is None else read_game(source_of(out, other, pick))
    table = game.table(at or 0) if game else None if up is None else new_file.from_face_up(up)
    rules = given_rules(draw, passes, take_back, whole_runs).over(table.rules if table else LENIENT)
    # The rules that were assumed need no word: the new file states them.
    notes = [warning.message for warning in game.warnings] if isinstance(game, PastedGame) else []
    if table is None:
        if number := chosen_number(deal):
            notes.append(Message("foreign.numbering", deal=number))
        deal = number or chosen_deal(out, ChooseDeal(rules, winnable, difficulty))
        table = deal_numbered(deal)
    table = under_rules(table, rules)
    if winnable:
        new_file.require_win(table)
    text = new_file.first_text(file, table, deal, out.voice.lang)
    for note in notes:
        out.line(out.voice.word(note), error=file == "-")
    write_game(file, text, force)
    if file != "-":
        _announce(file, table, out)


def _announce(file: str, table: Table, out: Output) -> None:
    out.printer.show(draw_table(bare_scene(table.view()), out.voice))
    out.line(out.voice.say("author.started", file=file, argument=as_typed(file)))


def edit_command(
    out: Output,
    file: Annotated[str, typer.Argument(metavar="FILE", help=describe("editor.file"))],
    at: At = 0,
    plain: Plain = False,
    screen_reader: ScreenReader = False,
    theme: ThemeName = None,
) -> None:
    if not os.path.lexists(file):
        bundled = file in bundled_course().lessons
        raise MessageError(Message("editor.bundled" if bundled else "editor.no-file", file=file))
    game = require_game_file(load(file, encoding=out.encoding), file)
    run_editor(out, GameFile(game, file), at)


def annotate_command(
    out: Output,
    game: GameName,
    output: Annotated[str, typer.Option("-o", "--output", metavar="FILE", help=describe("author.output"))],
    topic: Annotated[
        str | None,
        typer.Option(
            "--topic",
            metavar="TOPIC",
            help=describe("author.opt-topic", topics=TOPICS),
            autocompletion=lambda: TOPICS,
        ),
    ] = None,
    moves: Annotated[
        int | None, typer.Option("--moves", metavar="N", min=1, help=describe("author.opt-moves"))
    ] = None,
    draw: Draw = None,
    passes: Passes = None,
    take_back: TakeBack = None,
    whole_runs: WholeRuns = None,
    pick: Pick = None,
    force: Force = False,
) -> None:
    opened = open_cursor(out, game, None, None, given_rules(draw, passes, take_back, whole_runs), pick).game
    tell_assumptions(out, opened)
    EngineOutput(out, opened, output, force).write_lesson(chosen_topic(topic), moves)


def find_command(
    out: Output,
    topic: TopicName = None,
    draw: AnyDraw = None,
    passes: AnyPasses = None,
    take_back: TakeBack = None,
    whole_runs: WholeRuns = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help=describe("practice.opt-seed"))] = None,
    output: Annotated[
        str, typer.Option("--output", "-o", metavar="FILE", help=describe("practice.opt-output"))
    ] = "-",
    force: Force = False,
) -> None:
    from tutor.play.exercises import from_puzzle

    puzzle_filter = chosen_filter(topic, given_rules(draw, passes, take_back, whole_runs))
    require_free(output, force)
    if not (puzzle := search(puzzle_filter, random.Random(seed))):
        if not (bundled := bundled_puzzles(puzzle_filter)):
            raise MessageError(Message("practice.none-found"))
        puzzle = random.Random(seed).choice(bundled).read()
        out.line(out.voice.say("practice.bundled-instead"), error=True)
    write_game(output, from_puzzle(puzzle).game, force)
    if output != "-":
        topic_name = Message(f"topic.{puzzle.topic}")
        out.line(out.voice.say("practice.wrote", file=output, topic=topic_name, argument=as_typed(output)))


def schema_command(out: Output) -> None:
    text = json.dumps(schema(Voice(out.voice.lang)), indent=2) + "\n"
    sys.stdout.buffer.write(text.encode())  # a file to be saved, so not in the terminal's encoding
