"""A course's games as a list."""

from collections.abc import Iterator

from tutor.script import Course
from tutor.study.presenter.blocks import Paragraph, paragraph
from tutor.text import Voice


def course_list(course: Course, voice: Voice) -> Iterator[Paragraph]:
    for name in course.lessons:
        game = course.game(name)
        about = f"  {game.title.get(voice.lang)} ({voice.say('cli.moves', n=len(game.moves))})"
        yield paragraph(name, "strong") + paragraph(f"{about}\n{game.summary.get(voice.lang)}".rstrip())
    yield paragraph(voice.say("cli.list-footer"), "quiet")
