"""The stock in sight: the cards seen so far, as the draws will bring them."""

from dataclasses import replace
from itertools import groupby

from tutor.present.blocks import Paragraph, Run, lines, paragraph, sentences
from tutor.rules import Card, Cards, View
from tutor.rules.table import drawn_to, draws_left, next_pass
from tutor.text import Message, Voice


def stock_blocks(view: View, voice: Voice) -> list[Paragraph]:
    if not view.stock + view.waste:
        return [paragraph(voice.say("sight.empty"))]
    grouped = view.rules.draw > 1
    return [
        lines(
            paragraph(voice.say("sight.title"), "strong"),
            _row(
                "sight.waste", [view.waste] if grouped else [(card,) for card in view.waste], voice, grouped
            ),
            _row("sight.this-pass", draws_left(view), voice, grouped),
            # With single draws, the next pass is just those two rows.
            _row("sight.next-pass", next_pass(view) if grouped and view.waste else [], voice, grouped),
            paragraph(voice.say("sight.last-pass") if view.last_pass else ""),
        )
    ]


def taking_blocks(view: View, card: Card, voice: Voice) -> list[Paragraph]:
    """What the stock would be like if a card were taken from it."""
    there = drawn_to(view, card)
    assert there
    after = replace(there, waste=there.waste[:-1])
    before, now = ([cards[-1] for cards in next_pass(v) if cards[-1].known] for v in (there, after))
    changes = {
        "sight.gained": [top for top in now if top not in before],
        "sight.missed": [top for top in before if top not in (*now, card)],
    }
    label = "sight.next-pass" if there.pass_number == view.pass_number else "sight.after"
    return [
        lines(
            paragraph(voice.say("sight.if-taken", card=card), "strong"),
            sentences([Message("sight.uncovers", card=top) for top in after.waste[-1:] if top.known], voice),
            _row(label, next_pass(after), voice, view.rules.draw > 1),
            paragraph(voice.say("sight.last-pass") if there.last_pass else ""),
            sentences((Message(code, cards=cards) for code, cards in changes.items() if cards), voice),
        )
    ]


def _row(label: str, draws: list[Cards], voice: Voice, grouped: bool) -> Paragraph:
    """A labelled row of draws. Those in which no card is known are only counted."""
    parts: list[Paragraph] = []
    for known, run in groupby(filter(None, draws), lambda cards: any(card.known for card in cards)):
        if known:
            parts += (_draw(cards, voice, grouped) for cards in run)
        else:
            parts.append(paragraph(voice.say("sight.unseen", n=sum(map(len, run))), "quiet"))
    joint = Run("; " if voice.style == "words" else "  " if grouped else " ")
    return [Run(voice.say(label)), *[run for part in parts for run in (joint, *part)][1:]] if parts else []


def _draw(cards: Cards, voice: Voice, grouped: bool) -> Paragraph:
    *below, top = cards
    if not grouped or (voice.style == "words" and not below):
        return paragraph(voice.word(top))
    if voice.style == "words":
        return paragraph(voice.say("sight.on-top", card=top, below=below[::-1]))
    joint = "-" if len(cards) <= 3 else " "  # a triple is never parted by a line break
    return paragraph("".join(voice.word(card) + joint for card in below)) + paragraph(
        f"[{voice.word(top)}]", "strong"
    )
