"""Every reason that is given is true of its table, and can be said in every voice."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from tests.coach import truths
from tests.coach.games import RULE_SETS, codes, many_hints
from tests.helpers import plain, random_game
from tutor.coach.advice import Reason, SkippedHabit, because
from tutor.coach.comparison import why
from tutor.coach.hints import explain
from tutor.coach.reasons import purposes
from tutor.coach.reasons.kinds import ReasonKind
from tutor.present.advice import hint_blocks
from tutor.rules import deal_numbered, parse_card, parse_move
from tutor.search import COMPILED
from tutor.text import Message, Voice
from tutor.text.catalogue import topic_of

each_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
CODES = {kind.value for kind in ReasonKind}
UNCHECKED = truths.ESTIMATES | truths.ELSEWHERE


def left_out(advice):
    """Each move that a hint turns down with its reason, those inside a remark on a habit too."""
    yield from ((other.move, reason) for other in advice.alternatives for reason in other.reasons)
    for remark in advice.reasons:
        if isinstance(remark, SkippedHabit):
            excuse = remark.message["why"]
            for each in excuse["why"] if excuse.code == "advice.not-now" else [excuse]:
                if each.code.startswith("reason."):
                    yield remark.message["move"], Reason(ReasonKind(each.code.removeprefix("reason.")), each)


def falsehoods(table, advice):
    for reason in advice.reasons:
        if reason.code not in UNCHECKED and not truths.holds_for_plan(reason, table, advice.plan):
            yield advice.plan, reason.text
    for move, reason in left_out(advice):
        if reason.code not in UNCHECKED and not truths.holds_against(reason, table, advice.plan, move):
            yield advice.plan, move, reason.text


@each_rule_set
def test_every_reason_of_a_hint_is_true(rules):
    assert [false for table, advice in many_hints(rules) for false in falsehoods(table, advice)] == []


@each_rule_set
def test_every_reason_for_any_legal_move_is_true(rules):
    assert [
        (move, reason.text)
        for number in range(1, 4)
        for table in random_game(deal_numbered(number, rules), number, 150)
        for move in table.legal_moves()
        for reason in explain(table, move)
        if not truths.holds_for_plan(reason, table, (move,))
    ] == []


@each_rule_set
def test_every_reason_against_a_learners_move_is_true(rules):
    for table, advice in many_hints(rules)[::25]:
        for move in dict.fromkeys(map(table.normal, table.legal_moves())):
            for reason in why(table, move).drawbacks:
                assert reason.code in UNCHECKED or truths.holds_against(reason, table, advice.plan, move)


def test_the_checks_catch_a_false_reason(sample):
    table, plan = sample.table(10), (parse_move("9C to 2").move,)
    (true,) = explain(table, plan[0])
    false = replace(true, message=Message(true.message.code, **dict(true.message.facts) | {"column": 4}))
    assert truths.holds_for_plan(true, table, plan)
    assert not truths.holds_for_plan(false, table, plan)
    assert not truths.holds_for_plan(because(ReasonKind.ACE_UP, card=parse_card("9C")), table, plan)


def test_every_code_has_a_check():
    checked = {*truths.OF_A_MOVE, *truths.OF_THE_TABLE, *truths.OF_ANOTHER_MOVE}
    assert checked | UNCHECKED == CODES


def test_every_code_has_its_words():
    assert set(topic_of("en", "reason")) == CODES


@each_rule_set
def test_nearly_every_hint_leads_with_a_concrete_reason(rules):
    vague = truths.ESTIMATES | {
        "gains-nothing",
        "turns-stock",
        "builds-foundation",
        "from-waste",
        "opens-card",
    }
    points = [advice.reasons[0].code for _, advice in many_hints(rules) if advice.move]
    assert sum(code not in vague for code in points) >= 0.95 * len(points)


@each_rule_set
def test_a_step_is_needed_for_the_plans_aim_unless_it_says_otherwise(rules):
    checked = 0
    for table, advice in many_hints(rules):
        along = list(zip(truths.tables_along(table, advice.plan), advice.plan, strict=False))
        plays = [n for n, (_, move) in enumerate(along) if not move.turns_stock]
        if "leads-to-turn" not in codes(advice.reasons) or len(plays) != len(advice.steps):
            continue
        for n, step in zip(plays[:-1], advice.steps, strict=False):
            failing = truths.failing_without(along[n][0], along[n + 1 :])
            if failing[-1:] == [advice.plan[-1].card]:
                checked += 1
                assert not step.aside
                assert any(fact in failing for _, fact in step.purpose.message.facts), step.word(Voice())
            elif "sure-win" not in codes(advice.reasons):
                assert step.aside or step.purpose.code in ("ace-up", "two-up", "safe-up", "safe-enough")
    assert checked or not COMPILED


@each_rule_set
def test_each_stock_card_of_a_plan_is_told(rules):
    for table, advice in many_hints(rules):
        if not {"sure-win", "only-tidying"} & set(codes(advice.reasons)):
            told = [step.word(Voice()) for step in advice.steps]
            taken = [move.card for move in advice.plan if move.card in table.stock + table.waste]
            assert all(any(str(card) in step for step in told) for card in taken)


@each_rule_set
def test_every_hint_can_be_said_in_both_languages(rules):
    for _, advice in many_hints(rules)[::3]:
        english, german = (plain(hint_blocks(advice, Voice(lang, "symbols"))) for lang in ("en", "de"))
        assert english != german
        assert not {"{", "}"} & set(english + german)
        assert "None" not in english + german
        assert "??" not in english + german


def test_the_manual_lists_every_code():
    manual = (Path(__file__).parents[2] / "docs" / "reason-codes.md").read_text("utf-8")
    assert [code for code in CODES if f"`{code}`" not in manual] == []


def test_every_purpose_has_its_clause():
    source = (Path(purposes.__file__)).read_text("utf-8")
    codes = {ReasonKind[name].value for name in re.findall(r"ReasonKind\.(\w+)", source)}
    assert codes == set(topic_of("en", "purpose"))
