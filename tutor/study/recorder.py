"""What a turn adds to the record, and bringing an activity back to a place that was kept."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.record import games, locations, schedule
from tutor.record.attempts import Attempt
from tutor.record.database import Item, Record, day_of
from tutor.record.games import Mistake, PlayedGame
from tutor.record.lessons import Place, Progress
from tutor.record.logs import Outcome, Start
from tutor.study.activities.activity import Activity
from tutor.study.activities.drill import Drill
from tutor.study.activities.lesson import Lesson
from tutor.study.activities.own_game import OwnGame, UnscriptedGame
from tutor.study.activities.quiz import Quiz
from tutor.study.activities.retry import Retry
from tutor.study.real_table.following import RealGame
from tutor.study.stops import Stop
from tutor.text import MessageError

if TYPE_CHECKING:
    from tutor.coach.reviews import Review


class Recorder:
    """Saves what has changed since its last turn. Merely opening a lesson saves no place in it."""

    def __init__(self, record: Record, activity: Activity) -> None:
        self.record = record
        self._progress = _progress_of(activity)
        self._attempt: Attempt | None = None

    def catch_up(self, activity: Activity) -> bool:
        """Take in what other windows have answered and played. Gives whether the moves have changed."""
        if isinstance(quiz := activity.lasting, Quiz) and (
            stored := self.record.get(Attempt, quiz.attempt.key)
        ):
            quiz.attempt = self._attempt = quiz.attempt.merged(stored)
        return bool(activity.own_line and activity.own_line.catch_up(self.record))

    def save(self, activity: Activity, outcome: Outcome | None, even_unplayed: bool = False) -> None:
        """`outcome` is what is known of the table in sight."""
        if activity.own_line:
            activity.own_line.save(self.record, outcome, even_unplayed)
        self.record.save(*self._answers(activity), *self._reading(activity))

    def save_review(self, activity: Activity, review: "Review", stops: list[Stop]) -> None:
        """Only a review of all its moves measures a game. `stops` are the reviewed ones, by move number."""
        from tutor.study.practice.exercises import from_mistake

        if not isinstance(activity, UnscriptedGame):
            return
        game, mistakes = activity.game, []
        for judged in review.marked:
            exercise = from_mistake(stops[judged.n - 1].table, judged, day_of(game.started))
            self.record.save(schedule.due_today(exercise))
            mistakes.append(Mistake(judged.n, exercise.topic, -(judged.decision or 0)))
        game = game.merged(replace(game, mistakes=mistakes))
        if stops[-1] is activity.cursor.end:
            game = replace(game, given_away=sum((each.cost for each in game.mistakes), 0.0))
        if game != activity.game:
            activity.own_line.keep(self.record, game)

    def _answers(self, activity: Activity) -> list[Item]:
        quiz, base, record = activity.lasting, activity.base, self.record
        if not isinstance(quiz, Quiz) or (attempt := quiz.scored()) == self._attempt:
            return []
        judged_now = attempt.asked and not quiz.attempt.asked
        missed, quiz.newly_missed = quiz.newly_missed, []
        quiz.attempt = self._attempt = replace(attempt, touched=record.tick())
        items: list[Item] = [quiz.attempt]
        if isinstance(base, Drill) and judged_now and (attempt.kind == "repeat" or not attempt.found):
            items.append(schedule.graded(record, base.exercise, solved=bool(attempt.found)))
        for question in missed if isinstance(base, Lesson) else ():
            from tutor.study.practice.exercises import from_question

            exercise = from_question(base.cursor.game, question, subject_of(base))
            items.append(schedule.graded(record, exercise, solved=False))
        return items

    def _reading(self, activity: Activity) -> list[Item]:
        lesson, before, progress = activity.base, self._progress, _progress_of(activity)
        self._progress = progress or before
        if not progress or progress == before or not (before and before.key == progress.key):
            return []
        if isinstance(lesson, Lesson) and lesson.location:
            locations.keep_file(self.record, lesson.key, lesson.location)
        return [replace(progress, touched=self.record.tick())]


def subject_of(activity: Activity) -> str:
    """The key of the game, the lesson or the attempt that it is about. Empty if it has none."""
    base, lasting = activity.base, activity.lasting
    if isinstance(base, UnscriptedGame):
        return base.game.key
    if isinstance(base, Lesson):
        return base.key
    return lasting.attempt.key if isinstance(lasting, Quiz) else ""


def place_of(activity: Activity) -> Place:
    """Of a retry, that is the place in its own copy of the game."""
    cursor, line, lasting = activity.cursor, activity.own_line, activity.lasting
    quiz = lasting.attempt.key if isinstance(lasting, Quiz) and not isinstance(activity, Retry) else ""
    if not (line and line.game):
        return Place(*cursor.trail(activity.place), quiz=quiz)
    at, then = cursor.trail(cursor.own_trail(cursor.end)[0])
    return Place(at, then, line.game.address, cursor.here.number if line.looking_back else None, quiz)


def return_to(place: Place, activity: Activity, record: Record) -> None:
    """For an activity with a script. If that has changed since, it goes as far as the moves still fit."""
    cursor, line = activity.cursor, activity.own_line
    with suppress(MessageError):
        cursor.follow(place.at, place.then)
    game = games.find(record, place.game) if place.game else None
    if line and game and game.log.start == Start.at(cursor.table):
        line.take_up(game, cursor.here)
        if place.look is not None:
            line.look_back(place.look)


def activity_for(game: PlayedGame) -> UnscriptedGame:
    """Raises `MessageError` or `GameError` if the game's start makes no sense."""
    return RealGame(game) if game.log.start.real else OwnGame(game)


def _progress_of(activity: Activity) -> Progress | None:
    lesson, quiz = activity.base, activity.lasting
    if not (isinstance(lesson, Lesson) and lesson.key) or isinstance(activity, Retry):
        return None
    place = place_of(activity)
    answered = isinstance(quiz, Quiz) and bool(quiz.results or quiz.attempt.missed)
    under_way = not activity.completed and bool(place.at or place.then or place.game or answered)
    progress = Progress(lesson.key, activity.mastered, place=place if under_way else None)
    if isinstance(quiz, Quiz) and quiz.all_answered:
        attempt = quiz.scored()
        return replace(progress, found=attempt.found, asked=attempt.asked)
    return progress
