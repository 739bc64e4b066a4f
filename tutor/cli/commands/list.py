"""`tutor list`."""

from typing import Annotated

import typer

from tutor.cli.game_argument import course_in
from tutor.cli.options import AsJson, describe
from tutor.cli.output import Output
from tutor.script import bundled_course
from tutor.study.presenter.menus.courses import course_list
from tutor.text import Voice
from tutor.ui.as_json import course_json


def list_command(
    out: Output,
    folder: Annotated[str | None, typer.Argument(metavar="FOLDER", help=describe("cli.folder"))] = None,
    as_json: AsJson = False,
) -> None:
    course = bundled_course() if folder is None else course_in(out, folder)
    if as_json:
        out.json(course_json(course, out.voice))
    else:
        out.printer.show(*course_list(course, out.voice))
    for problem in [*course.problems, *filter(None, map(course.fault, course.lessons))]:
        out.line(problem.word(Voice(out.voice.lang)), error=True)
