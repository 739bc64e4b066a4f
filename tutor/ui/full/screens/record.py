"""The record: the statistics, beside what to do about them and the past games."""

from collections.abc import Iterator

from rich.text import Text
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Static

from tutor.study.menu import PRACTICE, RECORD, Entry, Menu
from tutor.study.presenter.menus.record import record_blocks
from tutor.study.record.statistics import statistics_of
from tutor.ui.full.screens.choosing import ChoosingScreen
from tutor.ui.full.widgets.scroll import Scroll
from tutor.ui.render.text import draw_blocks

_FIGURES_SHARE = 0.54  # of the width
_MARGINS = 4


class RecordScreen(ChoosingScreen):
    def __init__(self, menu: Menu, skip: int = 0) -> None:
        self._statistics = statistics_of(menu.store.database)
        entries = menu.record_entries(self._statistics, skip)
        super().__init__(menu, entries, next((e for e in entries if e.past and skip), entries[0]))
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
        offers = [self.key("enter", "keys.open"), *(self.key(key, labels[key]) for key in self.shortcuts)]
        offers += [self.offer("scroll", "space"), self.key("down up", "keys.choose"), self.offer("language")]
        self.footer.offer(offers, [self.key("escape", "keys.close")], voice)

    def headings(self, index: int) -> list[Text]:
        first_game = self.entries[index].past and not self.entries[index - 1].past
        return [Text(" "), Text.assemble((self.voice.say("record.past"), "bold yellow"))] * bool(first_game)

    def press(self, key: str) -> None:
        if key == "escape":
            self.tutor.go_home()
        elif key == "space" and self._figures.scroll_y < self._figures.max_scroll_y:
            self._figures.scroll_by("pagedown")
        elif key == "space":
            self._figures.scroll_home(animate=False)
        else:
            super().press(key)

    def open(self, entry: Entry, quiz: bool = False) -> None:
        if entry.key == RECORD:
            self.tutor.turn_to(RecordScreen(self.menu, entry.skip))
        else:
            super().open(entry, quiz)


def _key_for(entry: Entry) -> str:
    if entry.habit:
        return "u" if entry.key == PRACTICE else "e"
    return "p" if entry.key == PRACTICE else ""
