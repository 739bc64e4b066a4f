"""Taking in a record that was downloaded earlier."""

from tutor.script import bundled_course
from tutor.study.menu import NO_FILE, Menu
from tutor.study.presenter.menus.record import past_game_words
from tutor.study.record import attempts, games, schedule
from tutor.study.record.transfer import add_record
from tutor.study.store import Store
from tutor.text import PLAIN, Message, MessageError
from tutor.ui.web.menu_screens import home_screen, record_screen


def load_record(menu: Menu, text: str) -> None:
    """It is tried on an empty store first, so that a bad one spoils nothing. Raises `MessageError`."""
    keys = {*NO_FILE, *bundled_course().lessons, *map(menu.course.key, menu.course.lessons)}
    trial = Menu(menu.course, Store())
    try:
        add_record(trial.store.database, text, keys)
        home_screen(trial, PLAIN, {})
        record_screen(trial, PLAIN, {})
        attempts.puzzles_tried(trial.store.database)
        schedule.check(trial.store.database)
        for game in games.latest(trial.store.database, -1):
            past_game_words(game, PLAIN)
    except MessageError:
        raise
    except Exception:  # a row can hold anything
        raise MessageError(Message("record.load-failed")) from None
    add_record(menu.store.database, text, keys)
