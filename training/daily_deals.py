"""Lists the deals of the day. Run it after any change to the hints: it keeps each deal that they still win.

python training/daily_deals.py
"""

from collections.abc import Iterator
from itertools import count

from tutor.coach.forks import hinted_game
from tutor.play.daily import DAILY_RULES, FILE
from tutor.rules import deal_numbered
from tutor.search import choice

DAYS = 366
FIRST_DEAL = 3_000_000


def hints_win(deal: str, effort: choice.Effort) -> bool:
    choice.FULL = effort
    return any(plan.aim == "win" for _, plan in hinted_game(deal_numbered(deal, DAILY_RULES)))


def won_in_both_builds(deal: str) -> bool:
    return hints_win(deal, choice.INTERPRETED_EFFORT) and hints_win(deal, choice.COMPILED_EFFORT)


def main() -> None:
    listed = FILE.read_text("ascii").split()
    fresh: Iterator[str] = map(str, count(max(map(int, listed), default=FIRST_DEAL) + 1))
    spare = filter(won_in_both_builds, fresh)
    deals = [deal if won_in_both_builds(deal) else next(spare) for deal in listed]
    deals += [next(spare) for _ in range(DAYS - len(deals))]
    FILE.write_text("".join(f"{deal}\n" for deal in deals), "ascii")
    print(f"{len(set(deals) - set(listed))} of {len(deals)} deals are new")


if __name__ == "__main__":
    main()
