"""The commands for learning and playing: `play`, `practice`, `web`, `list` and `stats`."""

import os
import sys
import webbrowser
from contextlib import suppress
from dataclasses import replace
from threading import Thread
from typing import Annotated

import typer

from tutor.cli.game_argument import (
    Draw,
    Grade,
    Passes,
    Score,
    TakeBack,
    WholeRuns,
    Winnable,
    chosen_deal,
    chosen_number,
    course_in,
    given_rules,
    names_folder,
    open_cursor,
    play_all,
)
from tutor.cli.launch import Plain, ScreenReader, ThemeName, home_menu, run_player
from tutor.cli.options import AsJson, At, GameName, Pick, Then, describe
from tutor.cli.output import Output, WrongUsage
from tutor.cli.puzzle_options import AnyDraw, AnyPasses, TopicName, chosen_filter
from tutor.coach.puzzle import LESSONS
from tutor.play.activities.lesson import Lesson
from tutor.play.activities.own_game import OwnGame, deal_for
from tutor.play.daily import DAILY_RULES, day_named
from tutor.play.dealing import is_winnable
from tutor.play.events import said
from tutor.play.menu import SAMPLE, GameUnderWay, LastLesson, Menu, suggested
from tutor.play.session import Session
from tutor.present.blocks import lines, paragraph
from tutor.present.menus import course_list
from tutor.present.record import past_game_words, record_blocks
from tutor.record import games, lessons
from tutor.record.preferences import Preferences, preferences_in, remember
from tutor.record.statistics import statistics_of
from tutor.record.storage import RecordFile
from tutor.rules import LENIENT, GivenRules
from tutor.script import bundled_course
from tutor.text import Message, MessageError, Voice
from tutor.ui.as_json import course_json, statistics_json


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
    take_back: TakeBack = None,
    whole_runs: WholeRuns = None,
    pick: Pick = None,
    winnable: Winnable = False,
    difficulty: Grade = None,
    score: Score = None,
    resume: Annotated[bool, typer.Option("--resume", help=describe("player.opt-resume"))] = False,
    past: Annotated[int | None, typer.Option(metavar="N", help=describe("player.opt-past"))] = None,
    warn: Annotated[bool, typer.Option("--warn", help=describe("player.opt-warn"))] = False,
    plain: Plain = False,
    screen_reader: ScreenReader = False,
    theme: ThemeName = None,
) -> None:
    number = chosen_number(deal)
    daily, rules = day_named(deal or ""), given_rules(draw, passes, take_back, whole_runs)
    clashes = {
        "player.past-alone": past is not None and (game or at or quiz or quiz_all or resume or deal),
        "player.daily-rules": daily and rules.over(DAILY_RULES) != DAILY_RULES,
        "player.deal-alone": deal is not None and (game or at or quiz or quiz_all or resume),
        "player.needs-deal": deal is None and (winnable or score or (rules.stated and (resume or not game))),
        "player.grade-needs-random": difficulty and (deal is None or number),
        "player.resume-alone": resume and at is not None,
    }
    if clash := next((code for code, found in clashes.items() if found), None):
        raise WrongUsage(Message(clash))
    menu = home_menu()
    if names_folder(game):
        if at or then or rules.stated or quiz_all:
            raise WrongUsage(Message("player.folder-alone"))
        menu = menu.for_course(course_in(out, game))
        run_player(out, menu, menu.open(suggested(menu.entries()), quiz) if quiz or resume else None)
        return
    kept = preferences_in(menu.record)
    kept = replace(kept, scoring=score or kept.scoring)
    if daily:
        remember(menu.record, kept)
        session = menu.open_daily(daily)
    elif past is not None:
        session = _past(menu, past)
    elif deal is not None:
        how = replace(kept, difficulty=difficulty).with_stock_of(LENIENT).with_given(rules)
        session = _own_game(out, menu, number, how, winnable)
        if rules.stated or score or difficulty:
            remember(menu.record, replace(how, difficulty=difficulty or kept.difficulty))
    elif resume:
        session = _resumed(out, menu, game, pick)
    else:
        cursor = open_cursor(out, game or SAMPLE, at or 0, None, rules, pick)
        if (take_back, whole_runs) != (None, None):  # or else a remembered one would be added to the table
            remember(menu.record, kept.with_given(GivenRules(take_back=take_back, whole_runs=whole_runs)))
        session = menu.open_game(cursor)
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


