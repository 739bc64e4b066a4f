"""The list of keys."""

from collections.abc import Iterator
from typing import get_args

from rich.text import Text
from textual.widget import Widget
from textual.widgets import Static

from tutor.present.controls import HelpRow
from tutor.present.scene import Highlight
from tutor.ui.full import looks
from tutor.ui.full.panels import Scroll
from tutor.ui.full.screen import BaseScreen
from tutor.ui.rich_text import prose


class HelpScreen(BaseScreen):
    def __init__(self, rows: list[HelpRow], below: BaseScreen) -> None:
        super().__init__()
        self._rows, self._below = rows, below
        self._text = Static()
        self._scroll = Scroll(self._text, id="page")

    def body(self) -> Iterator[Widget]:
        yield self._scroll

    def press(self, key: str) -> None:
        if key in ("escape", "q", "question_mark", "enter"):
            self.tutor.take_away()
        elif key in ("up", "down", "pageup", "pagedown", "space"):
            self._scroll.scroll_by("pagedown" if key == "space" else key)

    def quit(self, _: str) -> None:
        self.tutor.take_away()
        self._below.quit("")

    def draw(self) -> None:
        voice, look, rows = self.voice, self.tutor.look, self._rows
        key_width, typed_width = (max(len(row[part]) for row in rows) + 2 for part in (0, 1))
        lines = [
            Text.assemble((keys.ljust(key_width), "bold yellow"), (typed.ljust(typed_width), "dim"), job)
            for keys, typed, job in rows
        ]
        signs = Text("  ").join(
            Text.assemble(
                (f" {look.sign(highlight)} ", f"{looks.BLACK_INK} on {looks.TINTS[highlight]}"),
                " " + voice.say(f"keys.sign-{highlight}"),
            )
            for highlight in get_args(Highlight)
        )
        self._text.update(
            Text("\n\n").join((signs, Text("\n").join(lines), prose(voice.say("keys.mouse"), voice)))
        )
        self.show_header(Text(voice.say("keys.title"), "bold"))
        self.footer.offer([self.offer("scroll", "down up")], [self.key("escape", "keys.close")], voice)
