"""Reading cards and moves as people type them, singly or in lists, in any of our languages."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from tutor.rules.cards import UNKNOWN, Card, Cards, card_of
from tutor.rules.moves import DRAW, REDEAL, IllegalMove, Move, UnreadableMove, to_column, to_foundation
from tutor.text import LANGUAGES, Message, spellings
from tutor.text.cards import SUIT_LETTERS, SUIT_SYMBOLS, spell_rank

MARKS = {"good": "!", "dubious": "?!", "mistake": "?", "blunder": "??"}

_RANKS = {spell_rank(rank, lang).upper(): rank for lang in LANGUAGES for rank in range(1, 14)} | {"T": 10}
_SUITS = {sign: suit for signs in (SUIT_LETTERS, SUIT_SYMBOLS, "♧♢♡♤") for suit, sign in enumerate(signs)}
_CARDS = {r + s: card_of(rank, suit) for r, rank in _RANKS.items() for s, suit in _SUITS.items()}
_CARDS |= dict.fromkeys(("X", "XX", "--", "??"), UNKNOWN)
_STOCK_MOVES = {word.upper(): move for move in (DRAW, REDEAL) for word in spellings(f"notation.{move.kind}")}
MARK_NAMES = {sign: name for name, sign in MARKS.items()}
_LONGEST_EXCERPT = 40
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\ufeff"))


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(re.escape(word.upper()) for word in words)})"


RANK_PATTERN = _any_of(_RANKS)
STOCK_PATTERN = _any_of(_STOCK_MOVES)
SHOWS_PATTERN = _any_of(spellings("notation.shows"))
_TO, _THE, _COLUMN, _UP = (_any_of(spellings(f"notation.{key}")) for key in ("to", "the", "column", "up"))
CARD_PATTERN = f"{RANK_PATTERN}[CDHS♣♦♥♠♧♢♡♤]"
_CARD_MOVE = re.compile(
    rf"""(?P<card>{CARD_PATTERN}) (?: \s? (?:{_TO}|[-=]{{0,2}}>|[-–—→])? \s? (?:{_THE}\s)?
        (?: (?P<onto>{CARD_PATTERN}) | {_COLUMN}? \s? (?P<column>[0-9]{{1,2}}) | (?P<up>{_UP}) ) )?""",
    re.VERBOSE,
)
_SHOWS = re.compile(f",? {SHOWS_PATTERN} ")
_MARK = re.compile(r"(?:\?!|\?\?|[!?])$")
# In prose, only a suit symbol or capitals make a card: "as" and "ad" are words.
_IN_PROSE = re.compile(
    rf"(?<!\w)(?:(?i:{RANK_PATTERN})[♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?|(?:10|[2-9AJQK])[CDHS](?!\w))"
)


@dataclass(frozen=True, slots=True)
class WrittenMove:
    """A move as it was typed. A table resolves `onto` and a bare `card` to a `Move`."""

    move: Move | None = None
    card: Card = UNKNOWN
    onto: Card | None = None
    shows: Cards | None = None
    mark: str | None = None

    def message(self, spoken: bool = False) -> Message:
        if self.move:
            return Message("cards.as-is", fact=self.move)
        if self.onto:
            return Message("cards.onto", card=self.card, target=self.onto)
        return Message("cards.as-is", fact=self.card)

    def __str__(self) -> str:
        return str(self.message())


def parse_card(text: str) -> Card:
    card = _CARDS.get(_tidy(text))
    if card is None:
        raise UnreadableMove(Message("rules.unreadable-card", text=excerpt(text)))
    return card


def parse_cards(text: str) -> Cards:
    """Cards parted by spaces or commas."""
    return tuple(parse_card(word[0]) for word in card_words(text))


def card_words(text: str) -> Iterator[re.Match[str]]:
    """The words of a row of cards, with their offsets. A `/` is a word of its own."""
    return re.finditer(r"/|[^\s,;/\u200b]+", text)


def cards_in_prose(text: str) -> Iterator[tuple[int, int, Card]]:
    """The start, end and card of each card that a commentary mentions."""
    return ((found.start(), found.end(), parse_card(found[0])) for found in _IN_PROSE.finditer(text))


def parse_move(text: str) -> WrittenMove:
    """Read a move, with any mark and the cards that it shows. Raises `IllegalMove`."""
    head, *tail = _SHOWS.split(_tidy(text), maxsplit=1)
    head, mark = _split_mark(head)
    shows = None
    if tail:
        cards, late_mark = (tail[0], None) if tail[0].split()[-1] == "??" else _split_mark(tail[0])
        shows, mark = parse_cards(cards), mark or late_mark
    if head in _STOCK_MOVES:
        return WrittenMove(_STOCK_MOVES[head], shows=shows, mark=mark)
    found = _CARD_MOVE.fullmatch(head)
    if not found:
        raise UnreadableMove(_why_unreadable(excerpt(text)))
    card = _CARDS[found["card"]]
    return WrittenMove(_named_move(card, found), card, _CARDS.get(found["onto"]), shows, mark)


def excerpt(text: str) -> str:
    """Enough of a user's text to quote it in a message."""
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_EXCERPT else text[:_LONGEST_EXCERPT] + "..."


def is_whole_move(text: str) -> bool:
    """Whether the text is a move with its destination. The cards that it shows are not checked."""
    head, _ = _split_mark(_SHOWS.split(_tidy(text), maxsplit=1)[0])
    found = _CARD_MOVE.fullmatch(head)
    return any(found.group("onto", "column", "up")) if found else head in _STOCK_MOVES


def _why_unreadable(text: str) -> Message:
    words = re.findall(r"[^\s,:()]+", text)
    for count in range(1, len(words)):
        move, cards = " ".join(words[:count]), words[count:]
        if is_whole_move(move) and all(_tidy(card) in _CARDS for card in cards):
            return Message("rules.needs-shows", move=move, cards=" ".join(cards))
    return Message("rules.unreadable", text=text)


def _named_move(card: Card, found: re.Match[str]) -> Move | None:
    if found["up"]:
        return to_foundation(card)
    if not found["column"]:
        return None
    column = int(found["column"])
    if not 1 <= column <= 7:
        raise IllegalMove(Message("rules.no-column", column=column))
    return to_column(card, column)


def _split_mark(text: str) -> tuple[str, str | None]:
    found = _MARK.search(text)
    return (text[: found.start()].rstrip(), MARK_NAMES[found[0]]) if found else (text, None)


def _tidy(text: str) -> str:
    return " ".join(text.translate(_INVISIBLE).upper().split())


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
