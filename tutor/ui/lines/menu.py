"""The opening menu and the record, line by line."""

from tutor.play.actions import ACTIONS, by_line
from tutor.play.menu import (
    CourseLesson,
    Entry,
    GameUnderWay,
    Menu,
    NewLesson,
    OtherCourse,
    PastGame,
    RecordPage,
    suggested,
)
from tutor.play.session import Session
from tutor.present.blocks import paragraph
from tutor.present.menus import menu_row
from tutor.present.record import record_blocks
from tutor.record import games
from tutor.record.statistics import statistics_of
from tutor.script.read.fields import whole_number
from tutor.ui.lines.player import read_line
from tutor.ui.lines.printer import Printer


def choose_game(menu: Menu, printer: Printer) -> Session | NewLesson | None:
    """Offer the home screen's entries until one opens something. Returns None if the player leaves."""
    page: RecordPage | None = None
    while chosen := (_choose_in_record(menu, page, printer) if page else _choose_at_home(menu, printer)):
        match chosen:
            case GameUnderWay(game), "give-up":
                games.give_up(menu.record, game)
            case GameUnderWay(game), "restart":
                return menu.open_played(games.restart(menu.record, game))
            case OtherCourse(course), _:
                menu = menu.for_course(course)
            case RecordPage() as page, _:
                pass
            case NewLesson() as entry, _:
                return entry
            case entry, command:
                assert not isinstance(entry, OtherCourse | RecordPage | NewLesson)
                return menu.open(entry, quiz=command == "quiz")
    return None


def _choose_at_home(menu: Menu, printer: Printer) -> tuple[Entry, str] | None:
    entries, voice = menu.entries(), printer.voice
    first_lesson = next(n for n, entry in enumerate(entries) if isinstance(entry, CourseLesson))
    printer.show(*(paragraph(voice.word(trouble)) for trouble in menu.record.take_troubles()))
    printer.show(*(paragraph(problem.word(voice)) for problem in menu.course.problems))
    printer.show(paragraph(menu.course.title.get(*voice.reading), "strong"))
    listed = [*entries[first_lesson:], *entries[:first_lesson], NewLesson()]  # each lesson keeps its number
    shortcuts = menu.shortcuts(entries)
    uses = (
        f"{key}: {menu_row(use, menu.course, voice).title}" for key, use in menu.main_uses(entries).items()
    )
    printer.show(paragraph("\n".join(uses)))
    return _choose(menu, listed, suggested(entries), "player.choose", printer, shortcuts)


def _choose_in_record(menu: Menu, page: RecordPage, printer: Printer) -> tuple[Entry, str] | None:
    statistics = statistics_of(menu.record)
    if page == RecordPage():
        printer.show(*record_blocks(statistics, printer.voice))
    entries = menu.record_entries(statistics, page)
    return _choose(menu, entries, entries[0], "menu.choose", printer, {})


def _choose(
    menu: Menu,
    entries: list[Entry],
    default: Entry,
    prompt: str,
    printer: Printer,
    shortcuts: dict[str, Entry],
) -> tuple[Entry, str] | None:
    """List the entries, and return the chosen one with the action that was typed before its number."""
    voice = printer.voice
    printer.show(paragraph("\n".join(_row(n, entry, menu, printer) for n, entry in enumerate(entries, 1))))
    if going := [n for n, entry in enumerate(entries, 1) if isinstance(entry, GameUnderWay)]:
        printer.show(paragraph(voice.say("menu.end-a-game", n=going[0]), "quiet"))
    offered = entries.index(default) + 1
    while (line := read_line(voice.say(prompt, n=offered) + " > ")) is not None:
        if line.strip() in shortcuts:
            return shortcuts[line.strip()], "next"
        words = line.rstrip("0123456789 \t")
        command, number = (
            by_line(ACTIONS, words)[0].name,
            whole_number(line[len(words) :].strip() or str(offered)),
        )
        if command == "quit":
            break
        entry = entries[number - 1] if number and number <= len(entries) else None
        if isinstance(entry, CourseLesson) and entry.fault:
            printer.show(paragraph(entry.fault.word(voice)))
        elif entry and (
            command in ("next", "quiz") or (command in ("give-up", "restart") and number in going)
        ):
            return entry, command
    return None


def _row(number: int, entry: Entry, menu: Menu, printer: Printer) -> str:
    title, state, about = menu_row(entry, menu.course, printer.voice)
    done = printer.voice.say("player.done") if isinstance(entry, CourseLesson) and entry.progress.done else ""
    remarks = ", ".join(filter(None, (state, done, about if isinstance(entry, PastGame) else "")))
    return f"{number}. {title} ({remarks})" if remarks else f"{number}. {title}"
