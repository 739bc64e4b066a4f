"""Games that put an export to the test."""

import json
import random

import tutor
from tests.helpers import with_moves

HOSTILE = "</script><script>window.hacked=1</script><!-- <img src=x onerror=alert(1)> &amp; $data {card} `a`"

LESSON = """\
title: {en: Two sixes, de: Zwei Sechsen}
author: A teacher
rules: {draw: 3, passes: 3}
deal:
  columns: [7C, KC 6H, xx 2S 6D, xx xx xx AH, xx xx xx xx 7S, xx xx xx xx xx QD, xx xx xx xx xx xx 10H]
  stock: 10C JD KH
moves:
  - say: Look around.
    expect: {illegal: [10H on QD]}
  - move: 6D to 1
    ask: Which move turns up a card?
    say: The longer column first.
    accept: [6D to 5]
    variations:
      - moves:
          - draw?: The stock can wait.
          - move: AH to F
            variations:
              - moves: [6H to 1]
      - moves:
          - 6H to 1!: As good.
  - move: draw
    ask: And now?
  - AH to F
"""

TALLEST = """\
rules: {draw: 3}
deal:
  columns: [empty, xx / KH, empty, xx / xx, empty, empty,
    xx xx xx xx xx xx / KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H AS]
  foundations: 4C 4D
  waste: 5C 10C 10D QC
  stock: 17
moves: [AS to F, KH to 1]
"""


def saying(text):
    """A game with this text in every place where an author can write."""
    quoted = json.dumps(text)
    moves = f"- move: AH to F\n  section: {quoted}\n  ask: {quoted}\n  say: {quoted}"
    return f"title: {quoted}\nsummary: {quoted}\nauthor: {quoted}\n{with_moves(moves)}"


def long_game(length, say="", ask_every=0, draw=1):
    """A game of random moves, with commentary of its own in both languages on each."""
    rng = random.Random(7)
    head = f"rules: {{draw: {draw}}}\ndeal: {{number: 24}}\nmoves:\n"
    table, steps = tutor.loads(head + "  - say: Start").table(), []
    for n in range(1, length + 1):
        move = rng.choice(table.legal_moves())
        table = table.play(move)
        steps.append(f"  - move: {move}\n")
        if say:
            steps.append(f"    say: {{en: Move {n}. {say}, de: Zug {n}. {say}}}\n")
        if ask_every and n % ask_every == 0:
            steps.append(f"    ask: {{en: What is move {n}, de: Was ist Zug {n}}}\n")
    return head + "".join(steps)
