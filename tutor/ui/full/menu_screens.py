"""The home screen and the record. Each is a list of entries, with words on the chosen one."""

from collections.abc import Iterator
from itertools import islice

from rich.style import Style
from rich.text import Text
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from tutor.play.actions import ACTIONS, by_key
from tutor.play.menu import (
    CourseLesson,
    DailyDeal,
    Entry,
    Exercises,
    GameUnderWay,
    HabitLesson,
    LastLesson,
    Menu,
    NewGame,
    NewLesson,
    OtherCourse,
    OwnRules,
    PastGame,
    RecordPage,
    SampleGame,
    suggested,
)
from tutor.present.menus import menu_row
from tutor.present.record import given_up, record_blocks
from tutor.present.scene import bare_scene
from tutor.record import games
from tutor.record.statistics import statistics_of
from tutor.rules import LENIENT, deal_numbered
from tutor.script import GameError
from tutor.text import Message, MessageError
from tutor.ui.full.bars import Offer
from tutor.ui.full.board import Board, Emblem, board_width, card_size
from tutor.ui.full.panels import Scroll, plain_scrollbar
from tutor.ui.full.screen import BaseScreen
from tutor.ui.rich_text import draw_blocks, prose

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
        line = self._line(entry, width - 6)
        line = Text.assemble(line[:2], (f"{key:>4}  ", "bold yellow"), line[2:], style="bold")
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
        from tutor.ui.full.game_screen import GameScreen

        try:
            self.tutor.turn_to(GameScreen(self.menu.open(entry, quiz)))
        except (GameError, MessageError) as error:
            self.troubles = [error.problems[0].message if isinstance(error, GameError) else error.message]
            self.draw()


_LIST_WIDTH = 58
_LABELS = {"p": "keys.practice", "s": "keys.record", "d": "keys.daily"}


class HomeScreen(ChoosingScreen):
    def __init__(self, menu: Menu) -> None:
        entries = menu.entries()
        uses = menu.main_uses(entries)
        others = [entry for entry in entries if entry not in uses.values()]
        super().__init__(menu, [*uses.values(), *others], suggested(entries))
        self.pinned = list(uses.values())
        self._exercises = next(entry for entry in entries if isinstance(entry, Exercises))
        self.shortcuts = menu.shortcuts(entries)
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
        table = deal_numbered(1, entry.how.rules if isinstance(entry, NewGame) else LENIENT)
        if isinstance(entry, SampleGame | CourseLesson | LastLesson | GameUnderWay | DailyDeal):
            try:
                table = self.menu.open(entry).here.table
            except (GameError, MessageError):
                return False
        self._board.show(bare_scene(table.view()), self.voice, self.tutor.look)
        return True

    def headings(self, index: int) -> list[Text]:
        entry, before = self.entries[index], self.entries[index - 1]
        groups = CourseLesson, OtherCourse, NewGame | OwnRules, Exercises
        if not any(isinstance(entry, group) and not isinstance(before, group) for group in groups):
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
            self.tutor.turn_to(RecordScreen(self.menu, page))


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
