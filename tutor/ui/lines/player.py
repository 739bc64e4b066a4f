"""The line player: it prints a table, reads one line, and does what that says."""

import sys
import time
from contextlib import AbstractContextManager, suppress
from dataclasses import replace

from rich.text import Text

from tutor.play import handlers, searches
from tutor.play.actions import PLAYER_ACTIONS, Action, applying, by_key, by_line, by_name, in_play
from tutor.play.searches import ReportShare
from tutor.play.session import Session
from tutor.present.blocks import Paragraph, paragraph
from tutor.present.controls import help_rows, key_name
from tutor.present.display import Display, offers, present, reading_time
from tutor.present.scene import spoken_piles
from tutor.rules import View, line_of
from tutor.script import languages_of
from tutor.text import Voice, printable
from tutor.ui.lines.printer import Printer
from tutor.ui.lines.progress import share_progress
from tutor.ui.rich_text import prose

_MAX_OFFERS = 5


class LinePlayer:
    def __init__(
        self, session: Session, printer: Printer, actions: tuple[Action, ...] = PLAYER_ACTIONS
    ) -> None:
        self.session, self.printer, self.running = session, printer, True
        self._own = {
            "line": lambda _: print(line_of(self.session.here.table), end="\n\n"),  # never wrapped
            "draw": lambda _: self.perform(Action("draw", run=handlers.turn_stock)),
            "table": self._table,
            "language": self.switch,
            "help": self._help,
            "quit": self.quit,
        }
        self._actions = (*(a for a in actions if a.run), *(a for a in actions if a.name in self._own))
        self._spoken: View | None = None  # the table that a screen reader heard last
        self._stock: list[Paragraph] = []  # as last printed
        self._points = ""

    @property
    def actions(self) -> tuple[Action, ...]:
        return applying(self._actions, self.session)

    def run(self) -> None:
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 - gives input() line editing and history
        self.session.start()
        if not in_play(self.session):  # its deal may still be searched for
            self._wait()
        self._report(moved=True, new_game=True)
        while self.running and (line := read_line(self._prompt())) is not None:
            self.perform(*by_line(self.actions, line))

    def perform(self, action: Action, argument: str = "") -> None:
        """Run an action, wait for all that it starts, and print what came of it."""
        if not action.run:
            self._own[action.name](argument)
            return
        session = self.session
        game, before, question = session.activity.base, session.here, session.activity.question
        session.act(action.run, argument)
        if session.here is before or not in_play(session):
            self._wait()
        moved = session.here is not before or session.activity.question != question
        self._report(moved, new_game=session.activity.base is not game)
        self._play_back()

    def offered(self) -> str:
        """The words worth typing now, for the prompt."""
        move, *always = (by_name(self._actions, name) for name in ("move", "help", "quit"))
        actions = offers(self.session, self.actions)
        if self.session.awaits_move:
            actions.insert(0, move)
        return f"[{', '.join(map(self._offer, (*actions[:_MAX_OFFERS], *always)))}]"

    def _offer(self, action: Action) -> str:
        voice = self.printer.voice
        if action.has("offer"):
            return action.text("offer", voice)
        if action is by_key(self.actions, "enter"):
            return f"{key_name('enter', voice)}: {action.text('label', voice)}"
        return action.word(voice)

    def display(self) -> Display:
        return present(self.session, self.printer.voice, "typing")

    def switch(self, lang: str) -> None:
        self.printer.voice = self._switched(lang)
        self._table("")

    def _switched(self, lang: str) -> Voice:
        return replace(self.printer.voice, offered=languages_of(self.session.cursor.game)).switched(lang)

    def quit(self, _: str) -> None:
        self.running = False

    def _prompt(self) -> str:
        return "> " if self.printer.voice.style == "words" else f"{self.offered()} > "

    def _report(self, moved: bool, new_game: bool = False) -> None:
        """Print what a turn did: its notes, the table if it `moved`, and then what any search finds."""
        session, printer = self.session, self.printer
        if moved:
            display = self.display()
            if new_game:
                self._spoken = None
                printer.show(display.introduction)
            printer.show(*display.notes)
            session.take_notes()
            piles = self._changed_piles(display)
            if any(display.story.scene.view.cards()):
                printer.show_story(display.story, piles)
            if new_game or display.points != self._points:
                printer.show(paragraph(display.points, "quiet"))
            self._points = display.points
        self._wait()
        display = self.display()
        session.take_notes()
        if moved or display.stock != self._stock:
            printer.show(*display.stock)
        self._stock = display.stock
        printer.show(*display.notes)
        if (
            moved or display.reviewed or session.coaching.says_lost
        ) and session.activity.place is session.here:
            printer.show(*display.directions, display.ending, display.task, display.how_to_move)
        elif session.activity.needs_input:
            printer.show(display.task)

    def _wait(self) -> None:
        while pending := self.session.pending:
            try:
                with self._status(pending.label) as report:
                    result = searches.result_of(pending.request, report)
            except KeyboardInterrupt:  # ends the search, not the game
                self.session.interrupt()
            else:
                self.session.complete(pending, result)

    def _status(self, code: str | None) -> AbstractContextManager[ReportShare]:
        """Says on a terminal's standard error that a search is running, and wipes that afterwards."""
        voice = self.printer.voice
        seen = sys.stderr.isatty() and voice.style != "words"
        return share_progress(voice, voice.say(code) if code and seen else "")

    def _play_back(self) -> None:
        session = self.session
        with suppress(KeyboardInterrupt):  # ends the playback, not the game
            while playback := session.playback:
                if playback.kind == "autoplay" and sys.stdout.isatty():
                    time.sleep(reading_time(session, self.printer.voice))
                session.play_on()
                silent = playback.kind == "routine" and not any(step.say for step in session.here.steps)
                if not (session.playback and (silent or playback.kind == "finish")):
                    self._report(moved=True)
        if session.playback:
            session.interrupt()
        if session.activity.place is not session.here:  # what was on show stays on the page
            self.perform(by_name(self.actions, "return"))

    def _changed_piles(self, display: Display) -> Text | None:
        """For a screen reader, the piles that have changed. None stands for the whole table."""
        voice, view = self.printer.voice, display.story.scene.view
        before, self._spoken = self._spoken, view
        if voice.style != "words" or not before or display.asked:
            return None
        known = spoken_piles(before, voice)
        return prose("\n".join(pile for pile in spoken_piles(view, voice) if pile not in known), voice)

    def _table(self, _: str) -> None:
        self._spoken = None
        self._report(moved=True)

    def _help(self, _: str) -> None:
        voice = self.printer.voice
        rows = help_rows(self.actions, voice)
        width = max(len(row.typed) for row in rows)
        pattern = "{}: {}." if voice.style == "words" else f"{{:<{width}}}  {{}}"
        self.printer.show(paragraph("\n".join(pattern.format(row.typed, row.job) for row in rows)))


def read_line(prompt: str) -> str | None:
    """A line of input, or None at its end."""
    try:
        line = input(prompt)
    except EOFError:
        print()
        return None
    # A terminal has echoed the line already. In a pipe's transcript it would be missing.
    print("" if sys.stdin.isatty() else printable(line) + "\n")
    return line
