"""Screens that are made beforehand, so that a lesson can be read while the engine loads, or without it."""

from tutor.record.database import Record
from tutor.record.lessons import keys_of
from tutor.script import Course
from tutor.study.actions.action import by_name
from tutor.study.activities.lesson import Lesson
from tutor.study.menu import Menu
from tutor.study.session import Session
from tutor.study.stops import Stop, all_stops
from tutor.text import Voice
from tutor.ui.as_json import Json
from tutor.ui.web.game_screen import ACTIONS, Unfinished, game_screen
from tutor.ui.web.links import link_text
from tutor.ui.web.menu_screens import home_screen
from tutor.ui.web.visit import languages_json

_READING = ("next", "back", "var", "return")


def home_preview(course: Course, voice: Voice) -> Json:
    return home_screen(Menu(course, Record()), voice, {}) | languages_json(voice) | {"link": "", "home": ""}


def lesson_preview(course: Course, name: str, voice: Voice) -> list[Json]:
    """The main line comes first. Each offer `leads` to another screen. A puzzle has only its question."""
    session = Menu(course, Record()).resume(Lesson.of_course(course, name))
    session.notes, main = [], session.cursor.main
    stops = main[:1] if session.activity.is_puzzle else list(dict.fromkeys([*main, *all_stops(main[0])]))
    places = {stop: place for place, stop in enumerate(stops)}

    def screen_at(stop: Stop) -> Json:
        session.cursor.jump(stop)
        screen = game_screen(session, voice, Unfinished()) | languages_json(voice)
        ticks = keys_of(course)[name] if session.activity.mastered else None
        led = (
            (offer, places.get(_led_to(session, stop, offer)))
            for offer in screen["offers"]
            if offer["action"] in _READING
        )
        offers = [offer | {"leads": place} for offer, place in led if place is not None]
        at = session.cursor.fork(stop)[0]
        link = link_text({"lesson": name, "at": str(at)})
        aside = not session.cursor.on_main(stop)
        return screen | {
            "offers": offers,
            "actions": _READING,
            "link": link,
            "share": link,
            "home": "",
            "aside": aside,
            "ticks": ticks,
        }

    return list(map(screen_at, stops))


def _led_to(session: Session, stop: Stop, offer: Json) -> Stop:
    run = by_name(ACTIONS, offer["action"]).run
    assert run
    session.cursor.jump(stop)
    run(session, offer["argument"])
    return session.here
