"""One line of typing, in the footer's place. The screen hands it each key in turn."""

from collections.abc import Callable
from dataclasses import dataclass

from rich.cells import cell_len
from rich.text import Text

from tutor.text import printable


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
