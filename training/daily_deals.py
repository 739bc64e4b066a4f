"""Lists and grades the deals of the day. Run it after any change to the hints: it keeps those still won.

python training/daily_deals.py
"""

from collections.abc import Iterator
from itertools import count

from tutor.coach.difficulty import grade, hints_win
from tutor.play.daily import DAILY_RULES, FILE
from tutor.rules import Table, deal_numbered
from tutor.search import choice

DAYS = 366
FIRST_DEAL = 3_000_000


def hints_win_with(table: Table, effort: choice.Effort) -> bool:
    usual, choice.FULL = choice.FULL, effort
    won = hints_win(table)
    choice.FULL = usual
    return won


def won_in_both_builds(deal: str) -> bool:
    efforts = choice.INTERPRETED_EFFORT, choice.COMPILED_EFFORT
    return all(hints_win_with(deal_numbered(deal, DAILY_RULES), effort) for effort in efforts)


def main() -> None:
    listed = FILE.read_text("ascii").split()[::2]
    fresh: Iterator[str] = map(str, count(max(map(int, listed), default=FIRST_DEAL) + 1))
    spare = filter(won_in_both_builds, fresh)
    deals = [deal if won_in_both_builds(deal) else next(spare) for deal in listed]
    deals += [next(spare) for _ in range(DAYS - len(deals))]
    FILE.write_text("".join(f"{deal} {grade(deal_numbered(deal, DAILY_RULES))}\n" for deal in deals), "ascii")
    print(f"{len(set(deals) - set(listed))} of {len(deals)} deals are new")


if __name__ == "__main__":
    main()
