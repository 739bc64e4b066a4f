"""The full-screen editor: the game screen with a pen."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Static, TextArea

from tutor.study.authoring import annotating, recording
from tutor.study.authoring.desk import Desk
from tutor.study.authoring.pen import EDITS, READING, Edit, find_edit
from tutor.ui.commentary import heading
from tutor.ui.full import app
from tutor.ui.full.bars import Offer
from tutor.ui.full.base import Page, plain_scrollbar
from tutor.ui.full.game import GameScreen
from tutor.ui.full.help import HelpRow
from tutor.ui.table import draw_table, emphasis_of

_KEY_SIGNS = {"exclamation_mark": "!"}
_BY_KEY = {key: edit for edit in EDITS for key in edit.keys.split()}
_TEXTS = ("section", "ask", "title")


class EditorScreen(GameScreen):
    actions = READING

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.desk = desk
        self._leaving = False

    def edit(self, run: Callable[[Desk, str], None], argument: str = "") -> None:
        """Where the move shows a card that has no name, the next thing typed is that name."""
        desk, before = self.desk, self.desk.here
        desk.lang = self.voice.lang
        self.act(desk.doing(run), argument)
        refused = desk.here is before and run is recording.name and argument.strip("xX ")
        if desk.asking and (
            (desk.here is not before and run in (recording.answer, recording.name)) or refused
        ):
            self._ask_card()

    def try_move(self, text: str) -> None:
        self.edit(recording.answer, text)

    def handle(self, line: str) -> None:
        found = find_edit(line)
        if found and (found[1] or found[0].name in ("pin", "save")):
            self.edit(found[0].run, found[1])
        elif found:
            self._begin(found[0])
        else:
            super().handle(line)

    def press(self, key: str) -> None:
        key = "exclamation_mark" if key == "!" else key
        if self._leaving:
            self._answer_leaving(key)
        elif key == "q":
            self.leave()
        elif key in _BY_KEY:
            self._begin(_BY_KEY[key])
        else:
            super().press(key)

    def leave(self) -> None:
        self.prompt, self._leaving = None, self.desk.manuscript.unsaved
        if self._leaving:
            self.say("editor.unsaved-work")
        else:
            self.app.exit()

    def offers(self) -> list[Offer]:
        desk = self.desk
        if self._leaving:
            yes = "j" if self.voice.lang == "de" else "y"
            return [
                Offer(yes, "editor.key-save"),
                Offer("n", "editor.key-discard"),
                Offer("escape", "keys.cancel"),
            ]
        reading = [offer for offer in super().offers() if offer.label != "keys.course"]
        if self.picked:
            return reading
        moved, side = desk.here.played, desk.here.replaces
        applies: dict[str, object] = {
            "save": desk.manuscript.unsaved,
            "say": True,
            "promote": side,
            "undo": desk.past,
        }
        applies |= dict.fromkeys(("draft", "mark", "ask", "pin", "section", "delete"), moved)
        keys = {edit.name: _KEY_SIGNS.get(edit.keys, edit.keys) for edit in EDITS}
        pen = [Offer(keys[name].split()[0], f"editor.key-{name}") for name, now in applies.items() if now]
        reading.sort(key=lambda offer: offer.label not in ("keys.next", "keys.pick"))
        return [*reading[:1], *pen[:3], *reading[1:2], *pen[3:], *reading[2:]]

    def help_rows(self) -> list[HelpRow]:
        rows = [
            HelpRow(
                _KEY_SIGNS.get(edit.keys, edit.keys),
                *self.voice.say(f"editor.help-{edit.name}").split("  ", 1),
            )
            for edit in EDITS
        ]
        return rows + [row for row in super().help_rows() if row.keys != "k"]

    def show_header(self, title: Text, status: str = "") -> None:
        state = self.voice.say("editor.unsaved" if self.desk.manuscript.unsaved else "editor.editing")
        super().show_header(title, f"{status}   {state}")

    def _begin(self, edit: Edit) -> None:
        """Make the edit, after asking for its argument if it takes one."""
        desk = self.desk
        desk.lang = self.voice.lang
        if edit.name in ("say", "more"):
            self.app.push_screen(Writing(self))
        elif edit.name == "save" or not edit.takes_argument:
            self.edit(edit.run)
        else:
            label, value = f"editor.ask-{edit.name}", desk.text(edit.name) if edit.name in _TEXTS else ""
            self.ask(self.voice.say(label), lambda text: self.edit(edit.run, text), " ".join(value.split()))

    def _ask_card(self) -> None:
        self.ask(self.voice.say("keys.ask-name"), lambda text: self.edit(recording.name, text or "xx"))

    def _answer_leaving(self, key: str) -> None:
        manuscript, self._leaving = self.desk.manuscript, False
        manuscript.abandoned = key == "n"
        self.edit(recording.save if key in ("y", "j", "ctrl+s") else lambda *_: None)
        if manuscript.abandoned or not manuscript.unsaved:
            self.app.exit()


class Writing(Page):
    """Commentary of any length, beside its table. Every way out keeps the text; undo takes it back."""

    AUTO_FOCUS = "TextArea"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "done", priority=True),
        Binding("ctrl+s", "save", priority=True),
    ]
    DEFAULT_CSS = """
    Writing #table { width: 50; padding: 1 0 0 1; }
    Writing TextArea, Writing TextArea:focus { height: 1fr; border: none; margin: 1 0; scrollbar-size: 1 1; }
    """

    def __init__(self, editor: EditorScreen) -> None:
        super().__init__()
        desk = self._desk = editor.desk
        self._editor = editor
        self._area = TextArea(desk.text("say"), highlight_cursor_line=False)
        desk.typing = lambda: self._area.text

    def body(self) -> Iterator[Widget]:
        yield Horizontal(Static(id="table"), self._area, id="body")

    def on_mount(self) -> None:
        plain_scrollbar(self._area)
        self._area.move_cursor(self._area.document.end)

    def draw(self) -> None:
        here, voice = self._desk.here, self.voice
        self.query_one("#table", Static).update(
            draw_table(here.table.view(), voice, emphasis_of(here.played))
        )
        self.show_header(heading(here, voice), voice.say("editor.writing"))
        self.show_footer([Offer("escape", "keys.confirm"), Offer("ctrl+s", "editor.key-save")], ())

    def action_done(self) -> None:
        self._desk.typing = None
        self._editor.edit(annotating.rewrite, self._area.text)
        self.dismiss()

    def action_save(self) -> None:
        self.action_done()
        self._editor.edit(recording.save)


class EditorApp(app.TutorApp, inherit_bindings=False):
    CSS_PATH = str(Path(app.__file__).with_name("app.tcss"))
    BINDINGS: ClassVar[list[BindingType]] = app.TutorApp.BINDINGS

    async def action_quit(self) -> None:
        editor = self.first
        assert isinstance(editor, EditorScreen)
        if isinstance(self.screen, Writing):
            self.screen.action_done()
        elif self.screen is not editor:
            self.pop_screen()
        editor.leave()
