"""The line editor: the line player with the author's actions."""

import sys

from tutor.authoring.actions import ANNOTATIONS, EDITS, READING
from tutor.authoring.editing import Editing
from tutor.play.actions import Action, by_name
from tutor.play.session import Session
from tutor.text import spellings
from tutor.ui.lines.player import LinePlayer, read_line
from tutor.ui.lines.printer import Printer


class LineEditor(LinePlayer):
    def __init__(self, session: Session, editing: Editing, printer: Printer) -> None:
        super().__init__(session, printer, (*READING, *EDITS))
        self._editing = editing

    def perform(self, action: Action, argument: str = "") -> None:
        if action.name == "say" and not argument and not (argument := self._read_lines()):
            return
        if action.name in ("accept", "replace", "insert") and not argument:
            argument = read_line(action.text("prompt", self.printer.voice) + " > ") or ""
            if not argument.strip():
                return
        if action.run and action in ANNOTATIONS:  # the table need not be printed again
            self.session.act(action.run, argument)
            self._wait()
            self.printer.show(*self.display().notes)
        else:
            super().perform(action, argument)

    def offered(self) -> str:
        editing = self._editing
        kind = "-card" if editing.wants_card else "-next" if editing.here.next else ""
        return f"[{self.printer.voice.say(f'editor.offers{kind}')}]{'*' if editing.game_file.unsaved else ''}"

    def switch(self, lang: str) -> None:
        self._editing.lang = self._switched(lang).reading[0]
        super().switch(lang)

    def quit(self, _: str) -> None:
        game_file = self._editing.game_file
        answer = read_line(self.printer.voice.say("editor.leave") + " > ") if game_file.unsaved else None
        word = (answer or "").strip().lower()
        if word in spellings("typed.save"):
            self.perform(by_name(self.actions, "edit-save"))
        game_file.abandoned = word in spellings("typed.discard")
        self.running = answer is not None and game_file.unsaved and not game_file.abandoned

    def _read_lines(self) -> str:
        """Read a text up to a line that holds only a full stop. It survives if the editor ends."""
        self.printer.say("editor.several-lines")
        lines: list[str] = []
        self._editing.typing = lambda: "\n".join(lines).strip("\n")
        while (line := sys.stdin.readline()) and line.strip() != ".":
            lines.append(line.rstrip("\r\n"))
        text, self._editing.typing = self._editing.typing(), None
        return text
