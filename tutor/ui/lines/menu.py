"""The opening menu, line by line."""

from tutor.script.read.fields import whole_number
from tutor.study.actions.action import by_line
from tutor.study.actions.table import ACTIONS
from tutor.study.menu import Menu, suggested
from tutor.study.presenter.blocks import paragraph
from tutor.study.presenter.courses import menu_row
from tutor.study.session import Session
from tutor.ui.lines.player import read_line
from tutor.ui.render.printer import Printer


def choose_game(menu: Menu, printer: Printer) -> Session | None:
    """None if the player leaves."""
    voice, entries = printer.voice, menu.entries()
    default = suggested(entries)
    entries.sort(
        key=lambda entry: bool(entry.bookmark and not entry.number)
    )  # so that each lesson keeps its number
    printer.show(*(paragraph(voice.word(trouble)) for trouble in menu.store.take_troubles()))
    rows = []
    for number, entry in enumerate(entries, 1):
        title, state, _ = menu_row(entry, menu.course, voice)
        remarks = ", ".join(filter(None, (state, voice.say("player.done") if entry.done else "")))
        rows.append(f"{number}. {title}" + (f" ({remarks})" if remarks else ""))
    printer.show(paragraph(voice.say("player.course"), "strong"), paragraph("\n".join(rows)))
    offered = entries.index(default) + 1
    while (line := read_line(voice.say("player.choose", n=offered) + " > ")) is not None:
        action, argument = by_line(ACTIONS, line)
        if action.name == "quit":
            break
        chosen = whole_number(argument or str(offered)) if action.name in ("move", "next", "quiz") else None
        if chosen and chosen <= len(entries):
            return menu.open(entries[chosen - 1], quiz=action.name == "quiz")
    return None
