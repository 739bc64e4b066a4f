"""The course: what is done, what is under way, and a look at the chosen game's table."""

from collections.abc import Iterator

from rich.text import Text
from textual.containers import Horizontal
from textual.widget import Widget

from tutor.rules import LENIENT, deal_numbered
from tutor.script import GameError
from tutor.study.menu import COURSE, DAILY, PRACTICE, RECORD, Entry, Menu, suggested
from tutor.study.presenter.scene import bare_scene
from tutor.text import Message, MessageError
from tutor.ui.full.screens.choosing import ChoosingScreen
from tutor.ui.full.widgets.board import Board, Emblem, board_width, card_size
from tutor.ui.render.text import prose

_LIST_WIDTH = 58
_KEYS = {PRACTICE: "p", RECORD: "s", DAILY: "d"}


class HomeScreen(ChoosingScreen):
    def __init__(self, menu: Menu) -> None:
        entries = menu.entries()
        super().__init__(menu, entries, suggested(entries))
        self.shortcuts = {_KEYS[entry.key]: entry for entry in entries if entry.key in _KEYS}
        self.troubles += [
            Message("menu.course-fault", line=problem.span.line, why=problem.message)
            for problem in menu.course.problems[:3]
        ]
        self._board, self._emblem = Board(), Emblem()

    def body(self) -> Iterator[Widget]:
        yield Horizontal(self.side, self._board, self._emblem, id="body")

    def draw(self) -> None:
        voice, board, (width, height) = self.voice, self._board, self.app.size
        board.styles.width = preview = board_width(card_size(width - _LIST_WIDTH, height - 2))
        board.display = preview <= width - _LIST_WIDTH and self._preview()
        self._emblem.display = not board.display
        self._emblem.show(voice, self.tutor.look)
        self.draw_list(width - 4 - (preview if board.display else Emblem.WIDTH))
        done, due = [entry.done for entry in self.entries if entry.number], self.shortcuts["p"].due
        status = [voice.say("record.due-short", n=due)] * bool(due)
        status.append(voice.say("player.course-done", done=sum(done), n=len(done)))
        self.show_header(Text(), "   ".join(status))
        offers = [self.key("enter", "keys.open"), self.key("down up", "keys.choose")]
        offers += [self.key("z", "keys.as-quiz")] if self.chosen.number else []
        offers += [self.key(key, f"keys.{name.lstrip('?')}") for name, key in _KEYS.items()]
        offers.insert(-1, self.offer("language"))
        self.footer.offer([*offers, self.offer("theme")], [self.offer("quit")], voice)

    def _preview(self) -> bool:
        entry = self.chosen
        try:
            has_table = not entry.rules and entry.key not in (PRACTICE, RECORD, COURSE)
            activity = self.menu.open(entry).activity if has_table else None
        except (GameError, MessageError):
            return False
        table = (
            activity.here.table if activity and activity.in_play else deal_numbered(1, entry.rules or LENIENT)
        )
        self._board.show(bare_scene(table.view()), self.voice, self.tutor.look)
        return True

    def headings(self, index: int) -> list[Text]:
        entry, before = self.entries[index], self.entries[index - 1]
        starts_group = (entry.rules and not before.rules) or (entry.course and not before.course)
        gap = index and (entry.number == 1 or entry.key == PRACTICE or starts_group)
        course = prose(
            " ".join(self.menu.course.title.get(*self.voice.reading).split()), self.voice, "bold yellow"
        )
        return [Text(" ")] * bool(gap) + [course] * (entry.number == 1)

    def open(self, entry: Entry, quiz: bool = False) -> None:
        if entry.course:
            menu = self.menu.for_course(entry.course)
            self.tutor.home = lambda: HomeScreen(menu)
            self.tutor.go_home()
        elif entry.key == RECORD:
            from tutor.ui.full.screens.record import RecordScreen

            self.tutor.turn_to(RecordScreen(self.menu))
        else:
            super().open(entry, quiz)
