"""How a game was played, as a log that only ever grows.

Even taking moves back is an entry. So a log is its own revision: one that begins with another has grown
out of it, and two of which neither does have parted. An entry is one line of text:

    start {...}    the deal or the table; again whenever that is corrected
    8D to 3        a move, as it could be typed
    name 5C        the name of a card that lay open unknown
    keep 12        all moves and names but the first 12 are taken back
    won            or another outcome
"""

import json
from dataclasses import asdict, dataclass
from functools import lru_cache
from itertools import accumulate, takewhile
from typing import Literal, NamedTuple, get_args
from zlib import crc32

from tutor.record.database import decode
from tutor.rules import Rules, Table, deal_numbered, line_of, parse_cards
from tutor.script import read_table_line

NAMING = "name "  # starts an entry that names a card

# Giving up is a loss. A game that the player did not start from a deal is put away instead, and is none.
Outcome = Literal["won", "lost", "given up", "put away"]
OUTCOMES: dict[str, Outcome] = {outcome: outcome for outcome in get_args(Outcome)}


@dataclass(frozen=True)
class Start:
    """Where a game began: a numbered deal, or else a table."""

    deal: str = ""
    draw: Literal[1, 3] = 1
    passes: int | None = None
    line: str = ""  # the table, as far as it could be seen
    unseen: str = ""  # its other cards, if any are known
    real: bool = False  # whether the game is played elsewhere
    counted: bool = True  # whether the size of a real table's stock is known
    take_back: bool = True
    whole_runs: bool = False

    @classmethod
    def at(cls, table: Table, deal: str = "", real: bool = False, counted: bool = True) -> "Start":
        if deal:
            return cls(deal, **table.rules._asdict())
        hidden = [
            card for card, seen in zip(table.cards(), table.view().cards(), strict=True) if not seen.known
        ]
        unseen = " ".join(map(str, hidden)) if any(card.known for card in hidden) else ""
        return cls(line=line_of(table), unseen=unseen, real=real, counted=counted, **table.rules._asdict())

    @property
    def rules(self) -> Rules:
        return Rules(self.draw, self.passes, self.take_back, self.whole_runs)

    def table(self) -> Table:
        """The table at the start. Raises `MessageError` or `GameError` if the record was damaged here."""
        if self.deal:
            return deal_numbered(self.deal, self.rules)
        table = read_table_line(self.line)
        return table.filled_with(parse_cards(self.unseen)) if self.unseen else table


class Log(NamedTuple):
    """A log's text, and what it comes to."""

    text: str
    start: Start
    trail: tuple[str, ...]  # the moves and names that stand
    outcome: Outcome | None
    ended_at: int  # the length of the trail when that outcome was reached
    played: bool  # whether a move was ever made

    @property
    def moves(self) -> list[str]:
        return moves_in(self.trail)

    @property
    def cards_up(self) -> int:
        """How many cards the moves have put on the foundations, and left there."""
        places = dict(move.split(" to ") for move in self.moves if " to " in move)
        return sum(place.startswith("F") for place in places.values())

    @property
    def revision(self) -> str:
        """A short name for this state of the log."""
        return f"{crc32(self.text.encode()):x}"

    def grew_from(self, revision: str) -> bool:
        entries = self.text.encode().splitlines(keepends=True)
        sums = accumulate(entries, lambda so_far, entry: crc32(entry, so_far), initial=0)
        return revision in (f"{each:x}" for each in sums)

    def shared_with(self, trail: tuple[str, ...]) -> int:
        """How many entries that trail and this one begin with in common."""
        pairs = zip(self.trail, trail, strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

    def leading_to(self, start: Start, trail: tuple[str, ...]) -> "Log":
        kept = self.shared_with(trail)
        entries = [] if start == self.start else [_start_entry(start)]
        if kept < len(self.trail):
            entries.append(f"keep {kept}")
        return self._with(*entries, *trail[kept:])

    def ended(self, outcome: Outcome) -> "Log":
        """The log with this outcome, unless the game has been won."""
        return self if self.outcome in (outcome, "won") else self._with(outcome)

    def _with(self, *entries: str) -> "Log":
        return read_log(self.text + "".join(f"{entry}\n" for entry in entries))


def new_log(start: Start) -> Log:
    return read_log(f"{_start_entry(start)}\n")


@lru_cache(maxsize=64)
def read_log(text: str) -> Log:
    """Parse a log's text. Raises one of `database.UNREADABLE`."""
    starts, trail = [], list[str]()
    outcome, ended_at, played = None, 0, False
    for entry in text.splitlines():
        word, _, rest = entry.partition(" ")
        if entry in OUTCOMES:
            outcome, ended_at = OUTCOMES[entry], len(trail)
            continue
        if word == "start":
            starts.append(_read_start(rest))
        elif word == "keep":
            del trail[int(rest) :]
        else:
            trail.append(entry)
            played = played or not entry.startswith(NAMING)
        # Playing a lost game out leaves it lost. All else puts a game that was not won under way again.
        plays_out = outcome == "lost" and word != "start" and len(trail) >= ended_at
        if outcome != "won" and not plays_out:
            outcome = None
    if not text.endswith("\n"):
        raise ValueError("the log is cut short")
    return Log(text, starts[-1], tuple(trail), outcome, ended_at, played)


def moves_in(trail: tuple[str, ...]) -> list[str]:
    return [entry for entry in trail if not entry.startswith(NAMING)]


def _start_entry(start: Start) -> str:
    unusual = {name: value for name, value in asdict(start).items() if value != getattr(Start, name)}
    return f"start {json.dumps(unusual)}"


def _read_start(text: str) -> Start:
    start = decode(Start, json.loads(text))
    if start.passes is not None and start.passes < 1:
        raise ValueError("these are no rules")
    return start
