import random
from array import array

import pytest

from benchmarks.deals import shuffled_deal
from tests.helpers import random_game
from tutor.rules import Rules
from tutor.search.bridge import position_of
from tutor.search.core import constants, weight_files
from tutor.search.core.advances import advance_finder
from tutor.search.core.network import SIZES, Network


def plain_value(weights, rows, redeals):
    """Summed afresh from all the rows."""
    second, biases, output = (sum(SIZES[:parts]) for parts in (1, 2, 3))
    active = [
        max(sum(weights[row * constants.WIDTH + unit] for row in rows), 0) for unit in range(constants.WIDTH)
    ]
    head, total = min(redeals, constants.HEADS - 1) * constants.NARROW, 0
    for unit in range(head, head + constants.NARROW):
        inner = sum(value * weights[second + unit * constants.WIDTH + at] for at, value in enumerate(active))
        total += max((inner >> constants.SCALE_BITS) + weights[biases + unit], 0) * weights[output + unit]
    return total >> constants.SCALE_BITS


@pytest.mark.parametrize("rules", [Rules(1), Rules(3), Rules(1, 3), Rules(3, 3)], ids=str)
def test_the_sums_kept_between_positions_give_the_plain_value(rules):
    weights = weight_files.read(weight_files.name_for(rules.draw, rules.passes is not None, False))
    network, rng, table = Network(weights), random.Random(0), shuffled_deal(0, rules)
    for _ in range(30):
        deal, position = position_of(table.view())
        position.settle()
        rows = network.rows(deal, position)
        assert len(rows) == constants.SLOTS
        assert network.value(deal, position) == plain_value(weights, rows, position.redeals)
        table = table.after(rng.choice(table.legal_moves()))


@pytest.mark.parametrize("rules", [Rules(1), Rules(3), Rules(1, 3), Rules(3, 3)], ids=str)
def test_a_value_is_remembered_only_for_a_position_with_the_same_rows(rules):
    weights = weight_files.read(weight_files.name_for(rules.draw, rules.passes is not None, False))
    network, rows_by_value = Network(weights), {}
    for seed in range(4):
        for table in random_game(shuffled_deal(0, rules), seed, 40):
            deal, position = position_of(table.view())
            position.settle()
            for end in advance_finder().advances(deal, position, False):
                before, value = network.remembered, network.value(deal, end)
                known, rows = rows_by_value.setdefault(value, []), network.rows(deal, end)
                assert network.remembered == before or rows in known
                known.append(rows)
    assert network.remembered > 20


def test_weights_come_back_from_their_file_but_not_for_other_features(tmp_path, monkeypatch):
    monkeypatch.setattr(weight_files, "FOLDER", tmp_path)
    weights = array("h", [0, -1, 300, -32768])
    data = weight_files.packed(weights)
    (tmp_path / "own.bin").write_bytes(data)
    (tmp_path / "other.bin").write_bytes(data.replace(b"features ", b"features 9"))
    assert weight_files.read("own") == weights
    with pytest.raises(ValueError, match="other features"):
        weight_files.read("other")
