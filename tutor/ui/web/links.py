"""What stands after the `#` of the address. It chooses among what is offered, and never names a file."""

from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from tutor.coach.puzzles.puzzle import TOPICS
from tutor.rules import LENIENT, Rules, line_of
from tutor.rules.deals import canonical_number
from tutor.rules.notation import excerpt
from tutor.script import Course, loads
from tutor.script.read.deals import parse_draw, parse_passes
from tutor.script.read.fields import whole_number
from tutor.study.actions import navigation
from tutor.study.activities.own_game import OwnGame, UnscriptedGame
from tutor.study.activities.quiz import Quiz
from tutor.study.cursor import Cursor
from tutor.study.menu import DAILY, PRACTICE, RECORD, Entry, Menu
from tutor.study.practice.collection import Wish
from tutor.study.record import games
from tutor.study.session import Session
from tutor.study.store import OWN_GAME, REAL_TABLE, Bookmark
from tutor.text import Message, MessageError

Link = dict[str, str]


def read_link(text: str) -> Link:
    return dict(parse_qsl(text, keep_blank_values=True))


def link_text(link: Link) -> str:
    return "&".join(urlencode({name: value}, safe="/") if value else name for name, value in link.items())


def course_name(course: Course) -> str:
    return "tutor" if course.bundled else str(crc32(bytes(course.folder.resolve())))


def link_to(entry: Entry, course: Course) -> Link:
    if entry.course:
        return {"course": course_name(entry.course)}
    if entry.past:
        return {"past": entry.past.bookmark.started}
    if entry.rules:
        return _deal("random", entry.rules)
    if name := course.named_by(entry.key):
        return {"lesson": name}
    if entry.bookmark:
        return _start_of(entry.bookmark) or {"go-on": ""}
    plain: dict[str, Link] = {
        PRACTICE: {"practice": entry.habit or ""},
        DAILY: {"deal": "today"},
        RECORD: {"record": str(entry.skip or "")},
        REAL_TABLE: {"table": ""},
    }
    return plain.get(entry.key, {"course": "tutor", "lesson": entry.key})


def link_of(session: Session, course: Course) -> Link | None:
    """What leads back to it after a reload. None where the link that opened it does."""
    activity, base = session.activity, session.activity.base
    if isinstance(base, UnscriptedGame):
        kept = base.key is not None and not base.completed
        return _start_of(base.bookmark(Bookmark())) if kept else {"past": base.started}
    if name := base.key and course.named_by(base.key):
        at = session.cursor.fork(activity.place)[0]
        unsaved_quiz = isinstance(activity, Quiz) and not (at or activity.is_puzzle)
        return {"lesson": name, "at": str(at)} | ({"quiz": ""} if unsaved_quiz else {})
    return None if activity.in_play else {"table": ""}


def shared_link(session: Session) -> Link:
    """For someone else: the deal of one's own game, and else the table as it is now."""
    activity, table = session.activity, session.here.table
    return _deal(activity.deal, table.rules) if activity.deal else {"table": line_of(table)}


def opened(link: Link, menu: Menu) -> Session:
    """Raises `GameError` or `MessageError`."""
    match link:
        case {"lesson": name}:
            return _lesson(name, link, menu)
        case {"deal": deal}:
            return _own_game(deal, link, menu)
        case {"table": line}:
            return _table(line, menu)
        case {"practice": wanted}:
            return _practice(wanted, link, menu)
        case {"past": started} if game := games.started_at(menu.store.database, started):
            return menu.reopen(game)
        case {"go-on": _} if (latest := menu.entries()[0]).bookmark:
            return menu.open(latest)
    raise MessageError(Message("web.bad-link", link=excerpt(link_text(link))))


def _lesson(name: str, link: Link, menu: Menu) -> Session:
    if name not in menu.course.lessons:
        raise MessageError(Message("web.no-lesson", name=excerpt(name)))
    key = menu.course.key(name)
    session = menu.open(Entry(key, menu.store.bookmarks.get(key)), "quiz" in link)
    if whole_number(link.get("at", "")) not in (None, session.cursor.fork(session.here)[0]):
        navigation.go(session, link["at"])
    return session


def _own_game(deal: str, link: Link, menu: Menu) -> Session:
    draw, passes = _rules_in(link)
    rules = Rules(draw or LENIENT.draw, passes or None)
    if deal == "today":
        return menu.open(Entry(DAILY))
    if deal in ("", "random"):
        return menu.open(Entry(OWN_GAME, rules=rules))
    number = canonical_number(deal)
    return _under_way(OWN_GAME, _deal(number, rules), menu) or Session(OwnGame(number, rules), menu.store)


def _table(line: str, menu: Menu) -> Session:
    if not line:
        return menu.ask_for_table()
    return _under_way(REAL_TABLE, {"table": line}, menu) or menu.open_game(Cursor(loads(line)))


def _practice(wanted: str, link: Link, menu: Menu) -> Session:
    topic = next((topic for topic in TOPICS if topic == wanted), None)
    if wanted and not topic:
        raise MessageError(Message("practice.topic-choice", topics=TOPICS))
    wish = Wish(topic, *_rules_in(link))
    if not wish.rule_sets():
        raise MessageError(Message(f"practice.needs-{topic}"))
    return menu.practise(wish)


def _rules_in(link: Link) -> tuple[int | None, int | None]:
    """The draw and the passes, if it gives them. No passes at all are unlimited ones."""
    draw, passes = link.get("draw", ""), link.get("passes", "")
    if draw and parse_draw(draw) is None:
        raise MessageError(Message("cli.draw-choice"))
    if passes and parse_passes(passes) is None:
        raise MessageError(Message("cli.passes-choice"))
    return parse_draw(draw), parse_passes(passes)


def _under_way(key: str, start: Link, menu: Menu) -> Session | None:
    bookmark = menu.store.bookmarks.get(key)
    return menu.resume(key) if bookmark and _start_of(bookmark) == start else None


def _start_of(bookmark: Bookmark) -> Link | None:
    if bookmark.table:
        return {"table": bookmark.table}
    return _deal(bookmark.deal, Rules(bookmark.draw, bookmark.passes)) if bookmark.deal else None


def _deal(deal: str, rules: Rules) -> Link:
    return {"deal": deal, "draw": str(rules.draw)} | ({"passes": str(rules.passes)} if rules.passes else {})
