"""The course: what is done, what is under way, and a look at the chosen game's table."""

from collections.abc import Iterator

from rich.text import Text
from textual.containers import Horizontal
from textual.widget import Widget

from tutor.rules import LENIENT, USUAL, deal_numbered
from tutor.script import GameError
from tutor.study.menu import (
    CourseLesson,
    DailyDeal,
    Entry,
    Exercises,
    GameUnderWay,
    LastLesson,
    Menu,
    NewGame,
    NewLesson,
    NewTable,
    OtherCourse,
    RecordPage,
    SampleGame,
    suggested,
)
from tutor.study.presenter.scene import bare_scene
from tutor.text import Message, MessageError
from tutor.ui.full.screens.choosing import ChoosingScreen
from tutor.ui.full.widgets.board import Board, Emblem, board_width, card_size
from tutor.ui.render.text import prose

_LIST_WIDTH = 58
_MAIN_USES: dict[str, Entry] = {
    "g": SampleGame(),
    "h": NewTable(),
    "w": NewLesson(),
    "n": NewGame(LENIENT),
    "N": NewGame(USUAL),
}
_LABELS = {"p": "keys.practice", "s": "keys.record", "d": "keys.daily"}


class HomeScreen(ChoosingScreen):
    def __init__(self, menu: Menu) -> None:
        entries, uses = menu.entries(), _MAIN_USES if menu.course.bundled else {}
        others = [entry for entry in entries if entry not in uses.values()]
        super().__init__(menu, [*uses.values(), *others], suggested(entries))
        self.pinned = list(uses.values())
        self._exercises = next(entry for entry in entries if isinstance(entry, Exercises))
        daily = next(entry for entry in entries if isinstance(entry, DailyDeal))
        self.shortcuts = uses | {"p": self._exercises, "s": RecordPage(), "d": daily}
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
        done = [entry.progress.done for entry in self.entries if isinstance(entry, CourseLesson)]
        due = self._exercises.due
        status = [voice.say("record.due-short", n=due)] if due else []
        status.append(voice.say("player.course-done", done=sum(done), n=len(done)))
        self.show_header(Text(), "   ".join(status))
        offers = [self.key("enter", "keys.open"), self.key("down up", "keys.choose")]
        offers += (
            [self.key("z", "keys.as-quiz")] if isinstance(self.chosen, CourseLesson) else self.game_keys()
        )
        offers += [self.key(key, label) for key, label in _LABELS.items()]
        offers.insert(-1, self.offer("language"))
        self.footer.offer([*offers, self.offer("theme")], [self.offer("quit")], voice)

    def _preview(self) -> bool:
        entry = self.chosen
        table = deal_numbered(1, entry.rules if isinstance(entry, NewGame) else LENIENT)
        if isinstance(entry, SampleGame | CourseLesson | LastLesson | GameUnderWay | DailyDeal):
            try:
                table = self.menu.open(entry).here.table
            except (GameError, MessageError):
                return False
        self._board.show(bare_scene(table.view()), self.voice, self.tutor.look)
        return True

    def headings(self, index: int) -> list[Text]:
        entry, before = self.entries[index], self.entries[index - 1]
        groups = CourseLesson | OtherCourse | NewGame | Exercises
        if not isinstance(entry, groups) or type(entry) is type(before):
            return []
        headings = [Text(" ")] if index > len(self.pinned) else []
        if isinstance(entry, CourseLesson):
            title = " ".join(self.menu.course.title.get(*self.voice.reading).split())
            headings.append(prose(title, self.voice, "bold yellow"))
        return headings

    def anew(self) -> ChoosingScreen:
        return HomeScreen(self.menu)

    def open_page(self, page: OtherCourse | RecordPage) -> None:
        if isinstance(page, OtherCourse):
            menu = self.menu.for_course(page.course)
            self.tutor.home = lambda: HomeScreen(menu)
            self.tutor.go_home()
        else:
            from tutor.ui.full.screens.record import RecordScreen

            self.tutor.turn_to(RecordScreen(self.menu, page))
