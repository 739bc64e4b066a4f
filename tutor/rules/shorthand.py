"""Several cards or moves at once, as people type them and as the tutor prints them."""

import re
from collections.abc import Iterable
from itertools import groupby

from tutor.rules.cards import Cards
from tutor.rules.moves import DRAW, Move, UnreadableMove
from tutor.rules.notation import CARD_PATTERN, SHOWS_PATTERN, WrittenMove, parse_cards, parse_move
from tutor.text import Message

_MAX_REPEATS = 24
_CARD = re.compile(CARD_PATTERN, re.IGNORECASE)
_NUMBERING = re.compile(r"(?:^|\s)[0-9]{1,5}[.)]\s+(?=\S)")
_SHOWING = re.compile(rf"\b{SHOWS_PATTERN} ", re.IGNORECASE)
_REPEAT = re.compile(r"^([0-9]{1,3}) ?[x×] | ([0-9]{1,3}) ?[x×]$| [x×] ?([0-9]{1,3})$", re.IGNORECASE)


def parse_unspaced_cards(text: str) -> Cards:
    """Read cards that may have no spaces between them."""
    return parse_cards(_CARD.sub(lambda card: f"{card[0]} ", text))


def parse_moves(text: str) -> list[WrittenMove]:
    """One move, or a list such as `1. AH to F, draw 3x`. Raises `UnreadableMove` or `IllegalMove`."""
    entries: list[str] = []
    for part in filter(None, map(str.strip, re.split("[,;\n]", _NUMBERING.sub(";", text)))):
        # Commas also part the cards that a move shows.
        if entries and (_SHOWING.match(part) or (_SHOWING.search(entries[-1]) and _CARD.fullmatch(part))):
            entries[-1] += f" {part}"
        else:
            entries.append(part)
    return [move for entry in entries or [text] for move in _repeated(entry)]


def with_draws_grouped(moves: Iterable[Move]) -> list[tuple[Move | Message, int]]:
    """Shorten moves for printing: a run of draws is one entry. Each comes with its number of moves."""
    runs = [(move, len(list(same))) for move, same in groupby(moves)]
    return [(Message("solve.draws", n=n) if move == DRAW and n > 1 else move, n) for move, n in runs]


def _repeated(entry: str) -> list[WrittenMove]:
    found = _REPEAT.search(entry)
    times = int(found[found.lastindex or 0]) if found else 1
    if not 1 <= times <= _MAX_REPEATS:
        raise UnreadableMove(Message("rules.repeat-count", most=_MAX_REPEATS))
    return [parse_move(_REPEAT.sub("", entry, count=1))] * times
