"""What there is to choose outside a game: on the home screen, and in the record."""

import os
from contextlib import suppress
from typing import NamedTuple

from tutor.coach.puzzles.puzzle import LESSONS, Topic
from tutor.rules import LENIENT, UNKNOWN, USUAL, Rules
from tutor.script import Course, PastedGame, Problem, bundled_course, read_table_line
from tutor.study.activities.activity import Activity
from tutor.study.activities.lesson import Lesson
from tutor.study.activities.own_game import OwnGame, UnscriptedGame
from tutor.study.activities.quiz import Quiz, begin_quiz
from tutor.study.cursor import Cursor
from tutor.study.notes import Remark
from tutor.study.practice.collection import Wish
from tutor.study.practice.daily import DAILY_RULES, deal_of
from tutor.study.real_table.entry import TableEntry
from tutor.study.real_table.following import RealGame
from tutor.study.record import attempts, games, schedule
from tutor.study.record.attempts import Score
from tutor.study.record.database import today
from tutor.study.record.games import PastGame
from tutor.study.record.statistics import Statistics
from tutor.study.requests import ChooseDeal
from tutor.study.session import Session
from tutor.study.store import OWN_GAME, REAL_TABLE, Bookmark, Store
from tutor.text import MessageError

# Like REAL_TABLE, these are no file's path.
PRACTICE, DAILY, RECORD, PAST, COURSE = "?practice", "?daily", "?record", "?past", "?course"
GAMES_A_PAGE = 20

NO_FILE = (OWN_GAME, REAL_TABLE)


class Entry(NamedTuple):
    key: str
    bookmark: Bookmark | None = None  # where the game stands, if it is under way
    number: int = 0  # in the course, from 1; 0 is an offer to go on
    done: bool = False
    score: Score | None = None  # the best in the lesson's quiz, or the lessons done in another course
    fault: Problem | None = None  # that keeps the lesson from being opened
    rules: Rules | None = None  # for a new game of one's own
    due: int = 0  # exercises
    habit: Topic | None = None  # that this lesson or practice is offered for
    past: PastGame | None = None
    skip: int = 0  # the games that come before this page of the record
    course: Course | None = None  # another one


