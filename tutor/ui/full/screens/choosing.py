"""What the home screen and the record share: a list of entries, with words on the chosen one."""

from collections.abc import Iterator
from itertools import islice

from rich.style import Style
from rich.text import Text
from textual.containers import Vertical
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from tutor.record import games
from tutor.script import GameError
from tutor.study.actions.action import by_key
from tutor.study.actions.table import ACTIONS
from tutor.study.menu import CourseLesson, Entry, GameUnderWay, Menu, NewLesson, OtherCourse, RecordPage
from tutor.study.presenter.menus.record import given_up
from tutor.study.presenter.menus.rows import menu_row
from tutor.text import MessageError
from tutor.ui.full.screens.base import BaseScreen
from tutor.ui.full.widgets.bars import Offer
from tutor.ui.full.widgets.scroll import plain_scrollbar
from tutor.ui.render.text import prose

_OTHER_ROWS = 6  # the header, the footer, and the words on the chosen entry
_STEPS = {"up": -1, "k": -1, "down": 1, "j": 1, "pageup": -10, "pagedown": 10, "home": -1000, "end": 1000}


class ChoosingScreen(BaseScreen):
    def __init__(self, menu: Menu, entries: list[Entry], chosen: Entry) -> None:
        super().__init__()
        self.menu, self.entries, self.chosen = menu, entries, chosen
        self.shortcuts: dict[str, Entry] = {}  # by key
        self.troubles = menu.record.take_troubles()
        self._notes, self._about = Static(id="notes", classes="bad"), Static(id="about")
        self._list = OptionList(id="page", compact=True)
        self.pinned: list[Entry] = []  # the first entries, which stay in sight above the others
        self._top = Static(id="pinned")
        self.side = Vertical(self._top, self._notes, self._list, self._about, id="side")

    def headings(self, index: int) -> list[Text]:
        """The rows that stand above an entry."""
        raise NotImplementedError

    def anew(self) -> "ChoosingScreen":
        """This screen for the record as it is now."""
        raise NotImplementedError

    def game_keys(self) -> list[Offer]:
        if not isinstance(self.chosen, GameUnderWay):
            return []
        give_up = self.offer("give-up", "X")
        return [give_up] if self.chosen.game.log.start.real else [self.offer("restart", "R"), give_up]

    def on_mount(self) -> None:
        self._list.can_focus = False
        plain_scrollbar(self._list)

    def draw_list(self, width: int) -> None:
        voice, options = self.voice, list(self._options(width))
        tight = len(self.pinned) + len(options) + _OTHER_ROWS >= self.app.size.height
        self._list.set_options(options).set_class(tight, "tight")
        index = str(self.entries.index(self.chosen))
        self._list.highlighted = None if self.chosen in self.pinned else self._list.get_option_index(index)
        self._top.update(Text("\n").join(self._pinned_line(entry, width) for entry in self.pinned))
        self._top.display = bool(self.pinned)
        self._about.update(prose(menu_row(self.chosen, self.menu.course, voice).about, voice))
        self._notes.update(prose("\n".join(map(voice.word, self.troubles)), voice))
        self._notes.display = bool(self.troubles)

    def _options(self, width: int) -> Iterator[Option]:
        for index, entry in islice(enumerate(self.entries), len(self.pinned), None):
            yield from (Option(heading, disabled=True) for heading in self.headings(index))
            yield Option(self._line(entry, width), str(index))

    def _pinned_line(self, entry: Entry, width: int) -> Text:
        """A pinned entry's line, with its key. A click on it presses that key."""
        key = next(key for key, each in self.shortcuts.items() if each == entry)
        line = self._line(entry, width)
        line = Text.assemble(line[:2], (f"{key:>4}  ", "bold yellow"), line[2:-6], style="bold")
        line.stylize(
            Style(bgcolor=self.tutor.look.palette.bar if entry == self.chosen else None, meta={"key": key})
        )
        return line

    def _line(self, entry: Entry, width: int) -> Text:
        look = self.tutor.look
        title, state, _ = menu_row(entry, self.menu.course, self.voice)
        line = Text.assemble((look.either("▶ ", "> ") if entry == self.chosen else "  ", "yellow"))
        if isinstance(entry, CourseLesson):
            line.append(look.either("✓", "x") if entry.progress.done else " ", "bold green")
            line.append(f"{entry.number:>3}  ", look.palette.quiet)
        line.append_text(prose(title, self.voice))
        line.truncate(max(0, width - len(state) - 2), overflow="crop", pad=True)
        return line.append(f" {state}", look.palette.quiet)

    def press(self, key: str) -> None:
        if key in self.shortcuts:
            self.open(self.shortcuts[key])
        elif key in _STEPS:
            index = self.entries.index(self.chosen) + _STEPS[key]
            self.chosen = self.entries[max(0, min(index, len(self.entries) - 1))]
            self.draw()
        elif key in ("enter", "right", "space", "z"):
            self.open(self.chosen, quiz=key == "z")
        elif key == "X" and isinstance(self.chosen, GameUnderWay):
            games.give_up(self.menu.record, self.chosen.game)
            screen = self.anew()
            screen.troubles.append(given_up(self.chosen.game, self.voice))
            self.tutor.turn_to(screen)
        elif key == "R" and isinstance(self.chosen, GameUnderWay) and not self.chosen.game.log.start.real:
            self.open(GameUnderWay(games.restart(self.menu.record, self.chosen.game)))
        elif (action := by_key(ACTIONS, key)) and action.name in self.own:
            self.own[action.name]("")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.chosen = self.entries[int(event.option_id or 0)]
        self.app.simulate_key("enter")

    def open_page(self, page: OtherCourse | RecordPage) -> None:
        raise NotImplementedError

    def open(self, entry: Entry, quiz: bool = False) -> None:
        if isinstance(entry, OtherCourse | RecordPage):
            self.open_page(entry)
            return
        if isinstance(entry, NewLesson):
            self.tutor.exit(entry)
            return
        from tutor.ui.full.screens.game import GameScreen

        try:
            self.tutor.turn_to(GameScreen(self.menu.open(entry, quiz)))
        except (GameError, MessageError) as error:
            self.troubles = [error.problems[0].message if isinstance(error, GameError) else error.message]
            self.draw()
