"""The moves of a game with their sections, marks and variations."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.study.presenter.commentary import move_label
from tutor.study.session import Session
from tutor.study.stops import Stop
from tutor.text import Voice


class ListedStop(NamedTuple):
    stop: Stop
    depth: int = 0
    section: str = ""  # a heading, in place of the stop's move


class MoveRow(NamedTuple):
    text: str
    depth: int
    is_section: bool = False
    current: bool = False
    mark: str = ""
    remark: str = ""  # the mark in words


def listed_stops(session: Session, lang: str) -> list[ListedStop]:
    """In a quiz the list ends at the first open question that lies ahead."""
    activity, main, path = session.activity, session.cursor.main, session.here.path()
    own = [
        stop for stop in (*path, *(() if session.here.next else session.cursor.ahead())) if not stop.scripted
    ]
    behind = set(activity.place.path()[:-1])

    def line(first: Stop, depth: int) -> Iterator[ListedStop]:
        for stop in first.onwards():
            names = [(step, " ".join(step.section.get(lang).split())) for step in stop.steps if step.section]
            yield from (ListedStop(stop, depth, name) for step, name in names if step.move)
            if stop.played:
                yield ListedStop(stop, depth)
            for variation in stop.variations:
                yield from line(variation, depth + 1)
            yield from (ListedStop(stop, depth, name) for step, name in names if not step.move)
            if own and stop is (own[0].previous or main[0]):
                yield from (ListedStop(tried, depth + activity.has_script) for tried in own if tried.played)
            if stop not in behind and activity.asks_at(stop):
                on_show = path[path.index(stop) + 1 :] if stop is activity.place else ()
                yield from (ListedStop(seen, depth + 1) for seen in on_show if seen.scripted)
                return

    return list(line(main[0], 0))


def move_row(listed: ListedStop, session: Session, voice: Voice) -> MoveRow:
    """Apart from the list, so that a front end has only the rows in sight worded."""
    stop, depth, section = listed
    if section or not stop.played:
        return MoveRow(section, depth, is_section=True)
    mark = (session.debrief and session.debrief.mark_at(stop)) or stop.played.mark or ""
    label = " " * (stop.number < 10) + move_label(stop.played, voice, mark)
    return MoveRow(label, depth, False, stop is session.here, mark, mark and voice.say(f"table.{mark}"))
