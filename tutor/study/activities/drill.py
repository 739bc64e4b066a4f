"""Practice: one exercise after another, those that are due first."""

from tutor.script import GameError, Passage, loads
from tutor.study.activities.activity import Activity, Host
from tutor.study.activities.questions import Answers, question_at
from tutor.study.activities.quiz import Quiz
from tutor.study.cursor import Cursor
from tutor.study.notes import Cue
from tutor.study.practice.collection import Wish
from tutor.study.practice.supply import ChoosePuzzle
from tutor.study.record import attempts, schedule
from tutor.study.record.attempts import Attempt, AttemptKind, Score
from tutor.study.record.database import Database
from tutor.study.record.schedule import Exercise
from tutor.text import Message, MessageError


class Practice:
    """One sitting's run of exercises. None comes twice, even if it was passed over."""

    def __init__(self, database: Database, wish: Wish) -> None:
        self.database, self._wish = database, wish
        self.served: set[str] = set()

    def first(self) -> Activity:
        """Raises `MessageError` if there is none."""
        if due := self._due():
            return due
        if not (exercise := self._new_puzzle(may_search=False).run()):
            raise MessageError(Message("practice.none-found"))
        return self._open(exercise)

    def go_on(self, host: Host) -> None:
        def begin(exercise: Exercise | None) -> None:
            if exercise:
                host.begin(self._open(exercise))
            else:
                host.say("player.cannot", "bad", why=Message("practice.none-found"))

        if due := self._due():
            host.begin(due)
        else:
            host.ask(self._new_puzzle(), begin, "practice.searching")

    def _due(self) -> Activity | None:
        for entry in schedule.due(self.database):
            wanted = entry.name not in self.served and self._wish.allows(entry.topic, entry.rules)
            if wanted and (exercise := schedule.exercise_for(self.database, entry)):
                try:
                    return self._open(exercise)
                except GameError:  # it would stay due for ever
                    schedule.drop(self.database, entry.name)
        return None

    def _new_puzzle(self, may_search: bool = True) -> ChoosePuzzle:
        tried = attempts.puzzles_tried(self.database) | self.served
        return ChoosePuzzle(self._wish, tried, attempts.level(self.database), may_search)

    def _open(self, exercise: Exercise) -> Activity:
        self.served.add(exercise.name)
        drill = Drill(exercise, self)
        return _DrillQuiz(drill, "asked" if question_at(drill.here) else "all")


class _DrillQuiz(Quiz):
    """An exercise is solved or missed, so it has no score."""

    def standing(self) -> list[Message]:
        return self.under.standing()

    def farewell(self) -> list[Message]:
        return self.under.farewell()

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
    """It is judged once: at the first miss, or else when its last question has been answered."""

    is_puzzle = True

    def __init__(self, exercise: Exercise, practice: Practice) -> None:
        """Raises `GameError`."""
        super().__init__(Cursor(loads(exercise.game)))
        self._exercise, self._practice = exercise, practice
        self._is_new = bool(exercise.difficulty)
        self._solved: bool | None = None
        self._standing = self._read_standing()

    def keep_answers(self, database: Database, answers: Answers) -> None:
        if self._solved is not None or not (answers.missed or answers.all_given):
            return
        exercise, self._solved = self._exercise, not answers.missed
        kind: AttemptKind = "puzzle" if self._is_new else "repeat"
        score = Score(int(self._solved), 1)
        attempts.keep(database, Attempt(self.started, kind, exercise.name, exercise.difficulty, score, True))
        if answers.missed or not self._is_new:
            schedule.grade(database, exercise, self._solved)

    def _read_standing(self) -> Message:
        database = self._practice.database
        if self._is_new:
            return Message("practice.level", level=round(attempts.level(database)))
        return Message("record.due-short", n=schedule.count_due(database))

    @property
    def completed(self) -> bool:
        return self.here is self.cursor.main[-1]

    @property
    def has_sequel(self) -> bool:
        return True

    def onward(self, host: Host) -> None:
        self._practice.go_on(host)

    @property
    def first_move(self) -> bool:
        return len(self._practice.served) == 1

    def task(self) -> Message | Passage | None:
        return None

    def standing(self) -> list[Message]:
        """The number of moves would tell how long the answer is."""
        return [self._standing]

    def farewell(self) -> list[Message]:
        verdict = {True: ["player.solved"], False: ["practice.comes-back"], None: []}[self._solved]
        return [*map(Message, verdict), Message("practice.next", how=Cue("onward"))]
