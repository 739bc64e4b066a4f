"""Choosing what a lesson says at each move: its sections, commentary and questions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.coach.advice import Hint, Reason, is_costly
from tutor.coach.forks import Fork, appeal
from tutor.coach.hints import advise, explain
from tutor.coach.outlook import Outlook, outlook, shows_new_card
from tutor.coach.reasons.drawbacks import drawback
from tutor.coach.reasons.kinds import ReasonKind, Trait
from tutor.coach.reasons.plays import empty_columns
from tutor.coach.reviews import mark_for
from tutor.rules import Move, Table, View
from tutor.text import Message

_SECTION_MOVES = 4  # the fewest in one
_FEW_HIDDEN = 6
_MOST_SENTENCES = 2
_WORTH_ASKING = 0.04  # the chance that the tempting move must cost


class Temptation(NamedTuple):
    """A tempting but worse move, which makes its table worth a question."""

    move: Move
    against: Reason
    mark: str | None
    chances: tuple[float, float]  # with the right move, and with this one
    as_good: list[Move]


class Narration(NamedTuple):
    """What a lesson says at one move."""

    section: Message | None
    sentences: list[Message]
    temptation: Temptation | None = None  # if the move answers a question


def narrate(tables: Sequence[Table], moves: Sequence[Move]) -> Iterator[Narration]:
    """Yield what to say at each move. `tables[n]` is the table before `moves[n]`."""
    narrator = _Narrator()
    for number, (table, move) in enumerate(zip(tables, moves, strict=False)):
        yield narrator.explain_plan(number, table, move)


class _Narrator:
    """Remembers what has been said, so that the lesson says each thing once."""

    def __init__(self) -> None:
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
        section = self._section(number, list(_stages(view, move)))
        hint = advise(ahead)
        if hint.lost or not hint.move or view.normal(hint.move) != view.normal(move):
            self._aim = None
            return Narration(section, [] if move.turns_stock else self._untold(explain(table, move)))
        temptation = self._temptation(ahead)
        sentences = self._sentences(hint, asked=bool(temptation))
        if shows_new_card(view, move):
            self._aim = None
        return Narration(section, sentences, temptation)

    def _is_new(self, thing: object) -> bool:
        new = thing not in self._said
        self._said.add(thing)
        return new

    def _section(self, number: int, stages: list[Message]) -> Message | None:
        if number - self._section_at < _SECTION_MOVES:
            return None
        section = next(filter(self._is_new, stages), None) if number else Message("lesson.opening")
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
        own = hint.steps[0].purpose if hint.steps and not hint.move.turns_stock else None
        if asked:
            reasons = list(hint.reasons)
            if self._aim == hint.aim:  # that aim has been told already
                reasons = [why for why in reasons if why.kind is not ReasonKind.LEADS_TO_TURN] or reasons
            self._aim = hint.aim
            point, *more = reasons
            self._untold([point])  # it is told in any case, but no later move should repeat it
            return [point.message, *self._untold(more)[:1]]
        if hint.aim and hint.aim == self._aim:
            return self._untold([own] if own else [])
        self._aim = hint.aim or self._aim
        later = [step.purpose for step in hint.steps[1:]]
        return self._untold([reason for reason in hint.reasons if reason == own or reason not in later])

    def _untold(self, reasons: Sequence[Reason]) -> list[Message]:
        """The first few of these reasons that are worth telling and are new. They now count as told."""
        told: list[Message] = []
        for reason in reasons:
            wanted = not reason.has(Trait.ROUTINE) and len(told) < _MOST_SENTENCES
            if wanted and self._is_new(reason.kind if reason.has(Trait.RULE) else reason.message):
                told.append(reason.message)
        return told

    def _temptation(self, ahead: Outlook) -> Temptation | None:
        """A move as obvious as the hint that costs a real chance, for a reason that can be seen."""
        view, best = ahead.view, ahead.chance or 0
        fork = Fork.at(view, ahead.plans[0])
        if not fork.calls_for_thought:
            return None
        least = min(appeal(view, fork.plan.moves[0]), 3)
        for move in fork.others:
            if appeal(view, move) < least:
                break  # the rest tempt even less
            against = drawback(fork.preview, move, costly=True)
            if against.has(Trait.VAGUE):
                continue
            chance = ahead.chance_by(move) or 0
            if best - chance >= _WORTH_ASKING and self._is_new(("asked", move.card or fork.plan.moves[-1])):
                fine = [m for m in fork.planned if m != move and not is_costly(best, ahead.chance_by(m) or 0)]
                if fine and fork.plan.moves[0].turns_stock:  # then the stock is no answer that teaches
                    return None
                return Temptation(move, against, mark_for(best, chance), (best, chance), fine)
        return None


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
