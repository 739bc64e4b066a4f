"""`tutor list`."""

import typer

from tutor.cli.options import Ascii, AsJson, Lang
from tutor.cli.output import Output


def listing(
    ctx: typer.Context, as_json: AsJson = False, lang: Lang = None, ascii_only: Ascii = False
) -> None:
    from tutor.script import bundled_course
    from tutor.study.presenter.courses import course_list
    from tutor.ui.as_json import course_json

    with Output(ctx, as_json) as out:
        if as_json:
            out.json(course_json(bundled_course(), out.voice.lang))
        else:
            out.printer.show(*course_list(bundled_course(), out.voice))
