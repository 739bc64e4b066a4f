"""Asking for the table in front of the player: the rules, and then pile by pile."""

from dataclasses import replace

from tutor.play import card_entry
from tutor.play.activities.activity import Form
from tutor.play.activities.real_game import RealGame
from tutor.play.card_entry import swapped
from tutor.play.events import Events, Remember, said
from tutor.record.preferences import Preferences
from tutor.rules import COLUMNS, UNKNOWN, Card, Rules, Table
from tutor.rules.layout import DEALT_STOCK, Pile
from tutor.script import loads
from tutor.script.read.deals import parse_draw, parse_passes
from tutor.script.read.fields import whole_number
from tutor.text import PLAIN, Message, MessageError

_PILES: tuple[Pile, ...] = (*COLUMNS, "foundation", "waste", "stock")
_TOPICS = ("draw", "passes", "pass", *_PILES)


class TableEntry(Form):
    """Asking for a table, pile by pile."""

    def __init__(self, preferences: Preferences, known: tuple[str, ...] = ()) -> None:
        """`known` names the rules that need not be asked for. The house rules never are."""
        super().__init__(preferences.rules)
        self._preferences, self._known = preferences, known
        self.topic = self._topics()[0]
        self._corrected: RealGame | None = None

    @classmethod
    def before(cls, game: RealGame, preferences: Preferences) -> "TableEntry":
        """Go back to the questions about the table with which a game began, at the last one."""
        entry, start = cls(preferences), game.cursor.game.start
        entry._show(replace(start, stock=(), waste=tuple(card for card in start.waste if card.known)))
        entry.topic, entry._corrected = "waste", None if game.game.log.played else game
        return entry

    @classmethod
    def after(cls, answers: list[str], question: str, preferences: Preferences) -> "TableEntry":
        """Restore an entry from its `answers` and its present `topic`. Raises `MessageError`."""
        entry = cls(preferences)
        for entry.topic, answer in zip(_TOPICS[:-1], answers, strict=False):
            entry._show(entry.with_answer(answer))
        entry.topic = next((topic for topic in _TOPICS if str(topic) == question), _TOPICS[0])
        return entry

    @property
    def answers(self) -> list[str]:
        """What would have to be typed, question by question, to get this far."""
        table = self.here.table
        columns = (
            f"{column.hidden}/{PLAIN.word(column.up)}" if column.up else "-" for column in table.columns
        )
        others = (PLAIN.word(cards) or "-" for cards in (table.foundation_tops, table.waste))
        return [
            str(table.rules.draw),
            str(table.rules.passes or "-"),
            str(table.pass_number),
            *columns,
            *others,
        ]

    @property
    def pile(self) -> Pile | None:
        """The pile that is being asked for, if the question is about one."""
        return next((pile for pile in _PILES if pile == self.topic), None)

    @property
    def at_first_question(self) -> bool:
        return self.topic == self._topics()[0]

    def take_input(self, text: str) -> Events:
        if "|" in text or text.count(";") > 1:
            return RealGame.pasted(loads(text), self._preferences.with_rules(self.here.table.rules)).begin()
        if self.topic == "stock":
            return self._finish(
                _number(text, 0, card_entry.left_over(self.here.table)) if text.strip("?") else None
            )
        self._show(self.with_answer(text) if text else self.here.table)
        self._check_talon()
        later = [topic for topic in self._topics() if _TOPICS.index(topic) > _TOPICS.index(self.topic)]
        if not later:
            return self._finish(None)
        self.topic = later[0]
        return []

    def back(self) -> bool:
        earlier = [topic for topic in _TOPICS[: _TOPICS.index(self.topic)] if self._matters(topic)]
        self.topic = (earlier or [self.topic])[-1]
        self._show(self.here.table)
        return bool(earlier)

    def fix(self, old: Card, new: Card) -> None:
        self._show(card_entry.checked(swapped(self.here.table, old, new)))

    def change_rules(self, rules: Rules) -> None:
        self._show(replace(self.here.table, rules=rules))

    def _topics(self) -> list[str | int]:
        return [topic for topic in _TOPICS if topic not in self._known and self._matters(topic)]

    def _matters(self, topic: str | int) -> bool:
        """Whether a question is needed. With draw 1 and no pass limit, the stock's size does not matter."""
        table = self.here.table
        if topic == "stock":
            return bool(table.waste and card_entry.left_over(table)) and not table.rules.stock_is_open
        return topic != "pass" or (table.rules.passes or 1) > 1

    def with_answer(self, text: str) -> Table:
        table, rules = self.here.table, self.here.table.rules
        match self.topic:
            case int(number):
                return card_entry.with_column(table, number, text)
            case "draw":
                if not (draw := parse_draw(text)):
                    raise MessageError(Message("cli.draw-choice"))
                return replace(table, rules=rules._replace(draw=draw))
            case "passes":
                if (passes := 0 if card_entry.says_nothing(text) else parse_passes(text.lower())) is None:
                    raise MessageError(Message("cli.passes-choice"))
                return replace(
                    table, rules=rules._replace(passes=passes or None), pass_number=1, stock_seen=False
                )
            case "pass":
                number = _number(text, 1, rules.passes or 1)
                return replace(table, pass_number=number, stock_seen=number > 1)
            case "foundation":
                return card_entry.with_foundations(table, text)
        return card_entry.with_waste(table, text)

    def _check_talon(self) -> None:
        table = self.here.table
        if self.topic == "waste" and (talon := card_entry.left_over(table) + len(table.waste)) > DEALT_STOCK:
            raise MessageError(Message("entry.too-few", n=talon))

    def _finish(self, stock: int | None) -> Events:
        table = self.here.table
        rest = card_entry.left_over(table)
        counted = stock is not None or not (table.waste and rest)
        under = 0 if stock is None else rest - stock
        start = replace(table, stock=(UNKNOWN,) * (rest - under), waste=(UNKNOWN,) * under + table.waste)
        if self._corrected:
            self._corrected.correct(start, counted)
        game = self._corrected or RealGame.at(start, counted, self._preferences.scoring)
        events: Events = [Remember(self._preferences.with_rules(table.rules)), *game.begin()]
        if stock is not None:
            return events + said("real.under-waste", n=under)
        return events + said("real.all-in-stock", n=rest) if rest and counted else events


def _number(text: str, least: int, most: int) -> int:
    number = whole_number(text)
    if number is None or not least <= number <= most:
        raise MessageError(Message("entry.number", least=least, most=most))
    return number
