"""Practice: one exercise after another, those that are due first."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from tutor.record import attempts, schedule
from tutor.record.attempts import Attempt, AttemptKind, QuizMode
from tutor.record.database import Record, new_id
from tutor.record.schedule import Exercise
from tutor.script import Game, GameError, Passage, loads
from tutor.study.activities.activity import Activity, Host
from tutor.study.activities.questions import question_at
from tutor.study.activities.quiz import Quiz
from tutor.study.cursor import Cursor
from tutor.study.notes import Cue
from tutor.study.own_line import SideLine
from tutor.study.practice.collection import Wish, listed
from tutor.study.practice.supply import ChoosePuzzle
from tutor.text import Message, MessageError


class Practice:
    """One sitting's run of exercises. None comes twice, even if it was passed over."""

    def __init__(self, record: Record, wish: Wish, lesson_of: Callable[[Exercise], Game | None]) -> None:
        """`lesson_of` gives the lesson that a question came from, as it is now."""
        self.record, self.wish, self._lesson_of = record, wish, lesson_of
        self.served: set[str] = set()

    def resume(self, attempt: Attempt) -> Activity | None:
        """None if its exercise is not known any more. Raises `GameError`."""
        from tutor.study.practice.exercises import from_puzzle

        bundled = (from_puzzle(each.read()) for each in listed(Wish()) if each.name == attempt.name)
        exercise = self.record.get(Exercise, attempt.name) or next(bundled, None)
        return self._open(exercise, attempt.kind, attempt) if exercise else None

    def first(self) -> Activity:
        """Raises `MessageError` if there is none."""
        if due := self._due():
            return due
        if not (exercise := self._new_puzzle(may_search=False).run()):
            raise MessageError(Message("practice.none-found"))
        return self._open(exercise, "puzzle")

    def go_on(self, host: Host) -> None:
        def begin(exercise: Exercise | None) -> None:
            if exercise:
                host.begin(self._open(exercise, "puzzle"))
            else:
                host.say("player.cannot", "bad", why=Message("practice.none-found"))

        if due := self._due():
            host.begin(due)
        else:
            host.ask(self._new_puzzle(), begin, "practice.searching")

    def _due(self) -> Activity | None:
        for entry in schedule.due(self.record):
            wanted = entry.key not in self.served and self.wish.allows(entry.topic, entry.rules)
            if wanted and (kept := self.record.get(Exercise, entry.key)):
                with suppress(GameError):  # a damaged one is dropped, or it would stay due for ever
                    if exercise := self._up_to_date(kept):
                        return self._open(exercise, "repeat")
                schedule.drop(self.record, kept)
        return None

    def _up_to_date(self, kept: Exercise) -> Exercise | None:
        """A question as its teacher has it now. None if it has been withdrawn."""
        from tutor.study.practice.exercises import asked_now

        lesson = self._lesson_of(kept) if kept.kind == "question" else None
        if lesson is None:
            return kept
        if not (now := asked_now(kept, lesson)):
            return None
        now = replace(now, due=kept.due, card=kept.card, touched=self.record.tick())
        if now.key != kept.key:
            schedule.drop(self.record, kept)
        self.record.save(now)
        return now

    def _new_puzzle(self, may_search: bool = True) -> ChoosePuzzle:
        tried = attempts.puzzles_tried(self.record) | self.served
        return ChoosePuzzle(self.wish, tried, attempts.level(self.record), may_search)

    def _open(self, exercise: Exercise, kind: AttemptKind, attempt: Attempt | None = None) -> Activity:
        self.served.add(exercise.key)
        if kind == "puzzle" and all(each.name != exercise.key for each in listed(Wish())):
            self.record.save(exercise)  # not due, but a reload finds it there
        drill = Drill(exercise, self, kind)
        mode: QuizMode = "asked" if question_at(drill.here) else "all"
        difficulty = exercise.difficulty if kind == "puzzle" else 0
        return DrillQuiz(drill, attempt=attempt or Attempt(new_id(), kind, exercise.key, difficulty, mode))


class DrillQuiz(Quiz):
    """It is judged once: at the first miss, or else when its last question has been answered."""

    def scored(self) -> Attempt:
        attempt = self.attempt
        if attempt.asked or not (attempt.missed or self.all_answered):
            return attempt
        return replace(attempt, found=0 if attempt.missed else 1, asked=1)

    def standing(self) -> list[Message]:
        return self.under.standing()

    def farewell(self) -> list[Message]:
        attempt = self.scored()
        verdict = Message("player.solved" if attempt.found else "practice.comes-back")
        following = Message("practice.next", how=Cue("onward"))
        return [verdict, following] if attempt.asked else [following]

    @property
    def first_move(self) -> bool:
        return super().first_move and self.under.first_move

    @property
    def needs_stock(self) -> bool:
        table = self.here.table
        return bool(self.question and (table.waste[1:] or (table.stock and table.stock_seen)))

    def directions(self) -> list[Message]:
        return [] if self.completed else super().directions()


class Drill(Activity):
    """The game of one exercise, under its quiz."""

    is_puzzle = True

    def __init__(self, exercise: Exercise, practice: Practice, kind: AttemptKind) -> None:
        """Raises `GameError`."""
        super().__init__(Cursor(loads(exercise.game)))
        self.exercise, self.practice, self._kind = exercise, practice, kind
        self.own_line = SideLine(self.cursor, uncounted=True, goes_on=False)

    @property
    def completed(self) -> bool:
        return self.here is self.cursor.main[-1] or (self.here.table.won and not self.here.scripted)

    @property
    def has_sequel(self) -> bool:
        return True

    def onward(self, host: Host) -> None:
        self.practice.go_on(host)

    @property
    def first_move(self) -> bool:
        return len(self.practice.served) == 1

    def task(self) -> Message | Passage | None:
        return None

    def standing(self) -> list[Message]:
        """The number of moves would tell how long the answer is."""
        record = self.practice.record
        if self._kind == "puzzle":
            return [Message("practice.level", level=round(attempts.level(record)))]
        return [Message("record.due-short", n=schedule.count_due(record))]
