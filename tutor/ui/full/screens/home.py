"""The course: what is done, what is under way, and a look at the chosen game's table."""

from collections.abc import Iterator

from rich.text import Text
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from tutor.rules import LENIENT, deal_numbered
from tutor.script import GameError
from tutor.study.actions.action import by_key
from tutor.study.actions.table import ACTIONS
from tutor.study.menu import Entry, Menu, suggested
from tutor.study.presenter.courses import menu_row
from tutor.study.presenter.scene import bare_scene
from tutor.text import MessageError
from tutor.ui.full.screens.base import BaseScreen
from tutor.ui.full.widgets.board import Board, Emblem, board_width, card_size
from tutor.ui.full.widgets.scroll import plain_scrollbar
from tutor.ui.render.text import prose

_LIST_WIDTH = 58
_OTHER_ROWS = 6  # the header, the footer, and the words on the chosen entry
_STEPS = {"up": -1, "k": -1, "down": 1, "j": 1, "pageup": -10, "pagedown": 10, "home": -1000, "end": 1000}


class HomeScreen(BaseScreen):
    def __init__(self, menu: Menu) -> None:
        super().__init__()
        self._menu, self._entries = menu, menu.entries()
        self._chosen = suggested(self._entries)
        self._troubles = menu.store.take_troubles()
        self._notes, self._about = Static(id="notes", classes="bad"), Static(id="about")
        self._list, self._board, self._emblem = OptionList(id="page", compact=True), Board(), Emblem()

    def body(self) -> Iterator[Widget]:
        side = Vertical(self._notes, self._list, self._about, id="side")
        yield Horizontal(side, self._board, self._emblem, id="body")

    def on_mount(self) -> None:
        self._list.can_focus = False
        plain_scrollbar(self._list)

    def draw(self) -> None:
        voice, board, (width, height) = self.voice, self._board, self.app.size
        board.styles.width = preview = board_width(card_size(width - _LIST_WIDTH, height - 2))
        board.display = preview <= width - _LIST_WIDTH and self._preview()
        self._emblem.display = not board.display
        self._emblem.show(voice, self.tutor.look)
        options = list(self._options(width - 4 - (preview if board.display else Emblem.WIDTH)))
        self._list.set_options(options).set_class(len(options) + _OTHER_ROWS >= height, "tight")
        self._list.highlighted = self._list.get_option_index(str(self._entries.index(self._chosen)))
        self._about.update(prose(menu_row(self._chosen, self._menu.course, voice).about, voice))
        self._notes.update(prose("\n".join(map(voice.word, self._troubles)), voice))
        self._notes.display = bool(self._troubles)
        done = [entry.done for entry in self._entries if entry.number]
        self.show_header(Text(), voice.say("player.course-done", done=sum(done), n=len(done)))
        offers = [self.key("enter", "keys.open"), self.key("down up", "keys.choose")]
        offers += [self.key("z", "keys.as-quiz")] if self._chosen.number else []
        self.footer.offer([*offers, self.offer("language"), self.offer("theme")], [self.offer("quit")], voice)

    def _preview(self) -> bool:
        entry = self._chosen
        try:
            activity = None if entry.rules else self._menu.open(entry).activity
        except (GameError, MessageError):
            return False
        table = (
            activity.here.table if activity and activity.in_play else deal_numbered(1, entry.rules or LENIENT)
        )
        self._board.show(bare_scene(table.view()), self.voice, self.tutor.look)
        return True

    def _options(self, width: int) -> Iterator[Option]:
        for index, entry in enumerate(self._entries):
            if index and (entry.number == 1 or (entry.rules and not self._entries[index - 1].rules)):
                yield Option(" ", disabled=True)
            if entry.number == 1:
                yield Option(Text.assemble((self.voice.say("player.course"), "bold yellow")), disabled=True)
            yield Option(self._line(entry, width), str(index))

    def _line(self, entry: Entry, width: int) -> Text:
        look = self.tutor.look
        title, state, _ = menu_row(entry, self._menu.course, self.voice)
        line = Text.assemble((look.either("▶ ", "> ") if entry == self._chosen else "  ", "yellow"))
        if entry.number:
            line.append(look.either("✓", "x") if entry.done else " ", "bold green")
            line.append(f"{entry.number:>3}  ", look.palette.quiet)
        line.append_text(prose(title, self.voice))
        line.truncate(max(0, width - len(state) - 2), overflow="crop", pad=True)
        return line.append(f" {state}", look.palette.quiet)

    def press(self, key: str) -> None:
        if key in _STEPS:
            index = self._entries.index(self._chosen) + _STEPS[key]
            self._chosen = self._entries[max(0, min(index, len(self._entries) - 1))]
            self.draw()
        elif key in ("enter", "right", "space", "z"):
            self._open(quiz=key == "z")
        elif (action := by_key(ACTIONS, key)) and action.name in self.own:
            self.own[action.name]("")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._chosen = self._entries[int(event.option_id or 0)]
        self.app.simulate_key("enter")

    def _open(self, quiz: bool) -> None:
        from tutor.ui.full.screens.game import GameScreen

        try:
            self.tutor.turn_to(GameScreen(self._menu.open(self._chosen, quiz)))
        except (GameError, MessageError) as error:
            self._troubles = [error.problems[0].message if isinstance(error, GameError) else error.message]
            self.draw()
