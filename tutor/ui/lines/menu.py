"""The opening menu and the record, line by line."""

from tutor.script.read.fields import whole_number
from tutor.study.actions.action import by_line
from tutor.study.actions.table import ACTIONS
from tutor.study.menu import RECORD, Entry, Menu, suggested
from tutor.study.presenter.blocks import paragraph
from tutor.study.presenter.menus.record import record_blocks
from tutor.study.presenter.menus.rows import menu_row
from tutor.study.record.statistics import statistics_of
from tutor.study.session import Session
from tutor.ui.lines.player import read_line
from tutor.ui.render.printer import Printer


def choose_game(menu: Menu, printer: Printer) -> Session | None:
    """None if the player leaves."""
    entries = menu.entries()
    default = suggested(entries)
    entries.sort(key=lambda entry: bool(entry.bookmark and not entry.number))  # each lesson keeps its number
    printer.show(*(paragraph(printer.voice.word(trouble)) for trouble in menu.store.take_troubles()))
    printer.show(*(paragraph(problem.word(printer.voice)) for problem in menu.course.problems))
    printer.show(paragraph(menu.course.title.get(*printer.voice.reading), "strong"))
    chosen = _choose(menu, entries, default, "player.choose", printer)
    if chosen and chosen[0].course:
        return choose_game(menu.for_course(chosen[0].course), printer)
    while chosen and chosen[0].key == RECORD:
        statistics, skip = statistics_of(menu.store.database), chosen[0].skip
        printer.show(*([] if skip else record_blocks(statistics, printer.voice)))
        entries = menu.record_entries(statistics, skip)
        chosen = _choose(menu, entries, entries[0], "menu.choose", printer)
    return menu.open(*chosen) if chosen else None


def _choose(
    menu: Menu, entries: list[Entry], default: Entry, prompt: str, printer: Printer
) -> tuple[Entry, bool] | None:
    """The entry, and whether it is wanted as a quiz."""
    voice, rows = printer.voice, []
    for number, entry in enumerate(entries, 1):
        title, state, about = menu_row(entry, menu.course, voice)
        done = voice.say("player.done") if entry.done and entry.number else ""
        remarks = ", ".join(filter(None, (state, done, about if entry.past else "")))
        rows.append(f"{number}. {title}" + (f" ({remarks})" if remarks else ""))
    printer.show(paragraph("\n".join(rows)))
    offered = entries.index(default) + 1
    while (line := read_line(voice.say(prompt, n=offered) + " > ")) is not None:
        action, argument = by_line(ACTIONS, line)
        if action.name == "quit":
            break
        chosen = whole_number(argument or str(offered)) if action.name in ("move", "next", "quiz") else None
        if chosen and chosen <= len(entries):
            if not (fault := entries[chosen - 1].fault):
                return entries[chosen - 1], action.name == "quiz"
            printer.show(paragraph(fault.word(voice)))
    return None
