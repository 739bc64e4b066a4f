"""The deal of the day. `training/daily_deals.py` lists deals that the hints win, one for each day."""

import re
from datetime import date
from pathlib import Path

from tutor.record.database import today
from tutor.rules import LENIENT
from tutor.text import Message, MessageError, spellings

FILE = Path(__file__).with_name("daily.txt")
DAILY_RULES = LENIENT


def deal_of(day: date) -> str:
    deals = FILE.read_text("ascii").split()
    return deals[day.toordinal() % len(deals)]


def day_named(text: str) -> date | None:
    """The day that `today` or `2026-12-28` means. Raises `MessageError` for a date that does not exist."""
    if text.strip().lower() in spellings("typed.today"):
        return today()
    if not (found := re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", text.strip())):
        return None
    try:
        return date(*map(int, found.groups()))
    except ValueError:
        raise MessageError(Message("player.no-such-day", day=found[0])) from None
