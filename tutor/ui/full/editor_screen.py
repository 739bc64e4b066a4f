"""The full-screen editor: the game screen with the author's actions."""

from collections.abc import Callable
from typing import TypeVar

from textual import events
from textual.widget import Widget
from textual.widgets import TextArea

from tutor.authoring.actions import EDITS, MOST_USEFUL_EDITS, READING
from tutor.authoring.edit_text import take_typed
from tutor.authoring.editing import Editing
from tutor.play.actions import Action, by_name
from tutor.play.events import Events, said
from tutor.play.session import Session
from tutor.text import spellings
from tutor.ui.full.bars import Offer
from tutor.ui.full.game_screen import GameScreen
from tutor.ui.full.panels import plain_scrollbar

T = TypeVar("T")

_SAVE = by_name(EDITS, "edit-save")


class TextBox(TextArea):
    """Commentary of any length. The screen hands it each key in turn."""

    DEFAULT_CSS = """
    TextBox, TextBox:focus { border: none; background: $panel; padding: 0 1; }
    TextBox { display: none; dock: bottom; height: 70%; scrollbar-size: 1 1; }
    """

    def on_mount(self) -> None:
        plain_scrollbar(self)

    def type_in(self, text: str) -> None:
        self.replace(text, *self.selection, maintain_selection_offset=False)

    async def take_key(self, event: events.Key) -> None:
        if event.is_printable or event.key == "enter":
            self.type_in("\n" if event.key == "enter" else event.character or "")
        elif bound := self.screen.active_bindings.get(event.key):
            await self.app.run_action(bound.binding.action, bound.node)


class EditorScreen(GameScreen):
    def __init__(self, session: Session, editing: Editing) -> None:
        super().__init__(session, (*EDITS, *READING))
        self._editing, self._box, self._leaving = editing, TextBox(highlight_cursor_line=False), False

    def side(self) -> list[Widget]:
        return [self.panel, self._box, self.moves]

    async def take_key(self, event: events.Key) -> None:
        if self._leaving:
            self._answer_leaving(event.key)
        elif not self._editing.typing:
            await super().take_key(event)
        elif event.key == "escape":
            self._close_box()
        elif event.key == "ctrl+s":
            self.perform(_SAVE, "")
        else:
            await self._box.take_key(event)

    async def paste(self, text: str) -> None:
        if self._editing.typing:
            self._box.type_in(text)
        else:
            await super().paste(text)

    def begin(self, action: Action, key: str = "") -> None:
        if action.name in ("say", "more"):
            self._open_box()
        else:
            super().begin(action, key)

    def perform_typed(self, action: Action, argument: str) -> None:
        """Perform a typed action. An edit that lacks its argument asks for it, as its key does."""
        if action in EDITS and not argument and action.name != "pin":
            self.begin(action)
        else:
            self.perform(action, argument)

    def act(self, run: Callable[[Session, T], Events], argument: T) -> None:
        if self._close_box():
            super().act(run, argument)

    def take_card(self, text: str) -> None:
        """Name the card that has shown, and ask again until the name is possible or it is left unknown."""
        super().take_card(text or "xx")
        if self._editing.wants_card and text.strip("xX "):
            self.ask_card()

    def switch_language(self, lang: str) -> None:
        self._editing.lang = self.voice.switched(lang).reading[0]
        super().switch_language(lang)

    def quit(self, _: str) -> None:
        if not self._close_box():
            return
        self.prompt, self._leaving = None, self._editing.game_file.unsaved
        if self._leaving:
            self.act(lambda _, code: said(code), "editor.unsaved-work")
        else:
            self.app.exit()

    def offers(self) -> list[Offer]:
        if self._editing.typing:
            return [self.key("escape", "keys.confirm"), self.offer(_SAVE)]
        if self._leaving:
            yes, no = (self.voice.say(f"typed.{answer}")[0] for answer in ("save", "discard"))
            return [self.offer(_SAVE, yes), self.key(no, "editor.discard"), self.key("escape", "keys.cancel")]
        return super().offers()

    def ranked(self, offered: list[Action], moving: bool) -> list[Offer]:
        edits = [self.offer(a) for name in MOST_USEFUL_EDITS for a in offered if a.name == name]
        first = [self.offer(name) for name in ("next", "pick", "hint", "draw")]
        reading = super().ranked([action for action in offered if action not in EDITS], moving)
        reading.sort(key=lambda offer: first.index(offer) if offer in first else len(first))
        return [*reading[:1], *edits[:2], *reading[1:3], *edits[2:], *reading[3:]]

    def always_offered(self) -> list[Offer]:
        return [] if self._editing.typing or self._leaving else super().always_offered()

    def _open_box(self) -> None:
        box = self._box
        self.act(lambda _, editing: editing.begin_writing(), self._editing)
        box.load_text(self._editing.text("say"))
        box.move_cursor(box.document.end)
        box.display, self._editing.typing = True, lambda: box.text
        self.set_focus(box)
        self.draw()

    def _close_box(self) -> bool:
        """Store the box's text and close it. If the text is refused, stay open and return False."""
        if self._editing.typing:
            super().act(lambda _, editing: take_typed(editing), self._editing)
        if self._box.display and not self._editing.typing:
            self._box.display = False
            self.set_focus(None)
        return not self._editing.typing

    def _answer_leaving(self, key: str) -> None:
        game_file, self._leaving = self._editing.game_file, False
        game_file.abandoned = key in spellings("typed.discard")
        if key in (*spellings("typed.save"), "ctrl+s"):
            self.perform(_SAVE, "")
        else:
            self.press("escape")
        if game_file.abandoned or not game_file.unsaved:
            self.app.exit()
