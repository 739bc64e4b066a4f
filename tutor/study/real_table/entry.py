"""Asking for the table in front of the player: the rules, and then pile by pile."""

from dataclasses import replace

from tutor.rules import COLUMNS, LENIENT, UNKNOWN, Card, Column, Rules, Table
from tutor.rules.layout import DEALT_STOCK, Pile
from tutor.script import Game, loads
from tutor.script.read.deals import parse_draw, parse_passes
from tutor.script.read.fields import whole_number
from tutor.study.activities.activity import Activity, Host
from tutor.study.cursor import Cursor
from tutor.study.real_table import piles
from tutor.study.real_table.following import RealGame
from tutor.study.unknown_cards import swapped
from tutor.text import PLAIN, Message, MessageError

_PILES: tuple[Pile, ...] = (*COLUMNS, "foundation", "waste", "stock")
_TOPICS = ("draw", "passes", "pass", *_PILES)


class TableEntry(Activity):
    """The cursor shows the piles given so far. An empty answer keeps a pile, so going back is cheap."""

    title = Message("entry.title")
    has_script = in_play = False

    def __init__(self, rules: Rules = LENIENT, known: tuple[str, ...] = ()) -> None:
        """`known` names the rules that need not be asked for."""
        super().__init__(Cursor(Game(Table((Column(),) * len(COLUMNS), (), rules=rules))))
        self._known = known
        self.topic = self._topics()[0]
        self._corrected: RealGame | None = None

    @classmethod
    def before(cls, game: RealGame) -> "TableEntry":
        """At the last pile of the table with which a game began."""
        entry, start = cls(), game.cursor.game.start
        entry._show(replace(start, stock=(), waste=tuple(card for card in start.waste if card.known)))
        entry.topic, entry._corrected = "waste", None if game.game.log.played else game
        return entry

    @classmethod
    def after(cls, answers: list[str], question: str) -> "TableEntry":
        """The entry whose `answers` and `topic` these were. Raises `MessageError`."""
        entry = cls()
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
    def asking(self) -> Message:
        topic = self.topic
        if isinstance(topic, int):
            return Message("entry.column-label", column=topic)
        piles_named = {"foundation": "table.foundations", "waste": "table.waste", "stock": "table.stock"}
        return Message(piles_named.get(topic, "entry.rules-label"))

    @property
    def pointed(self) -> Pile | None:
        return next((pile for pile in _PILES if pile == self.topic), None)

    def task(self) -> Message:
        question, kept = self._question()
        return Message("entry.question", question=question, kept=kept or Message("entry.empty"))

    def directions(self) -> list[Message]:
        greeting = [Message("entry.greeting")] * (self.topic == self._topics()[0])
        return greeting + [Message("entry.spelling")] * (self.topic == COLUMNS[0])

    def answer(self, text: str, host: Host) -> bool:
        if "|" in text or text.count(";") > 1:
            RealGame.pasted(loads(text)).take_over(host)
            return True
        if self.topic == "stock":
            self._finish(
                _number(text, 0, piles.left_over(self.here.table)) if text.strip("?") else None, host
            )
            return True
        self._show(self.with_answer(text) if text else self.here.table)
        self._check_talon()
        if later := [topic for topic in self._topics() if _TOPICS.index(topic) > _TOPICS.index(self.topic)]:
            self.topic = later[0]
        else:
            self._finish(None, host)
        return True

    def back(self) -> bool:
        earlier = [topic for topic in _TOPICS[: _TOPICS.index(self.topic)] if self._matters(topic)]
        self.topic = (earlier or [self.topic])[-1]
        self._show(self.here.table)
        return bool(earlier)

    def fix(self, old: Card, new: Card) -> None:
        self._show(piles.checked(swapped(self.here.table, old, new)))

    def _topics(self) -> list[str | int]:
        return [topic for topic in _TOPICS if topic not in self._known and self._matters(topic)]

    def _matters(self, topic: str | int) -> bool:
        """Drawing single cards without limit, every card comes round wherever it lies."""
        table = self.here.table
        if topic == "stock":
            return bool(table.waste and piles.left_over(table)) and table.rules != LENIENT
        return topic != "pass" or (table.rules.passes or 1) > 1

    def _question(self) -> tuple[Message, object]:
        """With the answer that stands."""
        table = self.here.table
        match self.topic:
            case int(number):
                column = table.column(number)
                code = "entry.column" if number > 1 else "entry.first-column"
                kept = [column.hidden] * bool(column.down) + list(column.up)
                return Message(code, column=number, n=min(number - 1, 2)), kept
            case "draw":
                return Message("entry.draw"), table.rules.draw
            case "passes":
                return Message("entry.passes"), table.rules.passes or Message("entry.unlimited")
            case "pass":
                return Message("entry.pass"), table.pass_number
            case "foundation":
                return Message("entry.foundations"), table.foundation_tops
            case "waste":
                return Message("entry.waste"), table.waste
        return Message("entry.stock", n=piles.left_over(table)), Message("entry.not-known")

    def with_answer(self, text: str) -> Table:
        table, rules = self.here.table, self.here.table.rules
        match self.topic:
            case int(number):
                return piles.with_column(table, number, text)
            case "draw":
                if not (draw := parse_draw(text)):
                    raise MessageError(Message("cli.draw-choice"))
                return replace(table, rules=rules._replace(draw=draw))
            case "passes":
                if (passes := 0 if piles.says_nothing(text) else parse_passes(text.lower())) is None:
                    raise MessageError(Message("cli.passes-choice"))
                return replace(
                    table, rules=rules._replace(passes=passes or None), pass_number=1, stock_seen=False
                )
            case "pass":
                number = _number(text, 1, rules.passes or 1)
                return replace(table, pass_number=number, stock_seen=number > 1)
            case "foundation":
                return piles.with_foundations(table, text)
        return piles.with_waste(table, text)

    def _check_talon(self) -> None:
        table = self.here.table
        if self.topic == "waste" and (talon := piles.left_over(table) + len(table.waste)) > DEALT_STOCK:
            raise MessageError(Message("entry.too-few", n=talon))

    def _finish(self, stock: int | None, host: Host) -> None:
        table = self.here.table
        rest = piles.left_over(table)
        counted = stock is not None or not (table.waste and rest)
        under = 0 if stock is None else rest - stock
        start = replace(table, stock=(UNKNOWN,) * (rest - under), waste=(UNKNOWN,) * under + table.waste)
        if self._corrected:
            self._corrected.correct(start, counted)
        (self._corrected or RealGame.at(start, counted)).take_over(host)
        if stock is not None:
            host.say("real.under-waste", n=under)
        elif rest and counted:
            host.say("real.all-in-stock", n=rest)

    def _show(self, table: Table) -> None:
        self.cursor = Cursor(Game(table))


def _number(text: str, least: int, most: int) -> int:
    number = whole_number(text)
    if number is None or not least <= number <= most:
        raise MessageError(Message("entry.number", least=least, most=most))
    return number
