"""`tutor list`."""

import typer

from tutor.cli.options import Ascii, AsJson, Lang
from tutor.cli.output import Output


def listing(
    ctx: typer.Context, as_json: AsJson = False, lang: Lang = None, ascii_only: Ascii = False
) -> None:
    from tutor.script import bundled_course
    from tutor.ui.as_json import course_json
    from tutor.ui.course import draw_course

    with Output.of(ctx, as_json) as out:
        course = bundled_course()
        games = {name: course.game(name) for name in course.lessons}
        if as_json:
            out.json(course_json(games, out.voice.lang))
        else:
            out.printer.show(*draw_course(games, out.voice))
