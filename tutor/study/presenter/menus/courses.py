"""A course's games as a list."""

from collections.abc import Iterator

from tutor.script import Course
from tutor.study.presenter.blocks import Paragraph, lines, paragraph
from tutor.text import Voice


def course_list(course: Course, voice: Voice) -> Iterator[Paragraph]:
    if not course.bundled:
        title, summary = (text.get(*voice.reading).strip() for text in (course.title, course.summary))
        yield lines(paragraph(title, "section"), paragraph(summary))
    for name in course.lessons:
        if course.fault(name):
            yield paragraph(name, "strong") + paragraph(f"  ({voice.say('menu.faulty')})")
            continue
        game = course.game(name)
        about = f"  {game.title.get(*voice.reading)} ({voice.say('cli.moves', n=len(game.moves))})"
        yield paragraph(name, "strong") + paragraph(f"{about}\n{game.summary.get(*voice.reading)}".rstrip())
    code = "cli.list-footer" if course.bundled else "cli.folder-footer"
    yield paragraph(voice.say(code, folder=str(course.folder)), "quiet")
