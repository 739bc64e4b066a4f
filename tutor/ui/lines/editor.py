"""The line editor: the line player with the author's actions. It works through a pipe."""

import sys
from functools import partial

from tutor.study import dispatch
from tutor.study.authoring import recording
from tutor.study.authoring.edit_actions import EDITS, PLAYER_ACTIONS, Edit, find_edit
from tutor.study.authoring.editing import EditSession
from tutor.text import Message
from tutor.ui.guidance import draw_note
from tutor.ui.lines.player import Command, LinePlayer
from tutor.ui.render.printer import Printer

_YES, _NO = ("y", "yes", "j", "ja", "save", "speichern"), ("n", "no", "nein", "discard", "verwerfen")


class LineEditor(LinePlayer):
    session: EditSession
    actions = PLAYER_ACTIONS

    def __init__(self, session: EditSession, printer: Printer) -> None:
        super().__init__(session, printer)
        self.commands[:0] = [
            Command(tuple(edit.words.split()), partial(self.edit, edit), f"editor.help-{edit.name}")
            for edit in EDITS
        ]

    def prompt(self) -> str:
        voice = self.printer.voice
        if voice.style == "words":
            return "> "
        offers = "editor.offers-next" if self.session.here.next else "editor.offers"
        if self.session.asking:
            offers = "editor.offers-card"
        return f"[{voice.say(offers)}]{'*' if self.session.game_file.unsaved else ''} > "

    def handle(self, line: str) -> None:
        if found := find_edit(line):
            self.edit(*found)
        else:
            super().handle(line)

    def try_move(self, text: str) -> None:
        self.act(self.session.doing(recording.answer), text)

    def edit(self, edit: Edit, argument: str) -> None:
        session = self.session
        session.lang = self.printer.voice.lang
        if edit.name == "say" and not argument and not (argument := self._read_lines()):
            return
        if not edit.keeps_table:
            self.act(session.doing(edit.run), argument)
            return
        dispatch.act(session, session.doing(edit.run), argument)
        self.printer.show(*(draw_note(note, self.printer.voice, self._how) for note in session.notes))

    def quit(self, _: str) -> None:
        game_file = self.session.game_file
        if game_file.unsaved:
            answer = self.read(self.printer.voice.word(Message("editor.leave")) + " > ")
            word = (answer or "").strip().lower()
            if word in _YES:
                self.handle("save")
            game_file.abandoned = word in _NO
            self.running = answer is not None and game_file.unsaved and not game_file.abandoned
        else:
            self.running = False

    def _read_lines(self) -> str:
        """A text of several lines, up to one that holds only a full stop. What was typed survives any end."""
        self.printer.say("editor.several-lines")
        lines: list[str] = []
        self.session.typing = lambda: "\n".join(lines).strip("\n")
        while (line := sys.stdin.readline()) and line.strip() != ".":
            lines.append(line.rstrip("\r\n"))
        text, self.session.typing = self.session.typing(), None
        return text
