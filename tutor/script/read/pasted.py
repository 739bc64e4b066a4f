"""Telling a game file from a pasted table, finding that table in a text, and reading our one-line form.

Patterns are kept as text, so that a command that reads only a game file does not wait for them to compile.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from tutor.rules import COLUMNS, DECK, UNKNOWN, Cards, Column, Rules, Table, UnreadableMove, parse_card
from tutor.rules.layout import DEALT_STOCK
from tutor.rules.notation import RANK_PATTERN, excerpt
from tutor.script.problems import GameError, Report, Span, has_errors
from tutor.script.read import other_programs
from tutor.script.read.deals import PileReader, at_slash, parse_draw, parse_passes
from tutor.script.read.fields import Fields, Word, nearest, whole_number
from tutor.script.read.other_programs import ForeignBoard, table_of
from tutor.script.source import Excerpt, Source, Stretch
from tutor.script.syntax.nodes import YamlScalar
from tutor.text import Message, meaning, spellings
from tutor.text.catalogue import topic_of

_KEY = r"""(?im)(?:^|[{,-])[ \t]*+["']?(?:%s)["']?[ \t]*+:"""
# Other programs write "Deal:" before digits, and "Moves:" before moves on the same line.
_GAME_FILE = (_KEY % "deal") + r"""(?![ "']*[0-9][0-9 "']*$)""", (_KEY % "rules|moves") + r" *(?:$|[\[{])"
_ANY_GAME_KEY = _KEY % "format|title|summary|language|author|rules|deal|moves|columns|number|up|move|say"
# Comments, the code fences and quoting of a forum or a mail, and a terminal's colours.
# A row of Solvitaire's that starts with a hidden card, `##`, is no comment.
_REMARK = (
    r"(?m)^[ >]*+(?:(?!(?:(?:##|\w\w?[CDHS]|\[\]) *+)++$)(?:#|//).*|```\w* *$)|^ *+>[ >]*|\x1b\[[0-9;]*m"
)
_GAME_NUMBER = r"(?im)^ *+game *+: *+[0-9]++ *+$"  # a deal in the input of Klondike-Solver
_BoardReader = Callable[[Excerpt, Report], ForeignBoard]

# The words of a table in one line
_KEYWORDS = ("foundations", "waste", "stock", "seen", "pass", "draw", "passes", "no take-back", "whole runs")
_BARS = ("|", ";")
_SUIT = "[CDHS♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?"
_NO_WORD = r"""\s|;/,.:="'`„“”‚‘’«»\u200b\ufeff"""
# Cards may touch, as in "K♥Q♠", and so may a keyword and its number. "2 draw" holds no 2 of diamonds.
_WORD = rf"""(?ix) [|;/] | %s | {RANK_PATTERN}\s?{_SUIT} (?=$|[{_NO_WORD}]|{RANK_PATTERN}\s?{_SUIT})
    | [^\W\d]{{4,}}(?=\d) | [^{_NO_WORD}]+"""
_HOUSE_KEYS = ("no-take-back", "take-back", "whole-runs")
_CARD = rf"(?i)(?<![a-z])(?:{RANK_PATTERN} ?{_SUIT}|xx)(?![a-z])"
_LABEL = r"[^\W\d][^\d:|;/]{3,40}:"


class Pasted(NamedTuple):
    table: Table
    has_rules: bool


def read_pasted(source: Source, report: Report) -> Pasted | None:
    """Read the table in a pasted text. None if it has none, or is a game file. May raise `GameError`."""
    text = Excerpt.whole(_tidied(source.text))
    deals = _deals_in(text.text)
    if source.pick is None and len(deals) > 1:
        raise report.fatal(text.part(deals[1][0], deals[1][0] + 1).span, "foreign.several", n=len(deals))
    pick = 1 if source.pick is None else source.pick
    if not 1 <= pick <= max(len(deals), 1):
        raise report.fatal(Span(), "foreign.no-such-deal", pick=pick, n=max(len(deals), 1))
    if not deals:
        return None
    start, end, read = deals[pick - 1]
    if read is None:
        following = deals[pick][0] if pick < len(deals) else end
        return Pasted(_read_line(text.part(start, min(end, following)), report), True)
    board = read(text.part(start, end), report)
    return Pasted(table_of(board, report), board.rules is not None)


def holds_table(text: str) -> bool:
    return bool(_deals_in(_tidied(text)))


def resembles_game_file(text: str) -> bool:
    return bool(re.search(_ANY_GAME_KEY, _tidied(text)))


def _deals_in(text: str) -> list[tuple[int, int, _BoardReader | None]]:
    """The start, end and reader of each deal in the text, in order. A table in one line has no reader."""
    if any(re.search(pattern, text) for pattern in _GAME_FILE):
        return []
    forms: list[tuple[Callable[[str], Iterator[Stretch]], _BoardReader | None]] = [
        (_find_lines, None),
        (other_programs.find_deck_strings, other_programs.read_deck_string),
        (other_programs.find_pile_rows, other_programs.read_pile_rows),
        (other_programs.find_json, other_programs.read_json),
        (other_programs.find_grids, other_programs.read_grid),
    ]
    deals = [(start, end, read) for find, read in forms for start, end in find(text)]
    deals += [(*found.span(), _refuse_number) for found in re.finditer(_GAME_NUMBER, text)]
    deals.sort(key=lambda deal: deal[0])
    # A number that comes just before the cards of a deal is their heading.
    headings = {
        first
        for first, second in pairwise(deals)
        if first[2] is _refuse_number and second[2] is not _refuse_number
    }
    return [deal for deal in deals if deal not in headings]


def _refuse_number(number: Excerpt, report: Report) -> ForeignBoard:
    raise report.fatal(number.span, "foreign.number-alone")


def _tidied(text: str) -> str:
    """The text with plain spaces and line feeds, and remarks blanked out. Each character keeps its place."""
    text = re.sub(r"[^\S\n]", " ", re.sub("\r(?!\n)", "\n", text))
    return re.sub(_REMARK, lambda found: " " * len(found[0]), text)


class _TextRow(NamedTuple):
    """The counts that tell whether a row of text is part of a table in one line, or prose."""

    start: int  # after its label, if it has one
    end: int
    bars: int
    keywords: int
    other_words: int
    has_card: bool

    def starts_line(self) -> bool:
        return self.has_card and self.bars >= max(2, self.other_words)

    def continues_line(self, bars_so_far: int) -> bool:
        whole_again = min(self.bars, bars_so_far) >= len(COLUMNS) - 1 and self.keywords < self.bars
        allowed = self.bars + 1 if self.has_card else self.bars
        fits = (self.has_card or self.bars or self.keywords) and self.other_words <= allowed
        return bool(fits) and not whole_again


def _find_lines(text: str) -> Iterator[Stretch]:
    """Find each table in one line. It may follow a label, and may be wrapped over several rows."""
    keywords = {word for spelling in _keyword_spellings() for word in re.split("[ -]", spelling)}
    start = end = bars = 0
    for found in re.finditer(r"\S.*", text):
        if not (bars or any(bar in found[0] for bar in _BARS)):
            continue
        row = _weigh(found, keywords)
        if bars and row.continues_line(bars):
            end, bars = row.end, bars + row.bars
            continue
        if bars:
            yield start, end
        start, end, bars = row.start, row.end, row.bars if row.starts_line() else 0
    if bars:
        yield start, end


def _weigh(row: re.Match[str], keywords: set[str]) -> _TextRow:
    label = re.match(_LABEL, row[0])
    skipped = label.end() if label and keywords.isdisjoint(label[0][:-1].lower().split()) else 0
    text = row[0][skipped:].lower()
    words = re.findall(r"[^\W\d]{3,}", text)
    known = sum(word in keywords for word in words)
    bars, has_card = sum(map(text.count, _BARS)), bool(re.search(_CARD, text))
    return _TextRow(row.start() + skipped, row.end(), bars, known, len(words) - known, has_card)


def read_table_line(text: str) -> Table:
    """Read a table in one line. Without `stock`, all cards left over are in it. Raises `GameError`."""
    report = Report("<line>")
    table = _read_line(Excerpt.whole(text), report)
    if has_errors(report.problems):
        raise GameError(report.problems)
    return table


def _read_line(line: Excerpt, report: Report) -> Table:
    """Read a line into a table, and report its faults or a missing stock. May raise `GameError`."""
    line.refuse_if_long(report)
    return _LineReader(line, report).table()


class _LineReader:
    def __init__(self, line: Excerpt, report: Report) -> None:
        self.span, self.report = line.span, report
        self.fields = Fields(report)
        self.piles = PileReader(self.fields)
        self.columns: list[list[Word]] = []
        self.keywords: dict[str, Word] = {}
        self.values: dict[str, list[Word]] = {}
        phrases = "|".join(pattern for key in _HOUSE_KEYS for pattern in _phrases(key))
        self._sort([("".join(text.split()), span) for text, span in line.parts(_WORD % phrases)])

    def table(self) -> Table:
        self._check_words()
        self._stop_at_faults()
        if len(self.columns) != len(COLUMNS):
            raise self.report.fatal(self.span, "table-line.column-count", n=len(self.columns))
        rules = self._rules()
        number = self.piles.pass_number(self._value("pass"), rules)
        stock = self._pile("stock")
        table = Table(
            tuple(map(self._column, COLUMNS, self.columns)),
            stock,
            self._pile("waste"),
            self.piles.foundations(_without_dash(self.values.get("foundations", []))),
            rules,
            number,
            "seen" in self.values or number > 1 or any(card.known for card in stock),
        )
        self._stop_at_faults()
        if "stock" not in self.values:
            return self._with_stock(table)
        self.piles.check_counts(table, self.span, self.keywords["stock"][1])
        return table

    def _sort(self, words: list[Word]) -> None:
        """Sort the words into columns and keywords' values. A keyword needs no bar before it."""
        part: list[Word] | None = None
        for word in words:
            if word[0] in _BARS:
                part = None
            elif key := _keyword(word[0]):
                if key in self.values:
                    self.report.error(word[1], "table-line.said-twice", text=word[0])
                self.keywords[key] = word
                part = self.values[key] = []
            elif part is None:
                part = [word]
                self.columns.append(part)
            else:
                part.append(word)

    def _check_words(self) -> None:
        """Report stray words. A misspelt keyword would otherwise be reported as a column too many."""
        for words in self.columns:
            if whole_number(words[0][0]) is not None and not at_slash(words)[0]:
                self.report.error(words[0][1], "table-line.count-alone")
            elif (text := words[0][0]).isalpha() and _without_dash(words) and not _card_like(text):
                near = nearest(text, _keyword_spellings())
                code = "table-line.misspelt" if near else "table-line.unknown-word"
                self.report.error(words[0][1], code, text=excerpt(text), near=near, known=_KEYWORDS)
        if self.values.get("seen"):
            self.report.error(
                self.values["seen"][0][1], "table-line.takes-nothing", text=self.keywords["seen"][0]
            )

    def _column(self, number: int, words: list[Word]) -> Column:
        span = words[0][1]._replace(end=words[-1][1].end)
        down, up = at_slash(_without_dash(words))
        # Nothing can lie on a face-up card that has no name, so such cards are face down.
        while len(up) > 1 and up[0][0].lower() in ("x", "xx", "??", "--") and len(down + up) == len(words):
            down.append(up.pop(0))
        return self.piles.column(number, down, up, span)

    def _pile(self, key: str) -> Cards:
        unnamed, named = at_slash(_without_dash(self.values.get(key, [])))
        return self.piles.counted(unnamed) + self.piles.counted(named)

    def _rules(self) -> Rules:
        draw = passes = None
        if node := self._value("draw"):
            draw = self.fields.converted(node, parse_draw, ("1", "3"))
        if node := self._value("passes"):
            passes = self.fields.converted(node, parse_passes, Message("deal.passes"))
        take_back = self._says("take-back", unsaid=True) and not self._says("no-take-back")
        return Rules(draw or 1, passes or None, take_back, self._says("whole-runs"))

    def _says(self, key: str, unsaid: bool = False) -> bool:
        """Whether a house rule's words stand in the line, alone or with "yes" after them."""
        node = self._value(key)
        return unsaid if node is None else not node.value or bool(self.fields.truth(node))

    def _value(self, key: str) -> YamlScalar | None:
        if key not in self.values:
            return None
        words = self.values[key]
        return YamlScalar((words or [self.keywords[key]])[0][1], " ".join(text for text, _ in words))

    def _with_stock(self, table: Table) -> Table:
        given = len(list(table.cards()))
        left, most = len(DECK) - given, DEALT_STOCK - len(table.waste)
        if left > most >= 0:
            raise self.report.fatal(self.span, "table-line.too-few", n=given, left=left, most=most)
        table = replace(table, stock=(UNKNOWN,) * left)
        self.piles.check_counts(table, self.span, self.span)
        if left and not len(self.report):
            self.report.warn(self.span, "table-line.derived", n=left)
        return table

    def _stop_at_faults(self) -> None:
        if len(self.report):
            raise GameError(self.report.problems)


def _keyword_spellings() -> list[str]:
    return [spelling for key in topic_of("en", "piles") for spelling in spellings(f"piles.{key}")]


def _phrases(key: str) -> list[str]:
    """Patterns for a keyword of several words, however they are joined."""
    return [re.sub("[ -]", r"[\\s_-]*", spelling) + r"\b" for spelling in spellings(f"piles.{key}")]


def _keyword(text: str) -> str | None:
    house = (key for key in _HOUSE_KEYS if any(re.fullmatch(each, text.lower()) for each in _phrases(key)))
    return meaning(text, "piles") or next(house, None)


def _without_dash(words: list[Word]) -> list[Word]:
    """A pile's words, or none if they only say that it is empty."""
    empty = len(words) == 1 and words[0][0].lower() in ("-", "–", "—", *spellings("typed.nothing"))
    return [] if empty else words


def _card_like(text: str) -> bool:
    try:
        return bool(parse_card(text))
    except UnreadableMove:
        return False
