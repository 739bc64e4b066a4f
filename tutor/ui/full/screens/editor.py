"""The full-screen editor: the game screen with the author's actions."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import BindingType
from textual.keys import key_to_character
from textual.widgets import TextArea

from tutor.study.authoring import annotating, recording
from tutor.study.authoring.edit_actions import EDITS, PLAYER_ACTIONS, Edit, find_edit
from tutor.study.authoring.editing import EditSession
from tutor.study.session import Session
from tutor.text import Voice
from tutor.ui.full import app
from tutor.ui.full.screens.base import HELP, QUIT, plain_scrollbar
from tutor.ui.full.screens.game import GameScreen
from tutor.ui.full.screens.help import HelpRow
from tutor.ui.full.widgets.bars import Offer

_KEY_SIGNS = {"exclamation_mark": "!"}
_BY_KEY = {key: edit for edit in EDITS for key in edit.keys.split()}
_TEXTS = ("section", "ask", "title")


class TextBox(TextArea):
    """Commentary of any length. It is always mounted, so that no key is lost while it opens."""

    DEFAULT_CSS = """
    TextBox, TextBox:focus { border: none; background: $panel; padding: 0 1; }
    TextBox { dock: bottom; height: 70%; scrollbar-size: 1 1; }
    """

    def on_mount(self) -> None:
        plain_scrollbar(self)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()


class EditorScreen(GameScreen):
    session: EditSession
    actions = PLAYER_ACTIONS

    def __init__(self, session: EditSession) -> None:
        super().__init__(session)
        self._leaving = False
        self._box = TextBox(highlight_cursor_line=False)
        self._box.display = False

    def on_mount(self) -> None:
        self.query_one("#side").mount(self._box, after=0)

    def act(self, run: Callable[[Session, str], None], argument: str = "") -> None:
        self._close_box()
        super().act(run, argument)

    def edit(self, run: Callable[[EditSession, str], None], argument: str = "") -> None:
        """Where the move shows a card that has no name, the next thing typed is that name."""
        session, before = self.session, self.session.here
        session.lang = self.voice.lang
        self.act(session.doing(run), argument)
        refused = session.here is before and run is recording.name and argument.strip("xX ")
        if session.asking and (
            (session.here is not before and run in (recording.answer, recording.name)) or refused
        ):
            self.ask_card()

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
        if self.session.typing:
            self._press_in_box(key)
        elif self._leaving:
            self._answer_leaving(key)
        elif key == "q":
            self.leave()
        elif key in _BY_KEY:
            self._begin(_BY_KEY[key])
        else:
            super().press(key)

    def leave(self) -> None:
        self._close_box()
        self.prompt, self._leaving = None, self.session.game_file.unsaved
        if self._leaving:
            self.say("editor.unsaved-work")
        else:
            self.app.exit()

    def offers(self) -> list[Offer]:
        session = self.session
        if session.typing:
            return [Offer("escape", "keys.confirm"), Offer("ctrl+s", "editor.key-save")]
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
        moved, side = session.here.played, session.here.replaces
        applies: dict[str, object] = {
            "save": session.game_file.unsaved,
            "say": True,
            "promote": side,
            "undo": session.past,
        }
        applies |= dict.fromkeys(("draft", "mark", "ask", "pin", "section", "delete"), moved)
        keys = {edit.name: _KEY_SIGNS.get(edit.keys, edit.keys) for edit in EDITS}
        edits = [Offer(keys[name].split()[0], f"editor.key-{name}") for name, now in applies.items() if now]
        ranks = {f"keys.{name}": rank for rank, name in enumerate(("next", "pick", "hint", "draw"))}
        reading.sort(key=lambda offer: ranks.get(offer.label, len(ranks)))
        return [*reading[:1], *edits[:2], *reading[1:3], *edits[2:], *reading[3:]]

    def help_rows(self) -> list[HelpRow]:
        rows = [
            HelpRow(
                _KEY_SIGNS.get(edit.keys, edit.keys),
                *self.voice.say(f"editor.help-{edit.name}").split("  ", 1),
            )
            for edit in EDITS
        ]
        return rows + [row for row in super().help_rows() if row.keys != "k"]

    def show_footer(self, offers: list[Offer], always: tuple[Offer, ...] = (HELP, QUIT)) -> None:
        super().show_footer(offers, () if self.session.typing or self._leaving else always)

    def show_header(self, title: Text, status: str = "") -> None:
        state = self.voice.say("editor.unsaved" if self.session.game_file.unsaved else "editor.editing")
        super().show_header(title, f"{status}   {state}")

    def _begin(self, edit: Edit) -> None:
        """Make the edit, after asking for its argument if it takes one."""
        session = self.session
        session.lang = self.voice.lang
        if edit.name in ("say", "more"):
            self._open_box()
        elif edit.name == "save" or not edit.takes_argument:
            self.edit(edit.run)
        else:
            label, value = f"editor.ask-{edit.name}", session.text(edit.name) if edit.name in _TEXTS else ""
            self.ask(self.voice.say(label), lambda text: self.edit(edit.run, text), " ".join(value.split()))

    def _open_box(self) -> None:
        box = self._box
        self.say("editor.writing")
        box.load_text(self.session.text("say"))
        box.move_cursor(box.document.end)
        box.display, self.session.typing = True, lambda: box.text
        self.set_focus(box)
        self.draw()

    def _press_in_box(self, key: str) -> None:
        """Besides the keys that close it, these are the ones typed before the box had the focus."""
        character = "\n" if key == "enter" else key_to_character(key)
        if key in ("escape", "ctrl+s"):
            self._close_box()
            if key == "ctrl+s":
                self.edit(recording.save)
        elif character and (character.isprintable() or key == "enter"):
            self._box.insert(character)

    def _close_box(self) -> None:
        """Every way out keeps the text, since undo can take it back."""
        if self.session.typing:
            self._box.display, self.session.typing = False, None
            self.set_focus(None)
            self.edit(annotating.rewrite, self._box.text)

    def ask_card(self) -> None:
        self.ask(self.voice.say("keys.ask-name"), lambda text: self.edit(recording.name, text or "xx"))

    def _answer_leaving(self, key: str) -> None:
        game_file, self._leaving = self.session.game_file, False
        game_file.abandoned = key == "n"
        self.edit(recording.save if key in ("y", "j", "ctrl+s") else lambda *_: None)
        if game_file.abandoned or not game_file.unsaved:
            self.app.exit()


class EditorApp(app.TutorApp, inherit_bindings=False):
    CSS_PATH = str(Path(app.__file__).with_name("app.tcss"))
    BINDINGS: ClassVar[list[BindingType]] = app.TutorApp.BINDINGS

    def __init__(self, editor: EditorScreen, voice: Voice, theme: str = "") -> None:
        super().__init__(editor, voice, theme=theme)
        self._editor = editor

    async def action_quit(self) -> None:
        if self.screen is not self._editor:
            self.pop_screen()
        self._editor.leave()
