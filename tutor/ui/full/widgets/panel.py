"""The words beside the table."""

from collections.abc import Iterator

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from tutor.script import Step
from tutor.study.actions.table import ACTIONS
from tutor.study.notes import Remark, Reviewed
from tutor.study.session import Session
from tutor.text import Message, Voice
from tutor.ui.commentary import commentary, heading, opening_step
from tutor.ui.full.screens.base import Scroll
from tutor.ui.full.widgets.bars import key_name
from tutor.ui.guidance import draw_ending, draw_note, draw_task, ways_on
from tutor.ui.render.printer import prose

_MARGINS = 5  # of a note: padding, border and scroll bar


class Panel(Scroll):
    """What answers the reader or asks something of them stands first, so that it is never out of sight."""

    def compose(self) -> ComposeResult:
        for name in ("notes", "task", "story", "review"):
            yield Static(id=name)

    def show(self, session: Session, voice: Voice, width: int, aside: str = "") -> None:
        """`aside` is the screen's own remark, such as that a search is running."""

        def how(name: str, _: str) -> Message:
            keys = next(action.keys for action in ACTIONS if action.name == name)
            return Message("player.press", key=key_name(keys.split()[0], voice))

        notes = [draw_note(note, voice, how, width - _MARGINS) for note in session.notes]
        # The review of one's own game is long, and follows the news that the game is over.
        late = bool(session.deal) and any(isinstance(note, Reviewed) for note in session.notes)
        self._fill("review", notes if late else [])
        tones = {note.tone for note in session.notes if isinstance(note, Remark)}
        self._fill("notes", [*([] if late else notes), prose(aside, voice, "italic")]).set_classes(tones)
        task = draw_task(session, voice)
        title = Text(voice.say("player.your-move") + "\n", "bold yellow") if session.question else Text()
        moving = prose(voice.say("player.how-to-move") if session.first_move else "", voice, "italic")
        self._fill("task", [task and Text.assemble(title, task), moving, draw_ending(session, voice, how)])
        ways = list(ways_on(session, voice, how))
        for way in ways:
            way.stylize_before("italic")
        self._fill("story", [*_story(session, voice), *ways])

    def _fill(self, name: str, blocks: list[Text]) -> Static:
        widget, text = self.get_child_by_id(name, Static), Text("\n\n").join(filter(None, blocks))
        if text != widget.content:
            widget.update(text)
            self.scroll_home(animate=False, immediate=True)
        widget.display = bool(text)
        return widget


def _story(session: Session, voice: Voice) -> Iterator[Text]:
    here = session.here
    opening = opening_step(here)
    section = _section(opening, voice) if opening else Text()
    yield Text("\n").join(filter(None, (section, heading(here, voice, own=bool(session.deal)))))
    if not here.previous:
        yield prose(session.study.game.summary.get(voice.lang).strip(), voice, "italic")
    yield from commentary(here, voice, _section)


def _section(step: Step, voice: Voice) -> Text:
    return prose(step.section.get(voice.lang).strip(), voice, "bold yellow")