def _own_game(out: Output, menu: Menu, number: str | None, how: Preferences, winnable: bool) -> Session:
    if number and winnable and not is_winnable(number, how.rules):
        raise MessageError(Message("player.not-winnable", deal=number))
    activity = OwnGame.dealt(number or chosen_deal(out, deal_for(menu.record, how, winnable)), how, winnable)
    earlier = games.under_way_from(menu.record, activity.game.log.start)
    return Session(activity, menu.record, said("player.another-under-way") if earlier else [])


def practice_command(
    out: Output,
    topic: TopicName = None,
    draw: AnyDraw = None,
    passes: AnyPasses = None,
    take_back: TakeBack = None,
    whole_runs: WholeRuns = None,
    plain: Plain = False,
    screen_reader: ScreenReader = False,
    theme: ThemeName = None,
) -> None:
    puzzle_filter, menu = chosen_filter(topic, given_rules(draw, passes, take_back, whole_runs)), home_menu()
    run_player(out, menu, menu.practise(puzzle_filter))


def web_command(
    out: Output,
    game: GameName = "",
    port: Annotated[int, typer.Option(metavar="N", help=describe("web.opt-port"))] = 0,
    no_open: Annotated[bool, typer.Option("--no-open", help=describe("web.opt-no-open"))] = False,
    pick: Pick = None,
) -> None:
    from tutor.ui.web import server
    from tutor.ui.web.links import GIVEN
    from tutor.ui.web.visit import Visit

    if port not in range(2**16):
        raise WrongUsage(Message("web.port-choice"), "--port")
    menu, given = home_menu(), None
    if names_folder(game):
        menu = menu.for_course(course_in(out, game))
    elif game:
        given = open_cursor(out, game, 0, pick=pick).game  # now, so that a fault shows in the terminal
    try:
        listener = server.listen(port)
    except OSError as error:
        raise MessageError(Message("web.no-port", port=port, why=os.strerror(error.errno or 0))) from None
    query = f"?lang={lang}" if (lang := out.given("lang")) else ""
    link = f"#{GIVEN}" if given else ""
    address = f"http://{server.HOST}:{listener.getsockname()[1]}/{query}{link}"
    print(address, flush=True)
    out.line(out.voice.say("web.serving"), error=True)
    if not no_open:  # a browser may not return until it is closed
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.web_server(lambda: Visit(menu, given)).run([listener])


def list_command(
    out: Output,
    folder: Annotated[str | None, typer.Argument(metavar="FOLDER", help=describe("cli.folder"))] = None,
    as_json: AsJson = False,
) -> None:
    course = bundled_course() if folder is None else course_in(out, folder)
    if as_json:
        out.json(course_json(course, out.voice))
    else:
        out.printer.show(*course_list(course, out.voice))
    for problem in [*course.problems, *filter(None, map(course.fault, course.lessons))]:
        out.line(problem.word(Voice(out.voice.lang)), error=True)


_GAMES_LISTED = 10


def stats_command(out: Output, as_json: AsJson = False) -> None:
    record, voice = RecordFile(), out.voice
    statistics, latest = statistics_of(record), games.latest(record, _GAMES_LISTED)[:_GAMES_LISTED]
    for trouble in record.take_troubles():
        out.line(voice.word(trouble), error=True)
    if as_json:
        out.json(statistics_json(statistics, latest))
        return
    out.printer.show(*record_blocks(statistics, voice))
    if latest:
        rows = (
            "{}. {}: {}\n   {}".format(n, *past_game_words(game, voice)) for n, game in enumerate(latest, 1)
        )
        out.printer.show(lines(paragraph(voice.say("record.past"), "strong"), *map(paragraph, rows)))
    advice = [voice.say("record.how-past")] if latest else []
    advice.append(voice.say("record.how-practice"))
    if habit := statistics.habit:
        advice.append(voice.say("record.how-habit", lesson=LESSONS[habit.topic], topic=habit.topic))
    out.printer.show(paragraph("\n".join(advice), "quiet"))
