"""A course's games as a list, and the opening menu."""

from collections.abc import Iterator
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from tutor.script import Course
from tutor.study.presenter.blocks import Paragraph, paragraph
from tutor.study.store import REAL_TABLE
from tutor.text import Voice

if TYPE_CHECKING:
    from tutor.study.menu import Entry


class MenuRow(NamedTuple):
    title: str
    state: str = ""  # how far the game has got
    about: str = ""


def course_list(course: Course, voice: Voice) -> Iterator[Paragraph]:
    for name in course.lessons:
        game = course.game(name)
        about = f"  {game.title.get(voice.lang)} ({voice.say('cli.moves', n=len(game.moves))})"
        yield paragraph(name, "strong") + paragraph(f"{about}\n{game.summary.get(voice.lang)}".rstrip())
    yield paragraph(voice.say("cli.list-footer"), "quiet")


def menu_row(entry: "Entry", course: Course, voice: Voice) -> MenuRow:
    if entry.rules:
        kind = "lenient" if entry.rules.draw == 1 else "usual"
        return MenuRow(voice.say(f"player.own-{kind}"), about=voice.say(f"player.own-{kind}-about"))
    if entry.key == REAL_TABLE and not entry.bookmark:
        return MenuRow(voice.say("entry.title"), about=voice.say("entry.about"))
    name, bookmark = course.named_by(entry.key), entry.bookmark
    title, summary = (text.get(voice.lang).strip() for text in course.blurb(name)) if name else ("", "")
    if not bookmark:
        return MenuRow(title, about=summary)
    state = voice.say("player.at-move", n=bookmark.number)
    if entry.number:
        return MenuRow(title, state, summary)
    title = voice.say("entry.title") if entry.key == REAL_TABLE else title
    title = title or PurePath(entry.key).name or voice.say("player.deal", deal=bookmark.deal)
    return MenuRow(
        voice.say("player.go-on", title=title), state, voice.say("player.go-on-at", n=bookmark.number)
    )
