"""The deal of the day. `training/daily_deals.py` lists deals that the hints win, one for each day."""

from datetime import date
from pathlib import Path

from tutor.rules import LENIENT

FILE = Path(__file__).with_name("daily.txt")
DAILY_RULES = LENIENT


def deal_of(day: date) -> str:
    deals = FILE.read_text("ascii").split()
    return deals[day.toordinal() % len(deals)]
