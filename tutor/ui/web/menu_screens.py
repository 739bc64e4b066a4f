"""The home screen and the record as JSON, for `assets/menu.js`. Each entry is a link."""

from collections.abc import Iterable
from itertools import groupby

from tutor.coach.puzzle import TOPICS
from tutor.play.menu import (
    CourseLesson,
    Entry,
    Exercises,
    GameUnderWay,
    LastLesson,
    Menu,
    OtherCourse,
    OwnRules,
    PastGame,
    RecordPage,
    suggested,
)
from tutor.present.menus import menu_row
from tutor.present.record import record_blocks
from tutor.record.preferences import preferences_in
from tutor.record.statistics import statistics_of
from tutor.text import Voice
from tutor.ui.as_json import Json
from tutor.ui.web.encoding import blocks_json
from tutor.ui.web.links import Link, form_values, link_text, link_to


def home_screen(menu: Menu, voice: Voice, within: Link) -> Json:
    """The home screen. `within` is the part of each link that names the course."""
    course = menu.course
    # In place of the questions about the rules, the page has a form.
    entries: list[Entry] = [entry for entry in menu.entries() if not isinstance(entry, OwnRules)]
    title, summary = (text.get(*voice.reading).strip() for text in (course.title, course.summary))
    done = [entry.progress.done for entry in entries if isinstance(entry, CourseLesson)]
    headings = {
        "going": {},
        "course": {
            "heading": title,
            "about": summary,
            "state": voice.say("player.course-done", done=sum(done), n=len(done)),
        },
        "others": {"heading": voice.say("web.other-courses")},
        "play": {"heading": voice.say("web.play")},
        "practice": {"heading": voice.say("web.improve")},
    }
    first = suggested(entries)
    groups = {name: [entry for entry in entries if _group_of(entry) == name] for name in headings}
    return {
        "kind": "home",
        "title": "Klondike Tutor",
        "groups": [
            {"name": name, **headings[name], "rows": _rows(group, menu, voice, within, first)}
            for name, group in groups.items()
            if group
        ],
        "topics": {topic: voice.say(f"topic.{topic}") for topic in TOPICS},
        "preferences": form_values(preferences_in(menu.record)),
    }


def record_screen(menu: Menu, voice: Voice, within: Link, page: RecordPage) -> Json:
    statistics = statistics_of(menu.record)
    listed = PastGame | GameUnderWay | RecordPage
    groups = groupby(menu.record_entries(statistics, page), lambda entry: isinstance(entry, listed))
    heading = "menu.under-way" if page.under_way else "record.past"
    return {
        "kind": "record",
        "title": voice.say("menu.record"),
        "blocks": blocks_json(record_blocks(statistics, voice)),
        "groups": [
            {
                "name": "past" if past else "advice",
                "heading": voice.say(heading if past else "web.improve"),
                "rows": _rows(group, menu, voice, within),
            }
            for past, group in groups
        ],
    }


def _group_of(entry: Entry) -> str:
    match entry:
        case GameUnderWay() | LastLesson():
            return "going"
        case RecordPage(under_way):
            return "going" if under_way else "practice"
        case CourseLesson():
            return "course"
        case OtherCourse():
            return "others"
    return "practice" if isinstance(entry, Exercises) else "play"


def _rows(
    entries: Iterable[Entry], menu: Menu, voice: Voice, within: Link, first: Entry | None = None
) -> list[Json]:
    def row(entry: Entry) -> Json:
        link = within | link_to(entry)
        words = menu_row(entry, menu.course, voice, "buttons")._asdict()
        shown = words | {"link": link_text(link), "suggested": entry == first}
        if isinstance(entry, CourseLesson):
            shown |= {"number": entry.number, "key": entry.progress.key, "done": entry.progress.done}
            if not (entry.fault or entry.name in menu.course.puzzles):
                shown["quiz"] = link_text(link | {"quiz": ""})
        if isinstance(entry, GameUnderWay):
            shown |= {"game": entry.game.address, "restarts": not entry.game.log.start.real}
        return shown

    return list(map(row, entries))
