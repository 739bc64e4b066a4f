"""The moves of a game with their sections, marks and variations. A click on one goes there."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from tutor.study import Stop
from tutor.study.session import Session
from tutor.text import Voice
from tutor.ui.commentary import move_label
from tutor.ui.full.looks import Look
from tutor.ui.full.screens.base import plain_scrollbar
from tutor.ui.render.printer import prose

_MARK_STYLES = {"good": "green", "dubious": "yellow", "mistake": "red", "blunder": "red"}
_MAX_INDENT = 6


class Row(NamedTuple):
    stop: Stop
    depth: int = 0
    section: str = ""  # a heading, in place of the stop's move


def rows_of(session: Session, lang: str) -> list[Row]:
    """In a quiz the list ends at the first open question that lies ahead."""
    here, quiz = session.here, session.quiz
    path = here.path()
    own = [stop for stop in path + ([] if here.next else session.study.ahead()) if not stop.scripted]
    behind = set(path[:-1])

    def line(first: Stop, depth: int) -> Iterator[Row]:
        for stop in first.onwards():
            sections = [
                (step, " ".join(step.section.get(lang).split())) for step in stop.steps if step.section
            ]
            yield from (Row(stop, depth, name) for step, name in sections if step.move)
            if stop.played:
                yield Row(stop, depth)
            for variation in stop.variations:
                yield from line(variation, depth + 1)
            yield from (Row(stop, depth, name) for step, name in sections if not step.move)
            if own and stop is (own[0].previous or session.study.main[0]):
                yield from (Row(tried, depth + (not session.deal)) for tried in own if tried.played)
            if quiz and (question := quiz.question(stop)) and question.key not in quiz.results:
                if quiz.refuting == question:
                    yield from (
                        Row(seen, depth + 1) for seen in path if seen.number > stop.number and seen.scripted
                    )
                if quiz.refuting == question or stop not in behind:
                    return

    return list(line(session.study.main[0], 0))


class MoveList(ScrollView, can_focus=False):
    """Only the rows in sight are worded, so a long game costs no more than a short one."""

    ALLOW_SELECT = False

    class Chosen(Message):
        def __init__(self, target: Stop) -> None:
            super().__init__()
            self.target = target

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._here: Stop | None = None
        self._marks: dict[Stop, str] = {}
        self._voice, self._look = Voice(), Look()
        self._strips: dict[tuple[Row | None, bool], Strip] = {}

    def on_mount(self) -> None:
        plain_scrollbar(self)

    def show(self, session: Session, voice: Voice, look: Look) -> None:
        marks = session.debrief.marks if session.debrief else {}
        if (voice, look, marks) != (self._voice, self._look, self._marks):
            self._strips.clear()
        self.rows, self._here = rows_of(session, voice.lang), session.here
        self._voice, self._look, self._marks = voice, look, marks
        self.virtual_size = Size(0, len(self.rows))
        self._follow()
        self.refresh()

    def on_resize(self) -> None:
        self._strips.clear()
        self._follow()

    def _follow(self) -> None:
        row = max((index for index, row in enumerate(self.rows) if row.stop is self._here), default=0)
        self.scroll_to(y=max(0, row - self.size.height // 2), animate=False, immediate=True)

    def render_line(self, y: int) -> Strip:
        index = y + self.scroll_offset.y
        row = self.rows[index] if index < len(self.rows) else None
        key = row, bool(row and row.stop is self._here)
        if key not in self._strips:
            style = Style(color=self._look.palette.text, bgcolor=self._look.palette.page)
            strip = Strip((self._word(row) if row else Text()).render(self.app.console))
            self._strips[key] = strip.apply_style(style).adjust_cell_length(self.size.width, style)
        return self._strips[key]

    def _word(self, row: Row) -> Text:
        stop, voice, look = row.stop, self._voice, self._look
        branch = (look.either("│", "|") + " ") * min(row.depth, _MAX_INDENT)
        if row.section or not stop.played:
            return Text.assemble(
                (f"   {branch}" if branch else " ", look.palette.quiet),
                prose(row.section, voice, "bold yellow"),
            )
        mark = self._marks.get(stop) or stop.played.mark
        label = " " * (stop.number < 10) + move_label(stop.played, voice, mark)
        pointer = look.either(" ▶ ", " > ") if stop is self._here else "   "
        text = Text.assemble((pointer, "yellow"), (branch and f"  {branch}", look.palette.quiet))
        text += prose(label, voice, _MARK_STYLES.get(mark or "", ""))
        if mark:
            text.append("  " + voice.say(f"table.{mark}"), look.palette.quiet)
        if stop is self._here:
            text.pad_right(self.size.width)
            text.stylize(f"bold on {look.palette.bar}")
        return text

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset and (index := offset.y + self.scroll_offset.y) < len(self.rows):
            self.post_message(self.Chosen(self.rows[index].stop))
