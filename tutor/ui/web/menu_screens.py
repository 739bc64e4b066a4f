"""The home screen and the record as JSON, for `assets/menu.js`. Each entry is a link."""

from collections.abc import Iterable
from itertools import groupby

from tutor.coach.puzzles.puzzle import TOPICS
from tutor.study.menu import COURSE, PRACTICE, RECORD, Entry, Menu, suggested
from tutor.study.presenter.menus.record import record_blocks
from tutor.study.presenter.menus.rows import menu_row
from tutor.study.record.statistics import statistics_of
from tutor.text import Voice
from tutor.ui.as_json import Json
from tutor.ui.web.blocks import blocks_json
from tutor.ui.web.links import Link, link_text, link_to


def home_screen(menu: Menu, voice: Voice, within: Link) -> Json:
    """`within` is the part of each link that names the course."""
    course, entries = menu.course, menu.entries()
    title, summary = (text.get(*voice.reading).strip() for text in (course.title, course.summary))
    done = [entry.done for entry in entries if entry.number]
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
    }


def record_screen(menu: Menu, voice: Voice, within: Link, skip: int = 0) -> Json:
    statistics = statistics_of(menu.store.database)
    groups = groupby(menu.record_entries(statistics, skip), lambda entry: bool(entry.past or entry.skip))
    return {
        "kind": "record",
        "title": voice.say("menu.record"),
        "blocks": blocks_json(record_blocks(statistics, voice)),
        "groups": [
            {
                "name": "past" if past else "advice",
                "heading": voice.say("record.past" if past else "web.improve"),
                "rows": _rows(group, menu, voice, within),
            }
            for past, group in groups
        ],
    }


def _group_of(entry: Entry) -> str:
    if entry.number or entry.bookmark:
        return "course" if entry.number else "going"
    return {COURSE: "others", PRACTICE: "practice", RECORD: "practice"}.get(entry.key, "play")


def _rows(
    entries: Iterable[Entry], menu: Menu, voice: Voice, within: Link, first: Entry | None = None
) -> list[Json]:
    def row(entry: Entry) -> Json:
        link = within | link_to(entry, menu.course)
        can_quiz = entry.number and not entry.fault and link["lesson"] not in menu.course.puzzles
        return menu_row(entry, menu.course, voice, "buttons")._asdict() | {
            "link": link_text(link),
            "quiz": link_text(link | {"quiz": ""}) if can_quiz else None,
            "number": entry.number,
            "done": entry.done,
            "suggested": entry == first,
        }

    return list(map(row, entries))
