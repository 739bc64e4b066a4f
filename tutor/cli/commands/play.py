"""`tutor play`."""

import sys
from typing import Annotated

import typer

from tutor.cli.deal_options import Draw, Passes, Winnable, chosen_number, chosen_rules
from tutor.cli.game_argument import course_in, names_folder, open_cursor, play_all
from tutor.cli.launch import Plain, ScreenReader, ThemeName, home_menu, run_player
from tutor.cli.options import At, GameName, Pick, Then, describe
from tutor.cli.output import Output, WrongUsage
from tutor.record import games, lessons
from tutor.rules import LENIENT, Rules
from tutor.study.activities.lesson import Lesson
from tutor.study.activities.own_game import OwnGame
from tutor.study.menu import SAMPLE, GameUnderWay, LastLesson, Menu, suggested
from tutor.study.notes import said
from tutor.study.practice.daily import DAILY_RULES, day_named
from tutor.study.requests import ChooseDeal, is_winnable
from tutor.study.session import Session
from tutor.text import Message, MessageError


def play_command(
    out: Output,
    game: GameName = "",
    at: At = None,
    then: Then = None,
    quiz: Annotated[bool, typer.Option("--quiz", help=describe("player.opt-quiz"))] = False,
    quiz_all: Annotated[bool, typer.Option("--quiz-all", help=describe("player.opt-quiz-all"))] = False,
    deal: Annotated[
        str | None, typer.Option(metavar="N|random|today|DATE", help=describe("player.opt-deal"))
    ] = None,
    draw: Draw = None,
    passes: Passes = None,
    pick: Pick = None,
    winnable: Winnable = False,
    resume: Annotated[bool, typer.Option("--resume", help=describe("player.opt-resume"))] = False,
    past: Annotated[int | None, typer.Option(metavar="N", help=describe("player.opt-past"))] = None,
    warn: Annotated[bool, typer.Option("--warn", help=describe("player.opt-warn"))] = False,
    plain: Plain = False,
    screen_reader: ScreenReader = False,
    theme: ThemeName = None,
) -> None:
    number = chosen_number(deal)
    daily = day_named(deal or "")
    clashes = {
        "player.past-alone": past is not None and (game or at or quiz or quiz_all or resume or deal),
        "player.daily-rules": daily and chosen_rules(DAILY_RULES, draw, passes) != DAILY_RULES,
        "player.deal-alone": deal is not None and (game or at or quiz or quiz_all or resume),
        "player.needs-deal": deal is None and (winnable or ((draw or passes) and (resume or not game))),
        "player.resume-alone": resume and at is not None,
    }
    if clash := next((code for code, found in clashes.items() if found), None):
        raise WrongUsage(Message(clash))
    menu = home_menu()
    if names_folder(game):
        if at or then or draw or passes or quiz_all:
            raise WrongUsage(Message("player.folder-alone"))
        menu = menu.for_course(course_in(out, game))
        run_player(out, menu, menu.open(suggested(menu.entries()), quiz) if quiz or resume else None)
        return
    if daily:
        session = menu.open_daily(daily)
    elif past is not None:
        session = _past(menu, past)
    elif deal is not None:
        session = _own_game(menu, number, chosen_rules(LENIENT, draw, passes), winnable)
    elif resume:
        session = _resumed(out, menu, game, pick)
    else:
        game = game or SAMPLE
        session = menu.open_game(open_cursor(out, game, at or 0, None, draw, passes, pick))
    play_all(session.cursor, then)
    if warn:
        session.set_switches(session.switches._replace(warnings=True))
    lesson = session.activity
    if (quiz or quiz_all) and isinstance(lesson, Lesson) and not (resume and lesson.quiz):
        session.apply(lesson.begin_quiz("all" if quiz_all else "asked"))
    run_player(out, menu, session)


def _resumed(out: Output, menu: Menu, game: str, pick: int | None) -> Session:
    if game:
        activity = menu.activity_at(open_cursor(out, game, 0, pick=pick))
        return menu.resume(activity) if isinstance(activity, Lesson) else Session(activity, menu.record)
    played, read = games.under_way(menu.record, 1), lessons.last_read(menu.record)
    if read and read.place and not (played and (read.place.game or played[0].touched > read.touched)):
        return menu.open(LastLesson(read))
    if played:
        return menu.open(GameUnderWay(played[0]))
    raise MessageError(next(iter(menu.record.take_troubles()), Message("player.nothing-saved")))


def _past(menu: Menu, number: int) -> Session:
    found = games.latest(menu.record, number)[number - 1 :] if 0 < number < sys.maxsize else []
    if not found:
        raise MessageError(Message("player.no-such-past", n=number))
    return menu.open_played(found[0])


def _own_game(menu: Menu, number: str | None, rules: Rules, winnable: bool) -> Session:
    if number and winnable and not is_winnable(number, rules):
        raise MessageError(Message("player.not-winnable", deal=number))
    activity = OwnGame.dealt(number or ChooseDeal(rules, winnable).run(), rules, winnable)
    earlier = games.under_way_from(menu.record, activity.game.log.start)
    return Session(activity, menu.record, said("player.another-under-way") if earlier else [])
