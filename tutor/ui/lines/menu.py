"""The opening menu, line by line."""

from rich.text import Text

from tutor.disk.store import Progress
from tutor.script.read.fields import whole_number
from tutor.study.menu import entries, suggested
from tutor.study.session import Session
from tutor.ui.course import entry_words
from tutor.ui.guidance import QUIT_WORDS
from tutor.ui.lines.player import read_line
from tutor.ui.render.printer import Printer, prose


def choose_game(progress: Progress, printer: Printer) -> Session | None:
    """None if the reader leaves."""
    voice, menu = printer.voice, entries(progress)
    default = menu[suggested(menu)]
    menu.sort(key=lambda entry: not (entry.number or entry.rules))  # so that each lesson keeps its number
    printer.show(*(prose(voice.word(trouble), voice) for trouble in progress.take_troubles()))
    lines = []
    for number, entry in enumerate(menu, 1):
        title, state, _ = entry_words(entry, voice)
        remarks = ", ".join(filter(None, (state, voice.say("player.done") if entry.done else "")))
        lines.append(prose(f"{number}. {title}" + (f" ({remarks})" if remarks else ""), voice))
    printer.show(prose(voice.say("player.course"), voice, "bold"), Text("\n").join(lines))
    offered = menu.index(default) + 1
    while (line := read_line(voice.say("player.choose", n=offered) + " > ")) is not None:
        text = line.strip().lower()
        if text in QUIT_WORDS:
            break
        chosen = whole_number(text.removeprefix("quiz").strip() or str(offered))
        if chosen and chosen <= len(menu):
            return menu[chosen - 1].open(progress, quiz=text.startswith("quiz"))
    return None
