"""The deal of the day. `training/daily_deals.py` lists deals that the hints win, one for each day."""

import re
from datetime import date
from pathlib import Path

from tutor.record.database import today
from tutor.rules import LENIENT
from tutor.text import Message, MessageError, spellings

FILE = Path(__file__).with_name("daily.txt")
DAILY_RULES = LENIENT

_ISO_DATE = re.compile(r"(?P<year>[0-9]{4})-(?P<month>[0-9]{1,2})-(?P<day>[0-9]{1,2})")
_GERMAN_DATE = re.compile(r"(?P<day>[0-9]{1,2})\.(?P<month>[0-9]{1,2})\.(?P<year>[0-9]{4})")


def deal_of(day: date) -> str:
    deals = FILE.read_text("ascii").split()
    return deals[day.toordinal() % len(deals)]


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
