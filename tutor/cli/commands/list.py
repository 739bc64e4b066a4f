"""`tutor list`."""

from tutor.cli.options import AsJson
from tutor.cli.output import Output
from tutor.script import bundled_course
from tutor.study.presenter.menus.courses import course_list
from tutor.ui.as_json import course_json


def command(out: Output, as_json: AsJson = False) -> None:
    if as_json:
        out.json(course_json(bundled_course(), out.voice.lang))
    else:
        out.printer.show(*course_list(bundled_course(), out.voice))
