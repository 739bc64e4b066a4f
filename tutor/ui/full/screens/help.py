"""The list of keys."""

from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar, NamedTuple, get_args

from rich.text import Text
from textual.binding import BindingType
from textual.widget import Widget
from textual.widgets import Static

from tutor.study.actions.table import Action
from tutor.text import Voice
from tutor.ui.full import looks
from tutor.ui.full.screens.base import Page, Scroll
from tutor.ui.full.widgets.bars import Offer, key_name
from tutor.ui.guidance import in_help_order, usage
from tutor.ui.render.printer import prose

_MOVING = {"pick": "1-7 w f", "draw": "space d", "type": "colon"}
_SCREEN = {"scroll": "up down", "moves": "m", "language": "l", "theme": "t", "course": "k", "quit": "q"}


class HelpRow(NamedTuple):
    keys: str  # by Textual's names, parted by spaces
    typed: str
    job: str


def help_rows(actions: Iterable[Action], voice: Voice) -> list[HelpRow]:
    def own(keys: dict[str, str]) -> list[HelpRow]:
        return [HelpRow(key, "", voice.say(f"keys.help-{name}")) for name, key in keys.items()]

    shared = [
        HelpRow(" ".join(a.keys.split()[:2]), usage(a, voice), voice.say(a.help_code))
        for a in in_help_order(actions)
    ]
    return [*own(_MOVING), *shared, *own(_SCREEN)]


class HelpScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("escape,q,question_mark,enter", "dismiss"),
        ("down", "scroll(3)"),
        ("up", "scroll(-3)"),
        ("pagedown,space", "scroll(20)"),
        ("pageup", "scroll(-20)"),
    ]

    def __init__(self, rows: Callable[[], list[HelpRow]]) -> None:
        super().__init__()
        self._rows = rows

    def body(self) -> Iterator[Widget]:
        yield Scroll(Static(id="help"), id="page")

    def action_scroll(self, rows: int) -> None:
        self.query_one(Scroll).scroll_relative(y=rows, animate=False)

    def draw(self) -> None:
        voice, look = self.voice, self.tutor.look
        rows = [(" ".join(key_name(k, voice) for k in keys.split()), *rest) for keys, *rest in self._rows()]
        key_width, typed_width = (max(len(row[part]) for row in rows) + 2 for part in (0, 1))
        lines = [
            Text.assemble((keys.ljust(key_width), "bold yellow"), (typed.ljust(typed_width), "dim"), job)
            for keys, typed, job in rows
        ]
        signs = Text("  ").join(
            Text.assemble(
                (f" {look.sign(role)} ", f"{looks.BLACK_INK} on {looks.TINTS[role]}"),
                " " + voice.say(f"keys.sign-{role}"),
            )
            for role in get_args(looks.Role)
        )
        blocks = (signs, Text("\n").join(lines), prose(voice.say("keys.mouse"), voice))
        self.query_one("#help", Static).update(Text("\n\n").join(blocks))
        self.show_header(Text(voice.say("keys.title"), "bold"))
        self.show_footer([Offer("down up", "keys.scroll")], (Offer("escape", "keys.close"),))
