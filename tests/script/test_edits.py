"""Edits are tried on one game in many spellings, and held against the same edits on a plain model of it."""

import codecs
import copy
import random
import re

import pytest
import yaml

import tutor
from tutor.script import Source, edits, read_game
from tutor.script.game_edit import Translations
from tutor.script.syntax.splice import AppendedItems

TIDY = """\
# about the game
title: Für dich
deal: {number: 24}   # from PySol
moves:
  # the opening
  - say: >   # folded
      A note with a # sign.

      And a second paragraph.
  - a♣ UP!   # bare
      # deep
  - 8c -> 2: short form
    variations:
      # about the variations
      - moves:   # first
          - say: |
              a note
                first
          # above draw
          - {move: draw, say: {en: flow, de-AT: Fluss}}
          - draw?!
      - moves: [draw, draw: single pair]

  # between
  - say: 'quoted'   # behind
    MOVE: Draw shows 10c
  -
    move: draw
    say:
      de: >
        Nur deutsch.
      en: "both"
    variations: [{moves: [{say: only a note}]}]
# the end
"""
FLOW = """\
{deal: {number: 24},   # one
 moves: [AC to F,   # two
   "8C to 2!", draw: pair, {draw: , say: x,   # three
      variations: [{moves: [say: note, draw]}]}, ]}
"""
ODD = """\
---
   moves:
   -     AC to F:
   -
   -     move:    8C to 2
         say:
            a plain text
            on two lines
         variations:
         - moves:
           - draw: |+
                kept

   deal:
        number: 24
...
"""
SPELLINGS = {
    "tidy": TIDY,
    "crlf": TIDY.replace("\n", "\r\n"),
    "no final newline": TIDY.removesuffix("\n# the end\n"),
    "flow": FLOW,
    "odd indents": ODD,
    "nulls": "deal: {number: 24}\nmoves:\n- draw: text\n  say: ~\n  mark: null\n  variations: ~\n- draw: ~\n",
    "no moves key": "deal: {number: 24}",
    "blank moves": "moves:   # none yet\n    # deep\ndeal: {number: 24}\n",
    "empty list": "deal: {number: 24}\r\nmoves: []  # none\r\n",
}
PIECES = [
    *(
        "word",
        "No",
        "24",
        "6H",
        "日本語",
        "ß",
        "😀",
        ": ",
        " #",
        "#",
        "'",
        '"',
        "\\",
        "- ",
        ", ",
        "{",
        "]",
        "? ",
        "*",
    ),
    *(
        " ",
        "  ",
        "\n",
        "\n\n",
        "\n\n\n",
        "\t",
        "\xa0",
        "\u2028",
        "\ufeff",
        "```",
        "---",
        "|",
        "long words " * 12,
    ),
]


def any_text(rng):
    while not (text := "".join(rng.choices(PIECES, k=rng.choice([1, 1, 2, 3, 8])))).strip():
        pass
    return text


def model(line):
    return [
        {
            "move": step.move and str(step.move),
            "say": dict(step.say.versions),
            "section": dict(step.section.versions),
            "mark": step.mark,
            "variations": [model(variation) for variation in step.variations],
        }
        for step in line.steps
    ]


def new_step(move):
    return {"move": str(move), "say": {}, "section": {}, "mark": None, "variations": []}


def line_of(steps, address):
    for index, number in zip(address[:-1:2], address[1::2], strict=True):
        steps = steps[index]["variations"][number]
    return steps


def drop_from(steps, address, stop=None):
    line = line_of(steps, address)
    del line[address[-1] : stop]
    if not line and len(address) > 1:
        del line_of(steps, address[:-2])[address[-3]]["variations"][address[-2]]


def random_edit(game, steps, rng):
    """Makes one edit to the game and to its model. Gives the new game, and whether comments had to stay."""
    found = list(edits.addresses(game.main))
    if not found:
        steps.append(new_step("draw"))
        return edits.add_steps(game, (0,), ["draw"]), True
    address, step = rng.choice(found)
    line, kind = line_of(steps, address), rng.choice("ttttmmavvpppxec")
    entry, lang = line[address[-1]], rng.choice(["en", "de"])
    if kind == "t":
        key = rng.choice(["say", "say", "section"])
        entry[key][lang] = any_text(rng)
        game = edits.set_keys(game, {address: {key: Translations({lang: entry[key][lang]})}})
    elif kind == "m" and step.move:
        entry["mark"] = rng.choice(["good", "blunder"])
        game = edits.set_keys(game, {address: {"mark": entry["mark"]}})
    elif kind == "a" and entry is line[-1]:
        line.append(new_step(move := rng.choice(step.after.legal_moves())))
        game = edits.add_steps(game, (*address[:-1], address[-1] + 1), [str(move)])
    elif kind == "v" and step.move:
        entry["variations"].append([new_step(move := rng.choice(step.before.legal_moves()))])
        game = edits.set_keys(game, {address: {"variations": AppendedItems([{"moves": [str(move)]}])}})
    elif kind == "p" and step.variations and step.variations[-1].moves:
        *others, promoted = entry["variations"]
        entry["variations"] = []
        next(new for new in promoted if new["move"])["variations"] += [line[address[-1] :], *others]
        line[address[-1] :] = promoted
        game = edits.promote(game, (*address, len(others)))
    elif kind == "x" and step.mark:
        entry["mark"] = None
        game = edits.drop_key(game, address, "mark")
    elif kind == "e" and lang in entry["say"]:
        del entry["say"][lang]
        if not (entry["move"] or entry["say"] or entry["section"]):
            drop_from(steps, address, address[-1] + 1)
        game = edits.drop_key(game, address, "say", lang)
    elif kind == "c":
        drop_from(steps, address)
        return edits.cut(game, address), False
    return game, True


