"""Writing the game file of `new` and `find`, and `-o FILE` of `annotate`, `review` and `solve`."""

import sys
from typing import Annotated

import typer

from tutor.authoring.drafts import Drafter, start_drafting, without_drafts
from tutor.authoring.engine_notes import find_win, with_review, with_win
from tutor.cli.options import describe
from tutor.cli.output import Output, WrongUsage
from tutor.coach.puzzle import Topic
from tutor.coach.reviews import Review
from tutor.play.cursor import Cursor
from tutor.script import Game, PastedGame, refuse_to_overwrite, write_atomically
from tutor.script.checksums import DraftingCommand
from tutor.script.saving import GameFile
from tutor.search import Solution
from tutor.text import Message
from tutor.ui.lines.progress import search_progress


def require_free(file: str, force: bool) -> None:
    """Raise `CannotWrite` if the file exists. Call it before a search too, so that nobody waits in vain."""
    if file != "-" and not force:
        refuse_to_overwrite(file)


def write_game(file: str, text: str, force: bool) -> None:
    """Write a game in UTF-8, to a file or to standard output. Raises `CannotWrite`."""
    require_free(file, force)
    if file == "-":
        sys.stdout.buffer.write(text.encode())
    else:
        write_atomically(file, text.encode())


OutputFile = Annotated[
    str | None, typer.Option("-o", "--output", metavar="FILE", help=describe("author.output"))
]


class EngineOutput:
    """The file that the engine writes to. Make it before the search, so that nobody waits for a refusal."""

    def __init__(self, out: Output, game: Game, target: str, force: bool) -> None:
        if target in ("", "-"):
            raise WrongUsage(Message("author.output-file"))
        self._out, self._target, self._force = out, target, force
        self._game_file = GameFile(game, game.source.name if game.source else "")
        if not force and (isinstance(game, PastedGame) or not self._game_file.is_own(target)):
            refuse_to_overwrite(target)

    def write_review(self, review: Review) -> None:
        game, drafter = self._start_drafting(without_drafts(self._game_file.game, ["review"]), "review")
        self._write(with_review(game, review, drafter))

    def write_lesson(self, topic: Topic | None, length: int | None) -> None:
        from tutor.authoring.annotate import as_lesson, excerpt, is_lost

        game, drafter = self._start_drafting(without_drafts(self._game_file.game), "annotate")
        if length:
            require_free(self._target, self._force)  # an excerpt must not silently replace its whole game
            game = excerpt(game, length, topic)
        lesson = as_lesson(game, drafter, topic, plays_on=not length)
        self._write(lesson)
        if not length and len(lesson.moves) > len(game.moves) and is_lost(lesson.table()):
            self._out.line(self._out.voice.say("author.hints-lose", n=len(lesson.moves)), error=True)
        elif lesson.start.hidden and not any(step.ask for step in lesson.main.steps):
            self._out.line(self._out.voice.say("author.no-question"), error=True)

    def write_win(self, cursor: Cursor, seconds: float, fill: bool) -> Solution:
        """Search for a win, write it into the file, and return what the search found."""
        out = self._out
        with search_progress(out.voice, seconds) as progress:
            solution, win = find_win(cursor, seconds, fill, progress)
        if win is None:
            out.line(out.voice.say("author.no-win", file=self._target), error=True)
            return solution
        if win.filled:
            code = "author.filled-fairly" if win.fair else "author.filled"
            out.line(out.voice.say(code, n=len(win.moves)), error=True)
        game, drafter = self._start_drafting(cursor.game, "solve")
        self._write(with_win(game, cursor.line, win, drafter))
        return solution

    def _start_drafting(self, game: Game, writer: DraftingCommand) -> tuple[Game, Drafter]:
        return start_drafting(game, writer, self._out.voice.lang, asked=bool(self._out.given("lang")))

    def _write(self, game: Game) -> None:
        out, self._game_file.game = self._out, game
        for notice in self._game_file.save(self._target, self._force):
            out.line(out.voice.word(notice), error=True)
        out.line(out.voice.say("author.drafted", file=self._target), error=True)
