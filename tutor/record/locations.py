"""Where this device has the courses and the lesson files that were opened on it."""

import json
from contextlib import suppress
from typing import NamedTuple

from tutor.record.database import UNREADABLE, Record, Setting


class Location(NamedTuple):
    path: str
    encoding: str | None = None
    lessons: tuple[str, ...] = ()  # a course's keys when it was last opened, so that a list need not read it


def keep_course(record: Record, location: Location) -> None:
    record.keep_setting(*course_setting(location))


def keep_file(record: Record, lesson_key: str, location: Location) -> None:
    record.keep_setting(*file_setting(lesson_key, location))


def course_setting(location: Location) -> tuple[str, str]:
    return f"course {json.dumps(location.path)}", json.dumps(location)


def file_setting(lesson_key: str, location: Location) -> tuple[str, str]:
    return f"file {lesson_key}", json.dumps(location)


def courses(record: Record) -> list[Location]:
    settings = record.select(Setting, "WHERE key >= 'course ' AND key < 'course!' ORDER BY key")
    return list(filter(None, (_read(setting.value) for setting in settings)))


def file_of(record: Record, lesson_key: str) -> Location | None:
    return _read(record.setting(f"file {lesson_key}"))


def _read(value: str) -> Location | None:
    with suppress(*UNREADABLE):
        return Location(*json.loads(value))
    return None
