import pickle
from dataclasses import replace
from string import ascii_letters

import pytest

import tutor
from tests.helpers import NEARLY_WON, with_moves
from tests.playing import ONE_CHANCE, dealt, do, line_of, own_game, sitting, told
from tutor.authoring.actions import EDITS, READING
from tutor.coach import hints
from tutor.play.actions import ACTIONS, PLAYER_ACTIONS, by_key, by_line, by_name
from tutor.play.session import Session
from tutor.present.display import present
from tutor.record.storage import RecordFile
from tutor.rules import LENIENT, USUAL, parse_card
from tutor.text import Message, Voice
from tutor.text.catalogue import topic_of

SECTIONS = with_moves(
    "[AH up, {section: One, move: draw}, draw, draw, {draw: Look.}, {section: Two, move: 2H up}]"
)
REAL_TABLE = "deal: {up: 4S 8D 9C AH 7C 3D 10H}"


@pytest.mark.parametrize("actions", [ACTIONS, READING + EDITS], ids=["players", "editors"])
def test_every_action_has_its_own_words_and_keys_and_a_line_of_help(actions):
    words = [word for action in actions for word in action.spellings]
    keys = [key for action in actions for key in action.keys.split() if key != "|"]
    assert (len(words), len(keys)) == (len(set(words)), len(set(keys)))
    assert all(action.has("help") for action in actions)


def test_no_words_are_left_of_an_action_that_is_gone():
    assert {action.name for action in PLAYER_ACTIONS + READING + EDITS} == topic_of("en", "action").keys()


@pytest.mark.parametrize(
    ("line", "name", "argument"),
    [
        ("", "next", ""),
        (" Show  ME ", "reveal", ""),
        ("zurueck", "back", ""),
        ("\ufeffgehe\t3", "go", "3"),
        ("back 3", "move", "back 3"),
    ],
)
def test_a_typed_line_finds_its_action(line, name, argument):
    assert by_line(ACTIONS, line) == (by_name(ACTIONS, name), argument)


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        (["section"], 2),
        (["section", "abschnitt"], 6),
        (["end", "previous"], 2),
        (["go 2", "skip"], 4),
        (["skip"], 0),
        (["auto"], 6),
        (["go 7"], 0),
        (["go 3", "8d 3", "undo", "redo", "return"], 3),
    ],
)
def test_walking(typed, number):
    session = sitting(SECTIONS)
    do(session, *typed)
    assert session.here is session.cursor.main[number]


def test_each_hint_says_more_until_the_table_changes(sample):
    session, levels = sitting(sample), []
    for line in ["hint"] * 4 + ["go 10", "hint", "hint 3"]:
        do(session, line)
        levels.append(session.coaching.hinted and session.coaching.hinted.level)
    assert levels == [1, 2, 3, 3, None, 1, 3]
    assert (str(session.coaching.hinted.hint.move), session.coaching.hinted.sequel.code) == (
        "9C to 2",
        "advice.author",
    )


def test_why_weighs_a_move_without_playing_it_or_else_the_last_one(sample):
    session = sitting(sample)
    assert (do(session, "why"), do(session, "why 8d 1")) == (["why-what"], ["refused"])
    assert (str(told(session, "why draw")[0].comparison.move), session.here.number) == ("draw", 0)
    assert told(session, "next", "why")[0].comparison.verdict == "best"


def hint(session, level):
    return session.coaching.hint(session.activity, level)


def test_a_late_result_is_dropped(sample):
    session = sitting(sample)
    session.act(hint, "")
    work = session.pending
    do(session, "next")
    session.complete(work, work.request.run(print))
    assert (session.coaching.hinted, session.notes) == (None, [])


def test_a_search_can_run_in_another_process(sample):
    session = sitting(sample)
    session.act(hint, "3")
    request = pickle.loads(pickle.dumps(session.pending.request))
    session.complete(session.pending, pickle.loads(pickle.dumps(request.run(print))))
    assert str(session.coaching.hinted.hint.move) == "AH to F"