class Menu(NamedTuple):
    course: Course
    store: Store

    def entries(self) -> list[Entry]:
        """First the latest game under way, and those that no file holds."""
        keys, store = list(map(self.course.key, self.course.lessons)), self.store
        marks = {key: bookmark for key, bookmark in store.bookmarks.items() if bookmark.begun}
        there = [
            key for key in marks if key in (*keys, *NO_FILE) or (self.course.bundled and store.has_game(key))
        ]
        going = dict.fromkeys([*there[-1:], *(key for key in there if key in NO_FILE)])
        done, scores = store.done, attempts.best_scores(store.database)
        return [
            *(Entry(key, marks[key]) for key in going),
            *(
                Entry(key, marks.get(key), n, key in done, scores.get(key), self.course.fault(name))
                for n, (key, name) in enumerate(zip(keys, self.course.lessons, strict=True), 1)
            ),
            *(Entry(COURSE, course=course, score=_done_in(course, done)) for course in self.other_courses()),
            *(Entry(OWN_GAME, rules=rules) for rules in (LENIENT, USUAL)),
            Entry(REAL_TABLE),
            Entry(PRACTICE, due=schedule.count_due(store.database)),
            Entry(DAILY, done=games.won_since(store.database, today(), deal_of(today()))),
            Entry(RECORD),
        ]

    def for_course(self, course: Course) -> "Menu":
        """From now on that course is offered beside the others."""
        if not course.bundled:
            self.store.keep_course(os.path.realpath(course.folder))
        return Menu(course, self.store)

    def other_courses(self) -> list[Course]:
        own = os.path.realpath(self.course.folder)
        others = filter(
            None, (self.store.read_course(folder) for folder in self.store.courses if folder != own)
        )
        return [*([] if self.course.bundled else [bundled_course()]), *others]

    def record_entries(self, statistics: Statistics, skip: int = 0) -> list[Entry]:
        """What to do about the statistics, and one page of past games."""
        entries = [Entry(PRACTICE, due=statistics.due)]
        if habit := statistics.habit:
            entries += [Entry(key, habit=habit.topic) for key in (LESSONS[habit.topic], PRACTICE)]
        past = games.latest(self.store.database, GAMES_A_PAGE + 1, skip)
        entries += [Entry(PAST, past=game) for game in past[:GAMES_A_PAGE]]
        return entries + [Entry(RECORD, skip=skip + GAMES_A_PAGE)] * len(past[GAMES_A_PAGE:])

    def open(self, entry: Entry, quiz: bool = False) -> Session:
        """Any entry but the record and a course, which are menus. Raises `GameError` or `MessageError`."""
        if entry.rules:
            return Session(OwnGame(ChooseDeal(entry.rules, True).run(), entry.rules, True), self.store)
        if entry.past:
            return self.reopen(entry.past)
        if entry.key == PRACTICE:
            return self.practise(Wish(entry.habit))
        if entry.key == DAILY:
            return Session(OwnGame(deal_of(today()), DAILY_RULES, winnable_only=True), self.store)
        if entry.key == REAL_TABLE and not entry.bookmark:
            return self.ask_for_table()
        session = self.resume(entry.key)
        puzzle = session.activity.is_puzzle and not entry.bookmark
        if (quiz or puzzle) and isinstance(session.activity, Lesson):
            session.cursor.go(0)
            begin_quiz(session, "asked")
        return session

    def open_game(self, cursor: Cursor, key: str | None = None) -> Session:
        """A pasted table that leaves cards unknown is one in front of the player."""
        game = cursor.game
        if not isinstance(game, PastedGame):
            return Session(Lesson(cursor, key, self.course).as_meant(), self.store)
        real = UNKNOWN in game.start.cards()
        session = Session(RealGame.pasted(game) if real else Lesson(cursor), self.store)
        for assumption in game.assumptions:
            session.tell(Remark(assumption))
        return session

    def practise(self, wish: Wish) -> Session:
        from tutor.study.activities.drill import Practice

        return Session(Practice(self.store.database, wish).first(), self.store)

    def ask_for_table(self, rules: Rules = LENIENT, known: tuple[str, ...] = ()) -> Session:
        session = Session(TableEntry(rules, known), self.store)
        if REAL_TABLE in self.store.bookmarks:
            session.say("entry.kept")
        return session

    def resume(self, key: str) -> Session:
        """The game at its saved place, if it has one. Raises `GameError` or `MessageError`."""
        bookmark = self.store.bookmarks.get(key, Bookmark())
        activity: Activity = self._unscripted(key, bookmark) if key in NO_FILE else self._lesson(key)
        _follow(activity, bookmark)
        if bookmark.quiz:
            activity = Quiz(activity, bookmark.quiz, bookmark.results)
        activity.started = bookmark.started or activity.started
        return Session(activity, self.store)

    def reopen(self, game: PastGame) -> Session:
        """At its end. It does not take the place of the game under way."""
        place = game.bookmark
        activity = self._unscripted(REAL_TABLE if place.table else OWN_GAME, place)
        activity.started, activity.key = place.started, None if game.ended else activity.key
        _follow(activity, place)
        return Session(activity, self.store)

    def _unscripted(self, key: str, bookmark: Bookmark) -> UnscriptedGame:
        game = (
            RealGame(read_table_line(bookmark.table), bookmark.counted)
            if key == REAL_TABLE
            else OwnGame(bookmark.deal, Rules(bookmark.draw, bookmark.passes), bookmark.winnable_only)
        )
        game.hinted = bookmark.hinted
        return game

    def _lesson(self, key: str) -> Lesson:
        for course in [self.course] if self.course.named_by(key) else self.other_courses():
            if name := course.named_by(key):
                return Lesson(Cursor(course.game(name)), key, course)
        return Lesson(Cursor(self.store.read_game(key)), key)


def suggested(entries: list[Entry]) -> Entry:
    return next(entry for entry in entries if not (entry.done or entry.fault))


def _done_in(course: Course, done: list[str]) -> Score:
    return Score(sum(course.key(name) in done for name in course.lessons), len(course.lessons))


def _follow(activity: Activity, bookmark: Bookmark) -> None:
    with suppress(MessageError):  # the file has changed since: go as far as the moves still fit
        activity.cursor.follow(bookmark.at, bookmark.moves)
