"""What there is to choose at the start: going on, a game of the course, or a game of one's own."""

from contextlib import suppress
from typing import NamedTuple

from tutor.rules import LENIENT, USUAL, Rules
from tutor.script import Course, read_table_line
from tutor.study.activities.activity import Activity
from tutor.study.activities.lesson import Lesson
from tutor.study.activities.own_game import OwnGame
from tutor.study.activities.quiz import Quiz, begin_quiz
from tutor.study.cursor import Cursor
from tutor.study.real_table.entry import TableEntry
from tutor.study.real_table.following import RealGame
from tutor.study.requests import ChooseDeal
from tutor.study.session import Session
from tutor.study.store import OWN_GAME, REAL_TABLE, Bookmark, Store
from tutor.text import MessageError

_NO_FILE = (OWN_GAME, REAL_TABLE)


class Entry(NamedTuple):
    key: str
    bookmark: Bookmark | None = None  # where the game stands, if it is under way
    number: int = 0  # in the course, from 1; 0 is an offer to go on
    done: bool = False
    rules: Rules | None = None  # for a new game of one's own


class Menu(NamedTuple):
    course: Course
    store: Store

    def entries(self) -> list[Entry]:
        """First the latest game under way, and those that no file holds."""
        keys, store = list(map(self.course.key, self.course.lessons)), self.store
        marks = {key: bookmark for key, bookmark in store.bookmarks.items() if bookmark.begun}
        there = [key for key in marks if key in (*keys, *_NO_FILE) or store.has_game(key)]
        going = dict.fromkeys([*there[-1:], *(key for key in there if key in _NO_FILE)])
        return [
            *(Entry(key, marks[key]) for key in going),
            *(Entry(key, marks.get(key), n, key in store.done) for n, key in enumerate(keys, 1)),
            *(Entry(OWN_GAME, rules=rules) for rules in (LENIENT, USUAL)),
            Entry(REAL_TABLE),
        ]

    def open(self, entry: Entry, quiz: bool = False) -> Session:
        """Raises `GameError` or `MessageError`."""
        if entry.rules:
            return Session(OwnGame(ChooseDeal(entry.rules, True).run(), entry.rules, True), self.store)
        if entry.key == REAL_TABLE and not entry.bookmark:
            return self.ask_for_table()
        session = self.resume(entry.key)
        puzzle = session.activity.is_puzzle and not entry.bookmark
        if (quiz or puzzle) and isinstance(session.activity, Lesson):
            session.cursor.go(0)
            begin_quiz(session, "asked")
        return session

    def ask_for_table(self, rules: Rules = LENIENT, known: tuple[str, ...] = ()) -> Session:
        session = Session(TableEntry(rules, known), self.store)
        if REAL_TABLE in self.store.bookmarks:
            session.say("entry.kept")
        return session

    def resume(self, key: str) -> Session:
        """The game at its saved place, if it has one. Raises `GameError` or `MessageError`."""
        bookmark = self.store.bookmarks.get(key, Bookmark())
        activity = self._activity(key, bookmark)
        with suppress(MessageError):  # the file has changed since: go as far as the moves still fit
            activity.cursor.follow(bookmark.at, bookmark.moves)
        return Session(
            Quiz(activity, bookmark.quiz, bookmark.results) if bookmark.quiz else activity, self.store
        )

    def _activity(self, key: str, bookmark: Bookmark) -> Activity:
        if key == OWN_GAME:
            return OwnGame(bookmark.deal, Rules(bookmark.draw, bookmark.passes), bookmark.winnable_only)
        if key == REAL_TABLE:
            return RealGame(read_table_line(bookmark.table), bookmark.counted)
        name = self.course.named_by(key)
        return Lesson(Cursor(self.course.game(name) if name else self.store.read_game(key)), key, self.course)


def suggested(entries: list[Entry]) -> Entry:
    return next(entry for entry in entries if not entry.done)
