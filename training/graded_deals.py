"""Lists the graded deals for the common rules. Run it after any change to the hints or the habits.

python training/graded_deals.py

It keeps each deal that still has its grade and that the hints still win, and saves after each list.
"""

import json
from itertools import chain, islice, product

from daily_deals import hints_win_with

from tutor.coach.difficulty import is_graded_win
from tutor.play.dealing import FILE, listed_deals
from tutor.play.puzzles import RULE_SETS
from tutor.rules import Rules, deal_numbered
from tutor.rules.deals import DIFFICULTIES, Difficulty
from tutor.search import choice

DEALS_A_LIST = 100
FIRST_DEAL = 100_000


def suits(deal: str, rules: Rules, difficulty: Difficulty) -> bool:
    table = deal_numbered(deal, rules)
    return is_graded_win(table, difficulty) and hints_win_with(table, choice.INTERPRETED_EFFORT)


def main() -> None:
    lists = listed_deals()
    for number, (rules, difficulty) in enumerate(product(RULE_SETS, DIFFICULTIES), 1):
        # Each list has its own numbers, so that no deal is met again under other rules.
        listed = lists.get((rules, difficulty), [])
        fresh = map(str, range(max(map(int, listed), default=number * FIRST_DEAL) + 1, 10**9))
        fitting = (deal for deal in chain(listed, fresh) if suits(deal, rules, difficulty))
        deals = lists[rules, difficulty] = list(islice(fitting, DEALS_A_LIST))
        rows = (
            {"rules": key[0], "difficulty": key[1], "deals": " ".join(each)} for key, each in lists.items()
        )
        FILE.write_text("".join(json.dumps(row) + "\n" for row in rows), "ascii")
        print(
            f"{rules}, {difficulty}: {len(set(deals) - set(listed))} of {len(deals)} deals are new",
            flush=True,
        )


if __name__ == "__main__":
    main()
