"""The line player: it prints a table, reads one line, and does what that says. It works through a pipe."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple

from rich.text import Text

from tutor.rules import View
from tutor.study import Cursor, dispatch
from tutor.study.actions import navigation, playing
from tutor.study.actions.table import ACTIONS, find_action
from tutor.study.notes import Reviewed
from tutor.study.resuming import tell_troubles
from tutor.study.session import ReportProgress, Session, Work
from tutor.text import Message, MessageError, printable
from tutor.ui.commentary import stop_blocks, title_block
from tutor.ui.guidance import (
    HELP_WORDS,
    LANGUAGE_WORDS,
    QUIT_WORDS,
    draw_ending,
    draw_note,
    draw_task,
    game_title,
    in_help_order,
    reading_time,
    typed_form,
    usage,
    ways_on,
)
from tutor.ui.lines.waiting import status_line
from tutor.ui.render.printer import Printer, other_language, prose
from tutor.ui.render.table import spoken_piles

_MAX_OFFERS = 5


class Command(NamedTuple):
    """What only this view can do. What changes the session is an `Action`, which both players have."""

    names: tuple[str, ...]  # every spelling, in either language
    run: Callable[[str], None]  # gets the rest of the line
    help: str  # the code of its line in the help: the command, two spaces, what it does
    takes_argument: bool = False


class LinePlayer:
    """To extend it, add to `commands` or narrow `actions`. A line that is neither goes to `try_move`."""

    actions = ACTIONS

    def __init__(self, session: Session, printer: Printer) -> None:
        self.session = session
        self.printer = printer
        self.running = True
        self.commands = [
            Command(("show", "table", "tisch"), self._show, "player.help-show"),
            Command(LANGUAGE_WORDS, self._language, "player.help-language", True),
            Command(HELP_WORDS, self._help, "player.help-help"),
            Command(QUIT_WORDS, self.quit, "player.help-quit"),
        ]
        self._spoken: View | None = None  # the table that a screen reader heard last

    @property
    def study(self) -> Cursor:
        return self.session.study

    def run(self) -> None:
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 - gives input() line editing and history
        tell_troubles(self.session)
        dispatch.look_ahead(self.session)
        self._introduce()
        self._report(moved=True)
        while self.running and (line := self.read(self.prompt())) is not None:
            self.handle(line)

    def read(self, prompt: str) -> str | None:
        return read_line(prompt)

    def prompt(self) -> str:
        """Offers only what applies now."""
        voice = self.printer.voice
        if voice.style == "words":
            return "> "
        offered = [action for action in self.actions if action.offered(self.session)]
        words = [Message("player.offer-move")] * self.session.awaits_move + [
            Message("player.offer-next") if a.name == "next" else typed_form(a, voice) for a in offered
        ]
        return f"[{voice.word([*words[:_MAX_OFFERS], Message('player.offer-always')], 'comma')}] > "

    def handle(self, line: str) -> None:
        name, _, argument = line.replace("\ufeff", "").strip().partition(" ")
        command = next((command for command in self.commands if name.lower() in command.names), None)
        try:
            if command and (command.takes_argument or not argument):
                command.run(argument.strip())
            elif found := find_action(line, self.actions):
                self.act(found[0].run, found[1])
            else:
                self.try_move(line)
        except MessageError as error:
            self.printer.show(draw_note(dispatch.refusal(line, error), self.printer.voice, self._how))

    def try_move(self, text: str) -> None:
        self.act(playing.play, text)

    def act(self, run: Callable[[Session, str], None], argument: str = "") -> None:
        """Run an action on the session, wait for all that it starts, and print what came of it."""
        session = self.session
        game, before, task = (session.name, session.deal), session.here, session.question
        dispatch.act(session, run, argument)
        if session.here is before:
            self._wait()
        if (session.name, session.deal) != game:
            self._introduce()
        self._report(session.here is not before or session.question != task)
        self._play_back()

    def draw(self) -> None:
        session, voice = self.session, self.printer.voice
        self.printer.show(*stop_blocks(session.here, voice, self._changed_piles(), own=bool(session.deal)))

    def quit(self, _: str) -> None:
        self.running = False

    def _introduce(self) -> None:
        session, voice = self.session, self.printer.voice
        self._spoken = None
        own = prose(game_title(session, voice), voice, "bold")
        self.printer.show(own if session.deal else title_block(self.study.game, voice))

    def _report(self, moved: bool) -> None:
        """A verdict on the move comes before its table, and what a search then finds comes after it."""
        session, voice = self.session, self.printer.voice
        if moved:
            self._tell_notes()
            self.draw()
        self._wait()
        reviewed = any(isinstance(note, Reviewed) for note in session.notes)
        self._tell_notes()
        if (moved or reviewed) and not (session.quiz and session.quiz.refuting):
            self.printer.show(*ways_on(session, voice, self._how))
            self.printer.show(draw_ending(session, voice, self._how), draw_task(session, voice))
            if session.first_move:
                self.printer.say("player.how-to-type")

    def _tell_notes(self) -> None:
        self.printer.show(*(draw_note(note, self.printer.voice, self._how) for note in self.session.notes))
        self.session.notes = []

    def _wait(self) -> None:
        while work := self.session.work:
            try:
                with self._status(work) as report:
                    result = dispatch.search(work, report)
            except KeyboardInterrupt:  # ends the search, not the game
                self.session.work = None
            else:
                dispatch.complete(self.session, work, result)

    @contextmanager
    def _status(self, work: Work) -> Iterator[ReportProgress]:
        """Says on a terminal's standard error that a search is running, and wipes that afterwards."""
        voice = self.printer.voice
        if not work.label or not sys.stderr.isatty() or voice.style == "words":
            yield lambda _: None
            return
        label = voice.say(work.label)
        with status_line() as show:
            show(label)
            yield lambda share: show(f"{label} {share:.0%}" if share else label)

    def _play_back(self) -> None:
        session = self.session
        refuting = session.playback and session.playback.kind == "refutation"
        with suppress(KeyboardInterrupt):  # ends the playback, not the game
            while playback := session.playback:
                if playback.kind == "autoplay" and sys.stdout.isatty():
                    time.sleep(reading_time(session, self.printer.voice))
                before = session.here
                dispatch.play_on(session)
                if session.here is not before and not (session.playback and playback.kind == "finish"):
                    self._report(moved=True)
        session.playback = None
        if refuting:  # the line stays on the page, so the question can come back at once
            self.act(navigation.leave)

    def _changed_piles(self) -> Text | None:
        """A screen reader hears only the piles that changed, but all of them before a question."""
        voice, view = self.printer.voice, self.session.here.table.view()
        before, self._spoken = self._spoken, view
        if voice.style != "words" or not before or self.session.question:
            return None
        known = spoken_piles(before, voice)
        return prose("\n".join(pile for pile in spoken_piles(view, voice) if pile not in known), voice)

    def _how(self, name: str, argument: str) -> Message:
        action = next(action for action in ACTIONS if action.name == name)
        return Message("player.type", word=f"{typed_form(action, self.printer.voice)} {argument}".strip())

    def _show(self, _: str) -> None:
        self._spoken = None
        self._report(moved=True)

    def _language(self, argument: str) -> None:
        self.printer = replace(self.printer, voice=other_language(self.printer.voice, argument.lower()))
        self._show("")

    def _help(self, _: str) -> None:
        voice = self.printer.voice
        move, *own = (
            voice.say(code).partition("  ")[::2]
            for code in ("player.help-move", *(command.help for command in self.commands))
        )
        shared = [
            (usage(action, voice), voice.say(action.help_code)) for action in in_help_order(self.actions)
        ]
        rows = [move, *shared, *own]
        width = max(len(name) for name, _ in rows)
        pattern = "{}: {}." if voice.style == "words" else f"{{:<{width}}}  {{}}"
        self.printer.show(prose("\n".join(pattern.format(*row) for row in rows), voice))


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
