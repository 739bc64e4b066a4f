"""The line player: it prints a table, reads one line, and does what that says. It works through a pipe."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from tutor.rules import AmbiguousMove, IllegalMove, UnreadableMove
from tutor.rules.notation import excerpt
from tutor.script.fields import whole_number
from tutor.study import Study
from tutor.text import Message, MessageError, printable
from tutor.ui.commentary import move_label, stop_blocks, title_block
from tutor.ui.screen import Screen, prose


class Command(NamedTuple):
    names: tuple[str, ...]  # every spelling, in either language
    run: Callable[[str], None]  # gets the rest of the line
    help: str  # the code of its line in the help: the command, two spaces, what it does
    takes_argument: bool = False


class LinePlayer:
    """To extend it, add to `commands`. A line that is no command goes to `try_move`."""

    def __init__(self, study: Study, screen: Screen) -> None:
        self.study = study
        self.screen = screen
        self.running = True
        self.commands = [
            Command(("", "next", "n", "weiter"), lambda _: self.forward(), "player.help-next"),
            Command(("back", "b", "undo", "zurück", "zurueck"), self._back, "player.help-back"),
            Command(("redo", "wieder"), self._redo, "player.help-redo"),
            Command(("start", "anfang"), lambda _: self._go_to(0), "player.help-start"),
            Command(("end", "ende"), lambda _: self._go_to(None), "player.help-end"),
            Command(("go", "g", "gehe"), self._go, "player.help-go", takes_argument=True),
            Command(
                ("var", "v", "variation", "variante"), self._enter, "player.help-var", takes_argument=True
            ),
            Command(("return", "r", "leave", "script", "partie"), self._leave, "player.help-return"),
            Command(("hint", "h", "tipp"), self.hint, "player.help-hint"),
            Command(("show", "table", "tisch"), lambda _: self.draw(), "player.help-show"),
            Command(("help", "?", "hilfe"), self._help, "player.help-help"),
            Command(("quit", "q", "exit", "beenden"), self.quit, "player.help-quit"),
        ]

    def run(self) -> None:
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 - gives input() line editing and history
        self.screen.show(title_block(self.study.game, self.screen.voice))
        self.draw()
        while self.running and (line := self.read(self.prompt())) is not None:
            self.handle(line)

    def read(self, prompt: str) -> str | None:
        """A line of input, or None at its end."""
        try:
            line = input(prompt)
        except EOFError:
            print()
            return None
        # A terminal has echoed the line already. In a pipe's transcript it would be missing.
        print("" if sys.stdin.isatty() else printable(line) + "\n")
        return line

    def prompt(self) -> str:
        """Offers only what applies now."""
        here = self.study.here
        offers = {
            "next": here.next is not None,
            "back": here.previous is not None,
            "var": bool(here.variations),
            "return": not here.scripted or here.replaces is not None,
            "always": True,
        }
        keys = [Message(f"player.offer-{name}") for name, applies in offers.items() if applies]
        return f"[{self.screen.voice.word(keys, 'comma')}] > "

    def handle(self, line: str) -> None:
        name, _, argument = line.replace("\ufeff", "").strip().partition(" ")
        command = next((command for command in self.commands if name.lower() in command.names), None)
        try:
            if command and (command.takes_argument or not argument):
                command.run(argument.strip())
            else:
                self.try_move(line)
        except IllegalMove as error:
            self.refuse(line, error)
        except MessageError as error:
            self.screen.say("player.cannot", why=error.message)

    def try_move(self, text: str) -> None:
        self.study.play(text, bare=True)
        self.draw()

    def refuse(self, text: str, error: IllegalMove) -> None:
        if isinstance(error, UnreadableMove):
            self.screen.say("player.unreadable", why=error.message)
        elif isinstance(error, AmbiguousMove):
            self.screen.say("player.ambiguous", why=error.message)
        else:
            self.screen.say("table.refused", move=excerpt(text), why=error.message)

    def draw(self) -> None:
        here, voice = self.study.here, self.screen.voice
        self.screen.show(*stop_blocks(here, voice))
        for number, variation in enumerate(here.variations, 1):
            label = move_label(variation.played, voice) if variation.played else "..."
            self.screen.say("player.variation", n=number, move=label)
        if here.scripted and not here.next and here.previous:
            self._say_end()

    def forward(self) -> None:
        if self.study.forward():
            self.draw()
        else:
            self._say_end()

    def hint(self, _: str) -> None:
        from tutor.coach import hint
        from tutor.ui.advice import draw_hint

        self.screen.show(draw_hint(hint(self.study.table), self.screen.voice))

    def quit(self, _: str) -> None:
        self.running = False

    def _say_end(self) -> None:
        here = self.study.here
        place = "off-script" if not here.scripted else "variation-ends" if here.replaces else "game-ends"
        self.screen.say(f"player.{place}")

    def _draw_or_say(self, moved: bool, code: str) -> None:
        if moved:
            self.draw()
        else:
            self.screen.say(code)

    def _back(self, _: str) -> None:
        self._draw_or_say(self.study.back(), "player.at-start")

    def _redo(self, _: str) -> None:
        self._draw_or_say(self.study.redo(), "player.nothing-undone")

    def _leave(self, _: str) -> None:
        self._draw_or_say(self.study.leave(), "player.on-main-line")

    def _enter(self, argument: str) -> None:
        self._draw_or_say(self.study.enter(whole_number(argument or "1") or 0), "player.no-variation")

    def _go(self, argument: str) -> None:
        at = whole_number(argument)
        if at is None:
            self.screen.say("player.go-where", n=len(self.study.main) - 1)
        else:
            self._go_to(at)

    def _go_to(self, at: int | None) -> None:
        self.study.go(at)
        self.draw()

    def _help(self, _: str) -> None:
        voice = self.screen.voice
        codes = ["player.help-move", *(command.help for command in self.commands)]
        rows = [voice.say(code).partition("  ") for code in codes]
        width = max(len(name) for name, _, _ in rows)
        self.screen.show(prose("\n".join(f"{name:<{width}}  {job}" for name, _, job in rows), voice))
