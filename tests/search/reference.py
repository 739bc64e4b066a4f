"""A slow search with no pruning, and small tables that it can finish."""

import random

from tutor.rules import DECK, Column, Rules, Table

RULE_SETS = [Rules(draw, passes) for draw in (1, 3) for passes in (None, 1, 2, 3)]
HOUSES = [{"take_back": False}, {"whole_runs": True}, {"take_back": False, "whole_runs": True}]
HOUSE_SETS = [Rules(*stock, **house) for house in HOUSES for stock in ((1, None), (3, None), (1, 2), (3, 3))]
SOME_HOUSE_SETS = [HOUSE_SETS[n] for n in (0, 4, 9)]  # each house once, for the tests that take long


def _name(table):
    return tuple(sorted(table.columns)), table.stock, table.waste, table.rules.passes and table.pass_number


def can_reach(table, goal, limit):
    """Whether any line of legal moves leads to the goal; None after `limit` tables."""
    seen, waiting = {_name(table)}, [table]
    while waiting:
        table = waiting.pop()
        if goal(table):
            return True
        if len(seen) > limit:
            return None
        # The order is no pruning: it only finds wins sooner.
        for move in sorted(
            table.legal_moves(), key=lambda m: (m.kind == "foundation", not table.on_foundation(m.card))
        ):
            after = table.after(move)
            if _name(after) not in seen:
                seen.add(_name(after))
                waiting.append(after)
    return False


def most_cards_up(table, limit):
    """The most cards that any line of legal moves puts up; None after `limit` tables."""
    counts = []
    finished = can_reach(table, lambda later: counts.append(sum(later.foundations)), limit) is False
    return max(counts) if finished else None


def small_table(seed, rules):
    """A game under way with about 25 cards left, and no empty column."""
    rng = random.Random(seed)
    foundations = tuple(rng.randint(5, 8) for _ in range(4))
    cards = [card for card in DECK if card.rank > foundations[card.suit]]
    rng.shuffle(cards)
    # High cards on top are what makes a small table hard.
    cards.sort(key=lambda card: card.rank + rng.random() * 10)
    columns = [[cards.pop()] for _ in range(7)]
    rng.shuffle(cards)
    spare = [cards.pop() for _ in range(rng.randint(4, 8))]
    for card in cards:
        rng.choice([column for number, column in enumerate(columns) if len(column) <= number]).insert(0, card)
    drawn = rng.randint(0, len(spare))
    laid_out = tuple(Column(tuple(column[:-1]), (column[-1],)) for column in columns)
    return Table(laid_out, tuple(spare[drawn:]), tuple(spare[:drawn]), foundations, rules)
