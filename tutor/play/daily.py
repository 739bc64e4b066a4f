"""The deal of the day. `training/daily_deals.py` lists deals that the hints win, one for each day."""

import re
from datetime import date
from pathlib import Path

from tutor.record.database import today
from tutor.rules import LENIENT
from tutor.rules.deals import DIFFICULTIES, Difficulty
from tutor.text import Message, MessageError, spellings

FILE = Path(__file__).with_name("daily.txt")
DAILY_RULES = LENIENT

_ISO_DATE = re.compile(r"(?P<year>[0-9]{4})-(?P<month>[0-9]{1,2})-(?P<day>[0-9]{1,2})")
_GERMAN_DATE = re.compile(r"(?P<day>[0-9]{1,2})\.(?P<month>[0-9]{1,2})\.(?P<year>[0-9]{4})")


def deal_of(day: date) -> str:
    return _listed(day)[0]


def grade_of(day: date) -> Difficulty:
    return next(difficulty for difficulty in DIFFICULTIES if difficulty == _listed(day)[1])


def _listed(day: date) -> list[str]:
    rows = FILE.read_text("ascii").splitlines()
    return rows[day.toordinal() % len(rows)].split()


def day_named(text: str) -> date | None:
    """The day that `today` or `2026-12-28` means. Raises `MessageError` for a date that does not exist."""
    if text.strip().lower() in spellings("typed.today"):
        return today()
    if not (found := _ISO_DATE.fullmatch(text.strip()) or _GERMAN_DATE.fullmatch(text.strip())):
        return None
    try:
        return date(**{part: int(digits) for part, digits in found.groupdict().items()})
    except ValueError:
        raise MessageError(Message("player.no-such-day", day=found[0])) from None
