"""Choosing what a lesson says at each move: its sections, commentary and questions."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tutor.coach.advice import Consequence, Hint, Reason, SkippedHabit, is_costly
from tutor.coach.consequences import consequence, find_cause
from tutor.coach.forks import Fork, appeal
from tutor.coach.hints import advise, explain
from tutor.coach.outlook import Outlook, outlook, shows_new_card
from tutor.coach.puzzle import Topic
from tutor.coach.puzzle_search import topic_at_stake
from tutor.coach.reasons.kinds import ReasonKind, Trait
from tutor.coach.reasons.plays import empty_columns, fits, preview_plan
from tutor.rules import Card, Move, Table, View
from tutor.text import Message

_SECTION_MOVES = 4  # the fewest in one
_FEW_HIDDEN = 6
_MOST_SENTENCES = 2
_WORTH_ASKING = 0.04  # the chance that the tempting move must cost


class TurningPoint(NamedTuple):
    """A table at which a move that was played, or that tempts, leaves a card stuck."""

    number: int  # of the move
    topic: Topic | None
    chances: tuple[float, float]  # with the right move, and with this one
    consequence: Consequence
    as_good: list[Move]  # as the right one

    @property
    def move(self) -> Move:
        return self.consequence.line[0]

    @property
    def cost(self) -> float:
        return self.chances[0] - self.chances[1]


class Narration(NamedTuple):
    """What a lesson says at one move."""

    section: Message | None
    sentences: list[Message]
    question: TurningPoint | None = None  # if the move is the right one there
    mistake: TurningPoint | None = None  # if it is the wrong one


def narrate(tables: Sequence[Table], moves: Sequence[Move], topic: Topic | None = None) -> list[Narration]:
    """What to say at each move. `tables[n]` comes before `moves[n]`. It asks only on a `topic`."""
    narrator = _Narrator(topic)
    return [
        narrator.explain_plan(n, table, move)
        for n, (table, move) in enumerate(zip(tables, moves, strict=False))
    ]


def turning_points(narrations: Iterable[Narration]) -> list[TurningPoint]:
    return [point for each in narrations if (point := each.question or each.mistake)]


def theme_of(points: Iterable[TurningPoint]) -> Topic | None:
    """The topic on which the most chance is at stake."""
    stakes: dict[Topic, float] = {}
    for point in points:
        if point.topic:
            stakes[point.topic] = stakes.get(point.topic, 0) + point.cost
    return max(stakes, key=stakes.__getitem__, default=None)


class _Narrator:
    """Remembers what has been said, so that the lesson says each thing once."""

    def __init__(self, topic: Topic | None) -> None:
        self._topic = topic
        self._put_off: dict[Card, TurningPoint] = {}  # by the card whose move was wrong
        self._said: set[object] = set()
        self._section_at = -_SECTION_MOVES
        self._aim: Message | None = None  # of the plan under way, once that has been told

    def explain_plan(self, number: int, table: Table, move: Move) -> Narration:
        view = table.view()
        ahead = outlook(view)
        if ahead.plans and ahead.plans[0].aim == "win":
            if self._is_new("finish"):
                return Narration(Message("lesson.finish"), [Message("lesson.sure")])
            return Narration(None, [])
        section = self._section(number, view, move)
        hint = advise(ahead)
        if hint.lost or not hint.move or view.normal(hint.move) != view.normal(move):
            self._aim = None
            mistake = self._turning_point(number, ahead, move) if hint.move and not hint.lost else None
            return Narration(
                section, [] if move.turns_stock else self._untold(explain(table, move)), None, mistake
            )
        changed, question = self._what_changed(view, move), self._question(number, ahead)
        sentences = self._sentences(hint, asked=bool(question))
        if shows_new_card(view, move):
            self._aim = None
        return Narration(section, [*sentences, *changed], question)

    def _is_new(self, thing: object) -> bool:
        new = thing not in self._said
        self._said.add(thing)
        return new

    def _section(self, number: int, view: View, move: Move) -> Message | None:
        if number - self._section_at < _SECTION_MOVES:
            return None
        stages, opens = list(_stages(view, move)), not (number or view.turned_up or view.pass_number > 1)
        section = Message("lesson.opening") if opens else next(filter(self._is_new, stages), None)
        self._said.update(stages)  # a stage that another has hidden is not named later
        if section:
            self._section_at = number
        return section

    def _sentences(self, hint: Hint, asked: bool) -> list[Message]:
        """The commentary on a move that follows the hint.

        The whole plan is told where its first card moves. After that, each move has only its own purpose.
        """
        assert hint.move
        if hint.move.turns_stock and not asked:
            return self._untold([reason for reason in hint.reasons if reason.kind is ReasonKind.LOOK_THROUGH])
        purposes = [step.purpose for step in hint.steps if step.purpose]
        own = [why for why in purposes[:1] if hint.move.card in why.cards]
        if asked:
            # The question tells of the habit that is skipped.
            reasons = [why for why in hint.reasons if not isinstance(why, SkippedHabit)]
            if self._aim == hint.aim:  # that aim has been told already
                reasons = [why for why in reasons if why.kind is not ReasonKind.LEADS_TO_TURN] or reasons
            self._aim = hint.aim
            point, *more = reasons
            self._untold([point])  # it is told in any case, but no later move should repeat it
            return [point.message, *self._untold(more)[:1]]
        if hint.aim and hint.aim == self._aim:
            return self._untold(own)
        self._aim = hint.aim or self._aim
        return self._untold([why for why in hint.reasons if why in own or why not in purposes])

    def _untold(self, reasons: Sequence[Reason]) -> list[Message]:
        """The first few of these reasons that are worth telling and are new. They now count as told."""
        told: list[Message] = []
        for reason in reasons:
            wanted = not reason.has(Trait.ROUTINE) and len(told) < _MOST_SENTENCES
            if wanted and self._is_new(reason.kind if reason.has(Trait.RULE) else reason.message):
                told.append(reason.message)
        return told

    def _question(self, number: int, ahead: Outlook) -> TurningPoint | None:
        """A move as obvious as the hint that costs a real chance, for a reason that can be seen."""
        view, best = ahead.view, ahead.chance or 0
        fork = Fork.at(view, ahead.plans[0])
        if not fork.calls_for_thought:
            return None
        least = min(appeal(view, fork.plan.moves[0]), 3)
        for move in fork.others:
            # Drawing past the waste's card tempts a learner who does not see what it is for.
            if appeal(view, move) < least and not (
                move.turns_stock and fork.plan.moves[0].card in view.waste
            ):
                continue
            asked = "asked", move.card or fork.plan.moves[-1]
            if asked in self._said or not (point := self._turning_point(number, ahead, move)):
                continue
            fine = [m for m in fork.planned if m != move and not is_costly(best, ahead.chance_by(m) or 0)]
            if fine and fork.plan.moves[0].turns_stock:  # then the stock is no answer that teaches
                return None
            self._said.add(asked)
            self._put_off[move.card] = point
            return point._replace(as_good=fine)
        return None

    def _turning_point(self, number: int, ahead: Outlook, move: Move) -> TurningPoint | None:
        chances = ahead.chance or 0, ahead.chance_by(move) or 0
        best = preview_plan(ahead.view, ahead.plans[0].moves)
        if chances[0] - chances[1] < _WORTH_ASKING or not (cause := find_cause(best, move)):
            return None
        found = consequence(best, move, cause)
        topic = topic_at_stake(best, move, found.reasons[0])
        is_plain = found.reasons[1:] and self._topic in (None, topic)
        return TurningPoint(number + 1, topic, chances, found, []) if is_plain else None

    def _what_changed(self, view: View, move: Move) -> list[Message]:
        """Why a move is right now, if the lesson has called it wrong before."""
        point = self._put_off.get(move.card)
        if move.turns_stock or not point or point.move.kind != move.kind:
            return []
        del self._put_off[move.card]
        card, then = point.consequence.card, point.consequence.start
        if view.where(card).code != then.where(card).code and card not in view.waste + view.stock:
            change = "played" if card not in then.missing() or view.on_foundation(card) else "shown"
        elif view.column_of(card) != then.column_of(card):
            change = "played"
        elif fits(view.after(move), card):
            change = "has-place"
        else:
            change = "nothing-better"
        since = Message(f"lesson.changed-{change}", card=card)
        return [Message("lesson.right-now", move=point.move, n=point.number, card=card, since=since)]


def _stages(view: View, move: Move) -> Iterator[Message]:
    """The titles that a section starting here could have, the most fitting first."""
    if view.rules.passes and view.pass_number > 1:
        yield Message("lesson.last-pass" if view.last_pass else "lesson.pass", n=view.pass_number)
    if not view.hidden:
        yield Message("lesson.all-open")
    if view.hidden <= _FEW_HIDDEN:
        yield Message("lesson.last-hidden")
    if not view.rules.passes and view.stock_seen:
        yield Message("lesson.stock-known")
    if empty_columns(view) and view.hidden > _FEW_HIDDEN:
        yield Message("lesson.empty-column")
    if move.turns_stock and not (view.waste or view.stock_seen):
        yield Message("lesson.into-stock")
