"""The text of a new game file: from a deal's number, from its face-up cards, or from another file."""

import os
from itertools import chain, count, filterfalse
from pathlib import Path

from tutor.play.dealing import random_deal
from tutor.rules import COLUMNS, LENIENT, UNKNOWN, Table, deal_numbered, fresh_table, parse_cards
from tutor.script import Source, dumps, read_game
from tutor.script.saving import GameFile
from tutor.text import Message, MessageError, Voice, capitalised


def from_face_up(text: str) -> Table:
    """A fresh deal with these face-up cards. Raises `MessageError` unless they are seven different ones."""
    cards = parse_cards(text)
    if len(cards) != len(COLUMNS):
        raise MessageError(Message("author.up-count", n=len(cards)))
    if not all(card.known for card in cards):
        raise MessageError(Message("author.up-unknown"))
    if twice := [card for card in dict.fromkeys(cards) if cards.count(card) > 1]:
        raise MessageError(Message("author.up-twice", cards=twice))
    return fresh_table([(*[UNKNOWN] * hidden, card) for hidden, card in enumerate(cards)], ())


def placeholder_title(path: str) -> str:
    return capitalised(" ".join(Path(path).stem.replace("-", " ").replace("_", " ").split()))


def first_text(path: str, table: Table, number: str | None, lang: str) -> str:
    """A short game file in the author's language, with a comment above each key that needs one."""
    lines = dumps(table, number=number, title=placeholder_title(path)).splitlines()
    if lang != "en":
        lines.insert(1, f"language: {lang}")
    deal = "number" if number else "up" if any(line.startswith("  up:") for line in lines) else "columns"
    remarks = {"format": "about", "rules": "rules", "deal": deal, "moves": "moves"}
    text = ""
    for line in [*lines, "moves:"]:
        if topic := remarks.get(line.partition(":")[0]):
            remark = Voice(lang).say(f"author.template-{topic}")
            text += "".join(f"# {words}\n" for words in remark.split("\n"))
        text += line + "\n"
    return text


def unsaved_lesson(voice: Voice) -> GameFile:
    """A new lesson on a winnable deal, under a name that is free in the current folder."""
    stem = voice.say("editor.new-name")
    names = chain([f"{stem}.yaml"], (f"{stem}-{number}.yaml" for number in count(2)))
    path, deal = next(filterfalse(os.path.lexists, names)), random_deal(LENIENT, winnable_only=True)
    text = first_text(path, deal_numbered(deal), deal, voice.lang)
    return GameFile(read_game(Source.decode(path, text.encode())), path)


def require_win(table: Table) -> None:
    """Raises `MessageError` unless the solver finds a win."""
    from tutor.search import proof

    if (verdict := proof(table).verdict) != "winnable":
        raise MessageError(Message("author.deal-lost" if verdict == "lost" else "author.deal-undecided"))