def test_cards_are_named_at_a_real_table_and_saved_with_the_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = sitting(REAL_TABLE)
    assert do(session, "name 2h") == ["cannot"]
    assert do(session, "ah", "name 9c") == ["cannot"]
    do(session, "2h", "2h up shows 6s", "draw", "name ac", "save real.yaml")
    assert session.here.table.waste == (parse_card("AC"),)
    assert tutor.load("real.yaml").table() == session.here.table


def test_own_game_keeps_its_moves_through_start_and_end():
    session = Session(dealt("24", USUAL), RecordFile())
    do(session, "draw", "ac", "draw", "start")
    assert line_of(session) == []
    do(session, "end", "go 2")
    assert line_of(session) == ["draw", "AC to F"]


def test_saving_overwrites_only_its_own_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken.yaml").write_text("mine")
    session = Session(dealt("24", USUAL), RecordFile())
    assert do(session, "draw", "save taken.yaml") == ["cannot"]
    assert do(session, "save no/such/folder.yaml") == ["cannot"]
    assert do(session, "save", "draw", "save") == ["saved"]
    assert tutor.load("deal-24.yaml").table() == session.here.table
    assert (tmp_path / "taken.yaml").read_text() == "mine"


def test_saving_again_spares_what_was_added_elsewhere(tmp_path):
    session, path = Session(dealt("24", USUAL), RecordFile()), tmp_path / "m.yaml"
    do(session, "ac up", f"save {path}")
    path.write_text(annotated := "title: Mine\n" + path.read_text())
    [refusal] = told(session, "draw", "save")
    assert (dict(refusal.message.facts)["why"].code, path.read_text()) == (
        "file.changed-meanwhile",
        annotated,
    )


@pytest.mark.parametrize("moves", ["", "moves: [KH up, KS up]"])
def test_a_scripted_table_can_be_finished(moves):
    session = sitting(
        f"deal: {{columns: [KH, KS, KD, KC, empty, empty, empty], foundations: QC QD QH QS}}\n{moves}"
    )
    do(session, "finish")
    assert session.here.table.won


def test_a_card_without_a_place_is_not_called_illegal():
    assert do(Session(dealt("24", USUAL)), "5c") == ["no-place"]


@pytest.mark.parametrize(
    ("head", "who"), [("", "own"), ("title: Table\n", "own"), ("author: Club\n", "author")]
)
def test_a_saved_game_has_no_author(head, who):
    [hinted] = told(sitting(head + with_moves("[draw]")), "hint 3")
    assert hinted.sequel.code == f"advice.{who}"


def test_winnable_needs_every_card():
    assert do(sitting(NEARLY_WON), "winnable") == ["verdict-winnable"]
    assert do(sitting(REAL_TABLE), "winnable") == ["verdict-unnamed"]


def test_the_finish_waits_for_the_last_hidden_card_and_ends_in_the_review():
    session = own_game(ONE_CHANCE)
    assert do(session, "draw", "as", "draw", *(f"{rank}s up" for rank in range(2, 9)), "finish") == [
        "no-finish"
    ]
    do(session, "9s up", "finish")
    assert session.here.table.won
    assert len(session.coaching.reviewed.review.moves) == 15


def test_a_line_that_does_not_win_is_not_offered_as_a_finish(monkeypatch):
    monkeypatch.setattr(
        "tutor.search.shorten", lambda _, found, seconds: replace(found, moves=found.moves[:1])
    )
    assert do(sitting(NEARLY_WON), "qs up", "finish") == ["no-finish"]


