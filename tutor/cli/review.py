"""`tutor review`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer

from tutor.cli.draft_output import Drafting, Force, Target
from tutor.cli.options import Ascii, AsJson, GameName, Lang
from tutor.cli.output import Output


def review(
    ctx: typer.Context,
    game: GameName,
    output: Target = None,
    force: Force = False,
    as_json: AsJson = False,
    lang: Lang = None,
    ascii_only: Ascii = False,
) -> None:
    from tutor import coach
    from tutor.cli.game_argument import source_of
    from tutor.script import read_game
    from tutor.ui.as_json import review_json
    from tutor.ui.review import draw_review

    with Output.of(ctx, as_json) as out:
        played = read_game(source_of(game))
        drafting = None if output is None else Drafting(ctx, out, played, output, force)
        with _progress(out, len(played.moves)) as progress:
            result = coach.review(played.start, played.moves, progress)
        if drafting:
            drafting.write_review(result)
        if as_json:
            out.json(review_json(result, out.voice.lang))
        else:
            out.printer.show(draw_review(result, out.voice, out.printer.console.width))


@contextmanager
def _progress(out: Output, moves: int) -> Iterator[Callable[[int, int], None] | None]:
    """A bar on standard error, or one line where that is no terminal."""
    label = out.voice.say("review.working", n=moves)
    if not sys.stderr.isatty():
        out.line(f"{label}...", error=True)
        yield None
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn

    bar = [] if out.voice.style == "ascii" else [BarColumn()]
    with Progress(label, *bar, TaskProgressColumn(), console=Console(stderr=True), transient=True) as display:
        task = display.add_task(label)
        yield lambda done, total: display.update(task, completed=done, total=total)
