"""The header, the footer with its keys, and the line of typing that can take the footer's place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual.widget import Widget

from tutor.present.controls import key_name
from tutor.text import Voice, printable


class Offer(NamedTuple):
    keys: str  # by Textual's names, parted by spaces; a click presses the first
    label: str


class Bar(Widget):
    """One row, with a text at each end. The left one gives way."""

    ALLOW_SELECT = False

    def __init__(self, name: str) -> None:
        super().__init__(id=name)
        self._ends = Text(), Text()

    def show(self, left: Text, right: Text) -> None:
        self._ends = left, right
        self.refresh()

    def render(self) -> Text:
        left, right = self._ends[0].copy(), self._ends[1]
        left.truncate(max(0, self.size.width - right.cell_len - 1), overflow="crop", pad=True)
        return Text.assemble(left, " ", right, no_wrap=True)

    def offer(self, offers: Sequence[Offer], always: Sequence[Offer], voice: Voice) -> None:
        """Show as many of the offers as fit. Each can be clicked."""
        right = Text().join(_button(offer, voice) for offer in always)
        left, room = Text(), self.screen.size.width - right.cell_len - 1
        for button in (_button(offer, voice) for offer in offers):
            if cell_len(left.plain + button.plain) <= room:
                left += button
        self.show(left, right)


@cache
def _button(offer: Offer, voice: Voice) -> Text:
    keys = offer.keys.split()
    name = ("/" if voice.style == "ascii" else "").join(key_name(key, voice) for key in keys)
    text = Text.assemble(" ", (name, "bold yellow"), f" {offer.label} ")
    text.stylize(Style(meta={"key": keys[0]}))
    return text


@dataclass(slots=True)
class Prompt:
    label: str
    then: Callable[[str], None]
    before: str = ""  # the text to the left of the cursor
    after: str = ""

    @property
    def text(self) -> str:
        return (self.before + self.after).strip()

    def insert(self, text: str) -> None:
        self.before += printable(" ".join(text.splitlines()))

    def edit(self, key: str) -> None:
        before, after = self.before, self.after
        self.before, self.after = {
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            "home": ("", before + after),
            "end": (before + after, ""),
            "ctrl+u": ("", after),
            "ctrl+k": (before, ""),
            "ctrl+w": (before[: before.rstrip().rfind(" ") + 1], after),
        }.get({"ctrl+a": "home", "ctrl+e": "end"}.get(key, key), (before, after))

    def draw(self, width: int) -> Text:
        """The label and the text. A long text moves left, so that the cursor stays in sight."""
        label = f" {self.label}: "
        before = self.before[-width:]
        while before and cell_len(label + before) >= width - 1:
            before = before[1:]
        return Text.assemble(
            (label, "bold yellow"), before, (self.after[:1] or " ", "reverse"), self.after[1:]
        )
