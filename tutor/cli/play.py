"""`tutor play`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.deal_options import Draw, Passes, Winnable, chosen_number, chosen_rules
from tutor.cli.launch import Plain, ScreenReader, ThemeName, run_player
from tutor.cli.options import Ascii, At, GameName, Lang, Then, describe
from tutor.cli.output import Output
from tutor.text import Message, MessageError

if TYPE_CHECKING:
    from tutor.rules import Rules
    from tutor.study.session import Session

_DEFAULT_GAME = "sample"


def play(
    ctx: typer.Context,
    game: GameName = "",
    at: At = None,
    then: Then = None,
    quiz: Annotated[bool, typer.Option("--quiz", help=describe("player.opt-quiz"))] = False,
    quiz_all: Annotated[bool, typer.Option("--quiz-all", help=describe("player.opt-quiz-all"))] = False,
    deal: Annotated[str | None, typer.Option(metavar="N|random", help=describe("player.opt-deal"))] = None,
    draw: Draw = None,
    passes: Passes = None,
    winnable: Winnable = False,
    resume: Annotated[bool, typer.Option("--resume", help=describe("player.opt-resume"))] = False,
    plain: Plain = False,
    screen_reader: ScreenReader = False,
    theme: ThemeName = None,
    lang: Lang = None,
    ascii_only: Ascii = False,
) -> None:
    from tutor.cli.game_argument import play_all
    from tutor.rules import LENIENT
    from tutor.study.actions.playing import start_quiz
    from tutor.study.activities.questions import Quiz

    with Output.of(ctx) as out:
        clashes = {
            "player.deal-alone": deal is not None and (game or at or quiz or quiz_all or resume),
            "player.needs-deal": deal is None and (draw is not None or passes is not None or winnable),
            "player.resume-alone": resume and at is not None,
        }
        if clash := next((code for code, found in clashes.items() if found), None):
            raise typer.BadParameter(out.voice.say(clash))
        if deal is not None:
            rules = chosen_rules(LENIENT, draw, passes, out.voice)
            session = _own_game(chosen_number(deal, out.voice), rules, winnable)
        else:
            session = _resumed(game) if resume else _scripted(game or _DEFAULT_GAME, at or 0)
        play_all(session.study, then)
        if (quiz or quiz_all) and not session.quiz:
            start_quiz(session, Quiz("all" if quiz_all else "asked"))
        run_player(ctx, out, session)


def _scripted(game: str, at: int) -> "Session":
    from tutor.cli.game_argument import open_cursor
    from tutor.disk.store import Progress
    from tutor.study.session import Session

    return Session(open_cursor(game, at), _saved_name(game), progress=Progress())


def _saved_name(game: str) -> str:
    """A file's full path or a bundled game's name. What came through a pipe cannot be opened again."""
    from tutor.script import bundled_course

    is_file = os.path.isfile(game)  # noqa: PTH113  (unlike Path.is_file, it never raises)
    return str(Path(game).resolve()) if is_file else game if game in bundled_course().lessons else ""


def _resumed(game: str) -> "Session":
    from tutor.disk.store import Progress
    from tutor.study.resuming import resume

    progress = Progress()
    if not (game or progress.places):
        raise MessageError(next(iter(progress.take_troubles()), Message("player.nothing-saved")))
    return resume(progress, (_saved_name(game) or game) if game else list(progress.places)[-1])


def _own_game(number: str | None, rules: "Rules", winnable: bool) -> "Session":
    from tutor.disk.store import Progress
    from tutor.study.actions.games import is_winnable
    from tutor.study.resuming import deal_new

    if number and winnable and not is_winnable(number, rules):
        raise MessageError(Message("player.not-winnable", deal=number))
    return deal_new(Progress(), rules, number or "", winnable)
