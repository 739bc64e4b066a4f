"""The course: what is done, what is under way, and a look at the chosen game's table."""

from collections.abc import Iterator

from rich.style import Style
from rich.text import Text
from textual import events
from textual.containers import Horizontal, Vertical
from textual.geometry import Region
from textual.widget import Widget
from textual.widgets import Static

from tutor.disk.store import Progress
from tutor.rules import deal_numbered
from tutor.script import GameError
from tutor.study.menu import Entry, entries, suggested
from tutor.text import MessageError
from tutor.ui.course import entry_words
from tutor.ui.full.screens.base import QUIT, Page, Scroll
from tutor.ui.full.widgets.bars import Offer
from tutor.ui.full.widgets.board import Board, Scene, board_width, card_size
from tutor.ui.full.widgets.emblem import Emblem
from tutor.ui.render.printer import prose

_LIST_WIDTH = 58
_OTHER_ROWS = 6  # the header, the footer, and the words on the chosen entry
_STEPS = {"up": -1, "k": -1, "down": 1, "j": 1, "pageup": -10, "pagedown": 10, "home": -1000, "end": 1000}


class CourseScreen(Page):
    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self.progress = progress
        self.menu = entries(progress)
        self.chosen = suggested(self.menu)
        self.troubles = progress.take_troubles()

    def body(self) -> Iterator[Widget]:
        side = Vertical(
            Static(id="notes", classes="bad"),
            Scroll(Static(id="menu"), id="page"),
            Static(id="about"),
            id="side",
        )
        yield Horizontal(side, Board(), Emblem(), id="body")

    def draw(self) -> None:
        voice, board = self.voice, self.query_one(Board)
        width, height = self.app.size
        board.styles.width = preview = board_width(card_size(width - _LIST_WIDTH, height - 2))
        board.display = preview <= width - _LIST_WIDTH
        if board.display:
            self._preview(board)
        emblem = self.query_one(Emblem)
        emblem.display = not board.display
        emblem.show(voice, self.tutor.look)
        lines = list(self._lines(width - 4 - (preview if board.display else Emblem.WIDTH)))
        self.query_one("#menu", Static).update(Text("\n").join(text for _, text in lines))
        self.query_one(Scroll).set_class(len(lines) + _OTHER_ROWS >= height, "tight")
        row = [index for index, _ in lines].index(self.chosen)
        self.query_one(Scroll).scroll_to_region(Region(0, max(0, row - 2), 1, 4), animate=False)
        self.query_one("#about", Static).update(prose(entry_words(self.menu[self.chosen], voice)[2], voice))
        notes = self.query_one("#notes", Static)
        notes.update(prose("\n".join(map(voice.word, self.troubles)), voice))
        notes.display = bool(self.troubles)
        lessons = [entry for entry in self.menu if entry.number]
        done = voice.say("player.course-done", done=sum(entry.done for entry in lessons), n=len(lessons))
        self.show_header(Text(), done)
        offers = [Offer("enter", "keys.open"), Offer("down up", "keys.choose")]
        offers += [Offer("z", "keys.as-quiz")] if self.menu[self.chosen].number else []
        self.show_footer([*offers, Offer("l", "keys.language"), Offer("t", "keys.theme")], (QUIT,))

    def _preview(self, board: Board) -> None:
        entry = self.menu[self.chosen]
        try:
            table = deal_numbered(1, entry.rules) if entry.rules else entry.open(self.progress).here.table
        except (GameError, MessageError):
            board.display = False
        else:
            board.show(Scene(table.view(), self.voice, self.tutor.look))

    def _lines(self, width: int) -> Iterator[tuple[int | None, Text]]:
        """Each line with the index of its entry."""
        for index, entry in enumerate(self.menu):
            if index and (entry.number == 1 or (entry.rules and not self.menu[index - 1].rules)):
                yield None, Text()
            if entry.number == 1:
                yield None, Text(self.voice.say("player.course"), "bold yellow")
            yield index, self._line(entry, index, width)

    def _line(self, entry: Entry, index: int, width: int) -> Text:
        look, chosen = self.tutor.look, index == self.chosen
        title, state, _ = entry_words(entry, self.voice)
        line = Text.assemble((look.either("▶ ", "> ") if chosen else "  ", "yellow"))
        if entry.number:
            line.append(look.either("✓", "x") if entry.done else " ", "bold green")
            line.append(f"{entry.number:>3}  ", look.palette.quiet)
        line.append_text(prose(title, self.voice))
        line.truncate(max(0, width - len(state) - 2), overflow="crop", pad=True)
        line.append(f" {state} ", look.palette.quiet)
        line.stylize(Style(meta={"entry": index}))
        if chosen:
            line.stylize(f"bold on {look.palette.bar}")
        return line

    def on_key(self, event: events.Key) -> None:
        if event.key in _STEPS:
            self.chosen = max(0, min(self.chosen + _STEPS[event.key], len(self.menu) - 1))
            self.draw()
        elif event.key in ("enter", "right", "space", "z"):
            self._open(quiz=event.key == "z")
        else:
            self.tutor.press(event.key)

    def on_click(self, event: events.Click) -> None:
        if (index := event.style.meta.get("entry")) is not None:
            self.chosen = index
            self._open()

    def _open(self, quiz: bool = False) -> None:
        from tutor.ui.full.screens.game import GameScreen

        try:
            self.tutor.turn_to(GameScreen(self.menu[self.chosen].open(self.progress, quiz)))
        except GameError as error:
            self.troubles = [error.problems[0].message]
        except MessageError as error:
            self.troubles = [error.message]
        self.draw()
