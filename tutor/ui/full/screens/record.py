"""The record: the statistics, beside what to do about them and the past games."""

from collections.abc import Iterator

from rich.text import Text
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Static

from tutor.record.statistics import statistics_of
from tutor.study.menu import (
    Entry,
    Exercises,
    GameUnderWay,
    HabitLesson,
    Menu,
    OtherCourse,
    PastGame,
    RecordPage,
)
from tutor.study.presenter.menus.record import record_blocks
from tutor.ui.full.screens.choosing import ChoosingScreen
from tutor.ui.full.widgets.scroll import Scroll
from tutor.ui.render.text import draw_blocks

_FIGURES_SHARE = 0.54  # of the width
_MARGINS = 4


class RecordScreen(ChoosingScreen):
    def __init__(self, menu: Menu, page: RecordPage) -> None:
        self._page, self._statistics = page, statistics_of(menu.record)
        entries = menu.record_entries(self._statistics, page)
        self._first_game = next(
            (entry for entry in entries if isinstance(entry, PastGame | GameUnderWay)), None
        )
        super().__init__(
            menu, entries, self._first_game if self._first_game and page != RecordPage() else entries[0]
        )
        self.shortcuts = {_key_for(entry): entry for entry in entries if _key_for(entry)}
        self._text = Static()
        self._figures = Scroll(self._text, id="figures")

    def body(self) -> Iterator[Widget]:
        yield Horizontal(self._figures, self.side, id="body")

    def draw(self) -> None:
        voice, width = self.voice, self.app.size.width
        self._figures.styles.width = figures = round(_FIGURES_SHARE * width)
        self._text.update(draw_blocks(record_blocks(self._statistics, voice), voice, figures - _MARGINS))
        self.draw_list(width - figures - _MARGINS)
        self.show_header(Text(voice.say("menu.record"), "bold"))
        labels = {"p": "keys.practice", "e": "keys.lesson", "u": "keys.puzzles"}
        offers = [self.key("enter", "keys.open"), *self.game_keys()]
        offers += [self.key(key, labels[key]) for key in self.shortcuts]
        offers += [self.offer("scroll", "space"), self.key("down up", "keys.choose"), self.offer("language")]
        self.footer.offer(offers, [self.key("escape", "keys.close")], voice)

    def headings(self, index: int) -> list[Text]:
        if self.entries[index] is not self._first_game:
            return []
        heading = self.voice.say("menu.under-way" if self._page.under_way else "record.past")
        return [Text(" "), Text.assemble((heading, "bold yellow"))]

    def press(self, key: str) -> None:
        if key == "escape":
            self.tutor.go_home()
        elif key == "space" and self._figures.scroll_y < self._figures.max_scroll_y:
            self._figures.scroll_by("pagedown")
        elif key == "space":
            self._figures.scroll_home(animate=False)
        else:
            super().press(key)

    def anew(self) -> ChoosingScreen:
        return RecordScreen(self.menu, self._page)

    def open_page(self, page: OtherCourse | RecordPage) -> None:
        assert isinstance(page, RecordPage)
        self.tutor.turn_to(RecordScreen(self.menu, page))


def _key_for(entry: Entry) -> str:
    if isinstance(entry, Exercises):
        return "u" if entry.topic else "p"
    return "e" if isinstance(entry, HabitLesson) else ""
