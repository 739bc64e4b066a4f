"""Scores across games, streaks, and playing a lost game for the money."""

import json
from dataclasses import replace

import pytest

import tutor
from tests.playing import do
from tests.search.reference import HOUSE_SETS, most_cards_up
from tests.search.samples import compiled_only, obeyed_deal
from tutor.cli.launch import home_menu
from tutor.play.activities.own_game import OwnGame
from tutor.play.cursor import Cursor
from tutor.play.session import Session
from tutor.present.display import present
from tutor.record import games, transfer
from tutor.record.database import Record
from tutor.record.games import PlayedGame
from tutor.record.logs import Start
from tutor.record.preferences import Preferences
from tutor.record.statistics import statistics_of
from tutor.rules import LENIENT, USUAL, Rules
from tutor.text import Voice

# Lost, but eleven more cards can go up.
WORTH_55 = (
    "8D 7C 6D 5S 4H 3S | KH QC JD 10S 9D 8S 7D 6C | 6S 5D 4C 3D | 2/9C 8H 7S 6H | KS QH | 3/10C | 3/QD"
    " | foundations 3C AD 2H AS | waste 10D 2S | stock 9H KD 9S 3H JC 5H 8C 4S 5C"
    " | pass 3 | draw 3 | passes 3"
)


def score(session):
    return present(session, Voice(), "keys").points


def started(record, scoring, rules=LENIENT):
    return Session(OwnGame.dealt("3", Preferences(scoring=scoring).with_rules(rules)), record)


@pytest.mark.parametrize("rules", [LENIENT, USUAL], ids=str)
@pytest.mark.parametrize(
    ("scoring", "shown"), [("standard", "Score 15"), ("vegas", "Vegas -$47"), ("none", "")]
)
def test_the_score_is_the_chosen_one_whatever_the_passes(rules, scoring, shown):
    session = started(Record(), scoring, rules)
    do(session, "AS to F")
    assert score(session) == shown


def test_vegas_keeps_its_balance():
    record = Record()
    do(started(record, "vegas"), "AS to F", "AD to F", "back", "draw")
    do(started(record, "standard"), "AS to F")
    started(record, "vegas").start()  # a look at a deal costs nothing
    do(session := started(record, "vegas"), "AS to F", "AD to F")
    assert score(session) == "Vegas -$42, in all -$89"
    other = Record()
    other.save(*transfer.read_download(transfer.download(record)) * 2)
    assert statistics_of(other).balance == statistics_of(record).balance == -89


def recorded(record, outcome, moves=("draw",)):
    game = PlayedGame.new(Start("3"))
    log = game.log.leading_to(game.log.start, tuple(map(str, moves)))
    game = replace(game.with_log(log.ended(outcome) if outcome else log), scoring="vegas")
    record.save(games.stamped(record, game))


def test_streaks_and_the_fewest_moves(run):
    record, line = home_menu().record, tutor.solve(tutor.deal(3).table()).moves
    for outcome in ("won", "won", None, "won", "given up"):  # these wins were sure, and not played out
        recorded(record, outcome)
    recorded(record, "won", line)
    told = json.loads(run("stats", "--json").stdout)
    assert (told["streak"], told["best_streak"], told["rules"][0]["fewest_moves"]) == (1, 3, len(line))
    assert told["balance"] == 4 * 208 - 2 * 52
    assert "Wins in a row: 1 now, and 3 at best." in run("stats").stdout


def test_the_hints_play_a_lost_game_on_for_the_money(run):
    assert "11 more cards can go up, worth $55" in " ".join(run("hint", WORTH_55).stdout.split())
    assert "Hint:" not in run("hint", WORTH_55, "--score", "standard").stdout
    table = start = tutor.loads(WORTH_55).table()
    while (hint := tutor.hint(table)).salvage:
        table = table.play(hint.move)
    assert sum(table.foundations) - sum(start.foundations) == 11


def test_at_a_table_too():
    session = Session(home_menu().activity_at(Cursor(tutor.loads(WORTH_55))))
    do(session, "table", "hint")
    assert (session.coaching.hinted.hint.lost, bool(session.coaching.plan), session.over) == (
        True,
        True,
        False,
    )


@pytest.mark.sampled
@compiled_only
@pytest.mark.parametrize("rules", [USUAL, Rules(1, 1), *HOUSE_SETS[3::4]], ids=str)
def test_no_line_puts_up_more_cards_than_the_hints(rules):
    decided = 0
    for seed in range(40):
        lost = (table for table, plan in obeyed_deal(seed, rules) if plan and plan.aim == "tidy")
        table = next(lost, None)
        if not (table and (hint := tutor.hint(table)).salvage and (most := most_cards_up(table, 1500))):
            continue
        assert hint.salvage == most - sum(table.foundations), seed
        while hint.move:
            hint = tutor.hint(table := table.play(hint.move))
        assert sum(table.foundations) == most, seed
        if (decided := decided + 1) == 2:
            return
    pytest.fail("too few tables were decided")


def test_the_hints_do_not_take_back_the_card_that_they_put_up_for_the_money():
    table = tutor.loads(
        "- | KD QS JH 10C 9H 8S | KS QH JC 10D 9S 8H 7S 6H | 7C | KC QD JS 10H 9C | 3/9D 8C 7H 6S 5H"
        " | KH QC JD | foundations 5C 8D 3H 5S | stock 0"
    ).table()
    assert (table.play("8D to 5").play("7C to 5").hidden, tutor.hint(table).status) == (3, "stuck")