def test_a_stuck_game_is_reviewed_and_its_mistake_tried_again():
    session = own_game(ONE_CHANCE)
    do(session, "draw", "draw")
    assert session.over
    assert session.coaching.reviewed.mistakes == [2]
    assert do(session, "retry 1") == ["retry-which"]
    assert (do(session, "retry", "draw"), line_of(session)) == (["not-it"], ["draw"])
    assert (do(session, "as"), line_of(session)) == (["right"], ["draw", "AS to F"])
    do(session, "return")
    assert line_of(session) == ["draw", "draw"]


def test_a_winnable_deal_can_be_won():
    session = Session(dealt("0024", LENIENT, winnable_only=True))
    do(session, "onward")
    assert session.activity.deal != "0024"
    assert tutor.solve(session.here.table).verdict == "winnable"


@pytest.mark.parametrize(
    "typed",
    [
        ["AH to F, 2H to F, 8D to 3, draw 3x"],
        ["  1. AH to F, 2H to F", "  3. 8♦ to 3; 3x ziehen"],
        ["1. ah up 2. 2h up 3. 8d 3 4. draw x3"],
        ["ah up, shows 2h, 2h up, 8d, draw, draw 2×"],
    ],
)
def test_the_prompt_takes_a_list_of_moves(sample, typed):
    session = sitting(sample)
    do(session, *typed)
    assert line_of(session) == ["AH to F", "2H to F", "8D to 3", "draw", "draw", "draw"]


@pytest.mark.parametrize(
    ("typed", "said", "played"),
    [
        ("ah, kd 1, draw", ["refused", "list-stops"], 1),
        ("ah, what", ["unreadable"], 0),
        ("draw 99x", ["unreadable"], 0),
    ],
)
def test_a_list_stops_at_its_first_fault(sample, typed, said, played):
    session = sitting(sample)
    assert (do(session, typed), session.here.number) == (said, played)


def test_a_lost_game_keeps_its_move_back_until_that_is_asked_for():
    session = own_game(
        "5C 4D 3S 2D | KH | KD QS JD 10C 9D 8C | QC | KC QH JS 10H 9S 8H | 3/QD JC 10D 9C 8D 7C 6H 5S | 4/3D"
        " | foundations 3C 4H 2S | waste 5D 4C 7H 9H 8S 6C 10S 6S 4S | stock 0 | pass 11 | draw 3"
    )
    do(session, "hint")
    ending = "".join(run.text for run in present(session, Voice(), "keys").ending)
    assert (session.coaching.plan, "press e" in ending, "new deal" in ending) == ((), True, True)
    do(session, "hint")
    assert session.coaching.plan


@pytest.mark.parametrize(("between", "said"), [("draw shows 9h", []), ("qd 3", ["plan-changed"])])
def test_a_change_of_plan_is_said_unless_a_new_card_explains_it(monkeypatch, between, said):
    aims = iter(Message("cards.as-is", fact=n) for n in range(2))
    hint = hints.hint
    monkeypatch.setattr("tutor.coach.hints.hint", lambda table: replace(hint(table), aim=next(aims)))
    session = own_game("KH | KS QD | KC | 3/8D | 4/4S | 5/4C | 6/AH | foundations 2C")
    assert do(session, "hint 3", between, "hint 3") == said


@pytest.mark.parametrize("actions", [ACTIONS, (*EDITS, *READING)])
def test_a_letter_means_the_same_typed_as_pressed(actions):
    pressed = {letter: by_key(actions, letter) for letter in ascii_letters if by_key(actions, letter)}
    assert {letter: by_line(actions, letter)[0] for letter in pressed} == pressed
    assert by_line(actions, "g 12") == (by_name(actions, "go"), "12")
    assert by_line(actions, "a h up") == (by_name(actions, "move"), "a h up")


def test_no_key_that_plays_on_in_a_game_deletes_in_the_editor():
    deleting = {key for name in ("delete", "remove") for key in by_name(EDITS, name).keys.split()}
    assert deleting == {"delete", "ctrl+d", "ctrl+x"}
    assert not any(by_key(PLAYER_ACTIONS, key) for key in deleting)
