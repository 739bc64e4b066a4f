"""The entries of a menu in words, and a course's games as a list."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.play import menu
from tutor.present.blocks import Paragraph, lines, paragraph
from tutor.present.controls import Controls, for_controls
from tutor.present.record import game_facts, game_title, past_game_words, rules_name
from tutor.record.lessons import title_of
from tutor.record.preferences import Preferences
from tutor.rules import LENIENT, USUAL, Rules
from tutor.script import Course
from tutor.text import Message, Voice


class MenuRow(NamedTuple):
    title: str
    state: str = ""  # how far the game has got
    about: str = ""


def menu_row(entry: menu.Entry, course: Course, voice: Voice, controls: Controls = "keys") -> MenuRow:
    match entry:
        case menu.CourseLesson() | menu.LastLesson():
            return _lesson_row(entry, course, voice)
        case menu.GameUnderWay(game):
            title = voice.say("player.go-on", title=game_title(game, voice))
            return MenuRow(title, voice.say("player.at-move", n=len(game.log.moves)), game_facts(game, voice))
        case menu.PastGame(game):
            return MenuRow(*past_game_words(game, voice))
        case menu.NewGame(how):
            return _new_game_row(how, voice)
        case menu.NewTable():
            return MenuRow(voice.say("menu.table"), about=voice.say(for_controls("entry.about", controls)))
        case menu.OtherCourse(other, done):
            title, summary = (text.get(*voice.reading).strip() for text in (other.title, other.summary))
            return MenuRow(title, voice.say("player.course-done", done=done, n=len(other.lessons)), summary)
        case menu.HabitLesson(topic) | menu.Exercises(_, topic) if topic:
            code = "record.habit-lesson" if isinstance(entry, menu.HabitLesson) else "record.habit-puzzles"
            return MenuRow(
                voice.say(code, topic=Message(f"topic.{topic}")), about=voice.say(f"maxim.{topic}")
            )
    name, state = _name_and_state(entry)
    return MenuRow(voice.say(f"menu.{name}"), voice.word(state or ""), voice.say(f"menu.{name}-about"))


def _name_and_state(entry: menu.Entry) -> tuple[str, Message | None]:
    match entry:
        case menu.Exercises(due):
            return "practice", Message("record.due-short", n=due) if due else None
        case menu.SampleGame():
            return "sample", None
        case menu.NewLesson():
            return "write", None
        case menu.OwnRules():
            return "own-rules", None
        case menu.DailyDeal(won, game, difficulty):
            state = (
                Message("player.at-move", n=len(game.log.moves)) if game else won and Message("record.won")
            )
            return "daily", Message(
                "record.listed", facts=[Message(f"grade.{difficulty}"), *filter(None, [state])]
            )
        case menu.RecordPage(_, skip) if skip:
            return "older", None
        case menu.RecordPage(under_way) if under_way:
            return "under-way", Message("menu.games", n=under_way)
    return "record", None


def _new_game_row(how: Preferences, voice: Voice) -> MenuRow:
    stock = Rules(how.draw, how.passes)
    kind = {LENIENT: "lenient", USUAL: "usual"}.get(stock, "other")
    named = rules_name(stock) if how.passes else Message("record.rules-unlimited", draw=how.draw)
    grade = [Message(f"grade.{how.difficulty}")] if how.difficulty else []
    house = [Message(f"house.{rule}-about") for rule in how.rules.house]
    return MenuRow(
        voice.say(f"player.own-{kind}", rules=named),
        voice.word([*grade, *([Message("house.some")] if house else [])], "comma"),
        " ".join(map(voice.word, [Message(f"player.own-{kind}-about"), *house])),
    )


def _lesson_row(entry: menu.CourseLesson | menu.LastLesson, course: Course, voice: Voice) -> MenuRow:
    progress = entry.progress
    number = progress.place.number if progress.place else 0
    if isinstance(entry, menu.LastLesson):
        name = course.blurb(entry.name).title if entry.name else title_of(progress.key)
        title = voice.say("player.go-on", title=name.get(*voice.reading).strip())
        return MenuRow(title, voice.say("player.at-move", n=number), voice.say("player.go-on-at", n=number))
    if entry.fault:
        return MenuRow(entry.name, voice.say("menu.faulty"), entry.fault.word(Voice(voice.lang)))
    title, summary = (text.get(*voice.reading).strip() for text in course.blurb(entry.name))
    if progress.place:
        return MenuRow(title, voice.say("player.at-move", n=number), summary)
    state = voice.say("player.score", found=progress.found, n=progress.asked) if progress.score else ""
    return MenuRow(title, state, summary)


def course_list(course: Course, voice: Voice) -> Iterator[Paragraph]:
    if not course.bundled:
        title, summary = (text.get(*voice.reading).strip() for text in (course.title, course.summary))
        yield lines(paragraph(title, "section"), paragraph(summary))
    for name in course.lessons:
        if course.fault(name):
            yield paragraph(name, "strong") + paragraph(f"  ({voice.say('menu.faulty')})")
            continue
        game = course.game(name)
        about = f"  {game.title.get(*voice.reading)} ({voice.say('cli.moves', n=len(game.moves))})"
        yield paragraph(name, "strong") + paragraph(f"{about}\n{game.summary.get(*voice.reading)}".rstrip())
    code = "cli.list-footer" if course.bundled else "cli.folder-footer"
    yield paragraph(voice.say(code, folder=str(course.folder)), "quiet")