def habit_remarks(text):
    return sorted(re.findall(r"# (?:one|two|three|none|deep|about|above|the |bare|be|f[oir])", text))


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_any_edits_change_what_they_should_and_nothing_else(spelling):
    for seed in range(8):
        rng, game = random.Random(seed), tutor.loads(SPELLINGS[spelling])
        for _ in range(14):
            steps, old = copy.deepcopy(model(game.main)), game.source.text
            game, keeps_comments = random_edit(game, steps, rng)
            text = game.source.text
            assert model(game.main) == steps, (seed, old, text)
            assert not keeps_comments or habit_remarks(text) == habit_remarks(old), (seed, old, text)
            assert len(set(re.findall("\r?\n", text))) <= 1
            assert not game.warnings, (seed, old, text)


@pytest.mark.parametrize("spelling", ["tidy", "crlf", "flow", "odd indents"])
def test_any_text_survives_for_us_and_for_other_readers(spelling):
    rng, game = random.Random(spelling), tutor.loads(SPELLINGS[spelling])
    for _ in range(60):
        text = any_text(rng)
        edited = edits.set_keys(game, {(): {"summary": Translations({"en": text})}})
        assert read_game(Source.decode("game", edited.source.encode())).summary.get("en") == text
        if spelling != "flow":  # there our own file is beyond some readers
            assert yaml.safe_load(edited.source.text)["summary"] in (text, text + "\n")


@pytest.mark.skipif(not yaml.__with_libyaml__, reason="there is only one parser")
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_the_other_parser_leads_to_the_same_edits(spelling, monkeypatch):
    def edited(seed):
        rng, game = random.Random(seed), tutor.loads(SPELLINGS[spelling])
        for _ in range(14):
            game, _ = random_edit(game, model(game.main), rng)
        return game.source.text

    expected = [edited(seed) for seed in range(3)]
    monkeypatch.setattr("tutor.script.syntax.parse._LOADER", yaml.BaseLoader)
    assert [edited(seed) for seed in range(3)] == expected


@pytest.mark.parametrize(
    "text", ["08", "0o17", "._", "1e3", "-.5", "+1E-3", "y", "N", "null", "~", "1:30", "=", "0x1F"]
)
def test_a_text_that_some_yaml_takes_for_another_type_is_quoted(text):
    game = edits.set_keys(tutor.loads("deal: {number: 24}\n"), {(): {"title": Translations({"en": text})}})
    assert game.source.text.endswith(f'title: "{text}"\n')


def test_a_key_that_is_null_can_be_set():
    game = edits.add_steps(tutor.loads("title: ~\ndeal: {number: 24}\nmoves: null\n"), (0,), ["draw"])
    game = edits.set_keys(game, {(): {"title": Translations({"de": "Titel"})}})
    assert yaml.safe_load(game.source.text) == {
        "title": {"de": "Titel"},
        "deal": {"number": 24},
        "moves": ["draw"],
    }


def test_an_edit_is_a_small_splice():
    game = edits.set_keys(tutor.loads(TIDY), {(1,): {"say": Translations({"en": "Aces: first"})}})
    assert game.source.text == TIDY.replace("- a♣", "- move: a♣").replace(
        "# deep\n", '# deep\n    say: "Aces: first"\n'
    )


def test_a_second_language_joins_a_plain_text():
    game = tutor.loads("deal: {number: 24}\nmoves:\n- draw: >\n    one\n    two\n- draw\n")
    game = edits.set_keys(game, {(0,): {"say": Translations({"de": "eins"})}})
    assert game.source.text.endswith("- draw:\n    en: >\n      one\n      two\n    de: eins\n- draw\n")


def test_naming_a_card_keeps_the_mark():
    game = tutor.loads("deal: {up: 4S 8D 9C AH 7C 3D 10H}\nmoves:\n- AH up shows xx!\n")
    step = edits.set_keys(game, {(0,): {"shows": "2H"}}).main.steps[0]
    assert (step.mark, str(step.shows)) == ("good", "(2H,)")


@pytest.mark.parametrize("bom", [b"", codecs.BOM_UTF8])
def test_line_ends_and_a_byte_order_mark_stay(bom):
    data = bom + "title: Für dich\r\ndeal: {number: 24}\r\n".encode()
    game = edits.add_steps(read_game(Source.decode("game", data)), (0,), ["draw"])
    assert game.source.encode() == data + b"moves:\r\n  - draw\r\n"
