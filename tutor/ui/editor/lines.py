"""The line editor: the line player with a pen. It works through a pipe."""

import sys
from functools import partial

from tutor.study import turns
from tutor.study.authoring import recording
from tutor.study.authoring.desk import Desk
from tutor.study.authoring.pen import EDITS, READING, Edit, find_edit
from tutor.text import Message
from tutor.ui.line_player import Command, LinePlayer
from tutor.ui.screen import Screen
from tutor.ui.situation import draw_note

_YES, _NO = ("y", "yes", "j", "ja", "save", "speichern"), ("n", "no", "nein", "discard", "verwerfen")


class LineEditor(LinePlayer):
    actions = READING

    def __init__(self, desk: Desk, screen: Screen) -> None:
        super().__init__(desk, screen)
        self.desk = desk
        self.commands[:0] = [
            Command(tuple(edit.words.split()), partial(self.edit, edit), f"editor.help-{edit.name}")
            for edit in EDITS
        ]

    def prompt(self) -> str:
        voice = self.screen.voice
        if voice.style == "words":
            return "> "
        offers = (
            "editor.offers-card"
            if self.desk.asking
            else "editor.offers-next"
            if self.desk.here.next
            else "editor.offers"
        )
        return f"[{voice.say(offers)}]{'*' if self.desk.manuscript.unsaved else ''} > "

    def handle(self, line: str) -> None:
        if found := find_edit(line):
            self.edit(*found)
        else:
            super().handle(line)

    def try_move(self, text: str) -> None:
        self.act(self.desk.doing(recording.answer), text)

    def edit(self, edit: Edit, argument: str) -> None:
        desk = self.desk
        desk.lang = self.screen.voice.lang
        if edit.name == "say" and not argument and not (argument := self._read_lines()):
            return
        if not edit.keeps_table:
            self.act(desk.doing(edit.run), argument)
            return
        turns.act(desk, desk.doing(edit.run), argument)
        self.screen.show(*(draw_note(note, self.screen.voice, self._how) for note in desk.notes))

    def quit(self, _: str) -> None:
        manuscript = self.desk.manuscript
        if manuscript.unsaved:
            answer = self.read(self.screen.voice.word(Message("editor.leave")) + " > ")
            word = (answer or "").strip().lower()
            if word in _YES:
                self.handle("save")
            manuscript.abandoned = word in _NO
            self.running = answer is not None and manuscript.unsaved and not manuscript.abandoned
        else:
            self.running = False

    def _read_lines(self) -> str:
        """A text of several lines, up to one that holds only a full stop. What was typed survives any end."""
        self.screen.say("editor.several-lines")
        lines: list[str] = []
        self.desk.typing = lambda: "\n".join(lines).strip("\n")
        while (line := sys.stdin.readline()) and line.strip() != ".":
            lines.append(line.rstrip("\r\n"))
        text, self.desk.typing = self.desk.typing(), None
        return text
