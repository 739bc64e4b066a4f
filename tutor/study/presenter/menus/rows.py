"""An entry of a menu in words."""

from pathlib import PurePath
from typing import NamedTuple

from tutor.script import Course
from tutor.study.menu import DAILY, PRACTICE, RECORD, Entry
from tutor.study.presenter.controls import Controls, for_controls
from tutor.study.presenter.menus.record import past_game_words
from tutor.study.store import REAL_TABLE
from tutor.text import Message, Voice


class MenuRow(NamedTuple):
    title: str
    state: str = ""  # how far the game has got
    about: str = ""


def menu_row(entry: Entry, course: Course, voice: Voice, controls: Controls = "keys") -> MenuRow:
    if entry.key == REAL_TABLE and not entry.bookmark:
        return MenuRow(voice.say("entry.title"), about=voice.say(for_controls("entry.about", controls)))
    if entry.rules:
        kind = "lenient" if entry.rules.draw == 1 else "usual"
        return MenuRow(voice.say(f"player.own-{kind}"), about=voice.say(f"player.own-{kind}-about"))
    if entry.course and entry.score:
        title, summary = (
            text.get(*voice.reading).strip() for text in (entry.course.title, entry.course.summary)
        )
        return MenuRow(
            title, voice.say("player.course-done", done=entry.score.found, n=entry.score.asked), summary
        )
    if entry.fault:
        name = course.named_by(entry.key) or ""
        return MenuRow(name, voice.say("menu.faulty"), entry.fault.word(Voice(voice.lang)))
    if entry.past:
        return MenuRow(*past_game_words(entry.past, voice))
    if entry.habit:
        code, topic = "puzzles" if entry.key == PRACTICE else "lesson", Message(f"topic.{entry.habit}")
        return MenuRow(
            voice.say(f"record.habit-{code}", topic=topic), about=voice.say(f"maxim.{entry.habit}")
        )
    if entry.key in (PRACTICE, DAILY, RECORD):
        name = "older" if entry.skip else entry.key.lstrip("?")
        state = voice.say("record.due-short", n=entry.due) if entry.due else ""
        state = voice.say("record.won") if entry.done else state
        return MenuRow(voice.say(f"menu.{name}"), state, voice.say(f"menu.{name}-about"))
    return _game_row(entry, course, voice)


def _game_row(entry: Entry, course: Course, voice: Voice) -> MenuRow:
    name, bookmark = course.named_by(entry.key), entry.bookmark
    title, summary = (text.get(*voice.reading).strip() for text in course.blurb(name)) if name else ("", "")
    if not bookmark:
        score = entry.score and voice.say("player.score", found=entry.score.found, n=entry.score.asked)
        return MenuRow(title, score or "", summary)
    state = voice.say("player.at-move", n=bookmark.number)
    if entry.number:
        return MenuRow(title, state, summary)
    title = voice.say("entry.title") if entry.key == REAL_TABLE else title
    title = title or PurePath(entry.key).name or voice.say("player.deal", deal=bookmark.deal)
    return MenuRow(
        voice.say("player.go-on", title=title), state, voice.say("player.go-on-at", n=bookmark.number)
    )
