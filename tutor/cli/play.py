"""`tutor play`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.launch import Plain, ScreenReader, ThemeName, run_player
from tutor.cli.options import Ascii, At, GameName, Lang, Then, describe
from tutor.cli.output import Output
from tutor.text import Message, MessageError, Voice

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
    draw: Annotated[int | None, typer.Option(metavar="1|3", help=describe("player.opt-draw"))] = None,
    passes: Annotated[str | None, typer.Option(metavar="N", help=describe("player.opt-passes"))] = None,
    winnable: Annotated[bool, typer.Option("--winnable", help=describe("player.opt-winnable"))] = False,
    resume: Annotated[bool, typer.Option("--resume", help=describe("player.opt-resume"))] = False,
    plain: Plain = False,
    screen_reader: ScreenReader = False,
    theme: ThemeName = None,
    lang: Lang = None,
    ascii_only: Ascii = False,
) -> None:
    from tutor.cli.game_argument import play_all
    from tutor.study.answering import start_quiz
    from tutor.study.quiz import Quiz

    with Output.of(ctx) as out:
        clashes = {
            "player.deal-alone": deal is not None and (game or at or quiz or quiz_all or resume),
            "player.needs-deal": deal is None and (draw is not None or passes is not None or winnable),
            "player.resume-alone": resume and at is not None,
        }
        if clash := next((code for code, found in clashes.items() if found), None):
            raise typer.BadParameter(out.voice.say(clash))
        if deal is not None:
            session = _own_game(deal, _rules(draw, passes, out.voice), winnable, out.voice)
        else:
            session = _resumed(game) if resume else _scripted(game or _DEFAULT_GAME, at or 0)
        play_all(session.study, then)
        if (quiz or quiz_all) and not session.quiz:
            start_quiz(session, Quiz("all" if quiz_all else "asked"))
        run_player(ctx, out, session)


def _scripted(game: str, at: int) -> "Session":
    from tutor.cli.game_argument import open_study
    from tutor.study.progress import Progress
    from tutor.study.session import Session

    return Session(open_study(game, at), _saved_name(game), progress=Progress())


def _saved_name(game: str) -> str:
    """A file's full path or a bundled game's name. What came through a pipe cannot be opened again."""
    from tutor.script import course

    return str(Path(game).resolve()) if Path(game).is_file() else game if game in course() else ""


def _resumed(game: str) -> "Session":
    from tutor.study.progress import Progress
    from tutor.study.resuming import resume

    progress = Progress()
    if not (game or progress.places):
        raise MessageError(next(iter(progress.take_troubles()), Message("player.nothing-saved")))
    return resume(progress, (_saved_name(game) or game) if game else list(progress.places)[-1])


def _rules(draw: int | None, passes: str | None, voice: Voice) -> "Rules":
    from tutor.rules import Rules
    from tutor.script.fields import whole_number

    if draw not in (None, 1, 3):
        raise typer.BadParameter(voice.say("player.draw-choice"), param_hint="--draw")
    if passes is None or passes.lower() in ("unlimited", "unbegrenzt"):
        return Rules(draw or 1)
    if not whole_number(passes):
        raise typer.BadParameter(voice.say("player.passes-choice"), param_hint="--passes")
    return Rules(draw or 1, whole_number(passes))


def _own_game(deal: str, rules: "Rules", winnable: bool, voice: Voice) -> "Session":
    from tutor.rules import deal_numbered
    from tutor.study.games import is_winnable
    from tutor.study.progress import Progress
    from tutor.study.resuming import deal_new

    if deal.lower() in ("random", "zufall"):
        return deal_new(Progress(), rules, winnable_only=winnable)
    try:
        deal_numbered(deal)
    except MessageError as error:
        raise typer.BadParameter(voice.word(error.message), param_hint="--deal") from None
    if winnable and not is_winnable(deal, rules):
        raise MessageError(Message("player.not-winnable", deal=deal))
    return deal_new(Progress(), rules, deal.lstrip("# ").strip().lower(), winnable)
