"""Deals for the benchmarks and the search's tests."""

import json
import random
from pathlib import Path

from tutor.rules import DECK, Rules, Table, fresh_table, parse_cards


def shuffled_deal(seed: int | str, rules: Rules) -> Table:
    """The same seed gives the same deal under all rules."""
    cards = random.Random(seed).sample(DECK, len(DECK))
    return fresh_table([cards[n * (n + 1) // 2 :][: n + 1] for n in range(7)], cards[28:], rules)


def seeded(seed: str, count: int, rules: Rules) -> list[Table]:
    return [shuffled_deal(f"{seed} {number}", rules) for number in range(count)]


def from_file(path: Path, rules: Rules) -> list[Table]:
    """One deal a line: {"columns": ["7H", "JH QS", ...], "stock": "4H 10D ..."}, as in a game file."""
    deals = map(json.loads, path.read_text().splitlines())
    return [fresh_table(list(map(parse_cards, d["columns"])), parse_cards(d["stock"]), rules) for d in deals]


def share(hits: int, total: int) -> str:
    """With its 95% interval (Wilson)."""
    z, p = 1.96, hits / total
    middle = (p + z * z / (2 * total)) / (1 + z * z / total)
    half = z * (p * (1 - p) / total + z * z / (4 * total * total)) ** 0.5 / (1 + z * z / total)
    return f"{p:.1%} ({middle - half:.1%} to {middle + half:.1%})"
