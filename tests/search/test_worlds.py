import pytest

from benchmarks.deals import shuffled_deal
from tests.helpers import random_game
from tests.search.reference import RULE_SETS
from tutor.rules import Rules
from tutor.search.bridge import FrozenPosition, position_of
from tutor.search.core.advances import advance_finder
from tutor.search.core.worlds import showing, shown, turnings, worlds

FIELDS = ("freed", "home", "heights", "locked", "depths", "depth_code", "piles", "size", "waste", "redeals")


def ends(rules):
    """Positions in which a card is about to show."""
    for seed in range(12):
        for table in random_game(shuffled_deal(seed, rules), seed, 12):
            deal, position = position_of(table.view())
            yield from (
                (deal, end)
                for end in advance_finder().advances(deal, position, False)
                if end.turning or end.looking
            )


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_a_frozen_position_thaws_to_the_position_that_it_was_made_from(rules):
    turning = set()
    for deal, end in ends(rules):
        again = FrozenPosition.of(deal, end).thaw()[1]
        for name in (*FIELDS, "turning", "looking"):
            assert getattr(again, name) == getattr(end, name), name
        turning.add(end.turning)
    assert len(turning) >= 5


def test_each_unknown_card_turns_up_in_one_world_of_a_batch():
    deal, end = next((deal, end) for deal, end in ends(RULE_SETS[0]) if 2 < end.turning < 7)
    deal, end = FrozenPosition.of(deal, end).thaw()
    after = [shown(showing(deal, end, world), end) for world in worlds(deal, end, 0)]
    turned = {position.locked & ~end.locked for position in after}
    assert len(turned) == len(after) > 20
    assert not any(position.turning for position in after)


@pytest.mark.parametrize("rules", [Rules(1), Rules(3)], ids=str)
def test_the_cards_that_luck_is_weighed_against_are_those_that_a_batch_turns_up(rules):
    """So the luck of a batch adds up to nothing, and taking it out favours no plan."""
    turning = [FrozenPosition.of(deal, end).thaw() for deal, end in ends(rules) if end.turning]
    assert len(turning) > 20
    for deal, end in turning:
        possible = [shown(seen, end).locked for seen in turnings(deal, end)]
        met = [shown(showing(deal, end, world), end).locked for world in worlds(deal, end, 0)]
        assert sorted(possible) == sorted(met)
