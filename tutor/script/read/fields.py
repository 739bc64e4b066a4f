"""Reading single values out of YAML nodes."""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from typing import TypeVar

from tutor.rules import DECK, Card, Cards, IllegalMove, UnreadableMove, WrittenMove, parse_card, parse_move
from tutor.rules.notation import card_words, excerpt, is_whole_move
from tutor.script.game import Passage
from tutor.script.problems import Report, Span
from tutor.script.syntax.nodes import YamlList, YamlMap, YamlNode, YamlScalar, is_blank, is_null
from tutor.text import LANGUAGES, Message, language_code, spellings

T = TypeVar("T")
Word = tuple[str, Span]
Homes = tuple[tuple[str, Collection[str]], ...]  # keys, each with the keys that belong under it
Wanted = tuple[str, ...] | Message

_NUMBER = re.compile(r"[0-9]{1,9}")
_NOTHING = spellings("typed.nothing")
_TRUTH = dict.fromkeys(spellings("typed.true"), True) | dict.fromkeys(spellings("typed.false"), False)
_FOLDED_BREAK = re.compile(r"(?<=[^ \n])\n(?=[^ \n])")


class Fields:
    """Reads values from nodes. Each method reports what is wrong, and then gives None or an empty result."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.language = "en"  # of texts that are plain strings

    def read_language(self, node: YamlNode | None) -> None:
        if node:
            self.language = self.converted(node, language_code, LANGUAGES) or "en"

    def entries(self, node: YamlNode) -> Iterator[tuple[str, YamlScalar, YamlNode]]:
        """A mapping's entries as tidied name, key and value, without the repeated ones."""
        if not isinstance(node, YamlMap):
            if not is_blank(node):
                self.wrong_shape(node, "mapping")
            return
        first_lines: dict[str, int] = {}
        after_comma = False
        for key, value in node.pairs:
            if not isinstance(key, YamlScalar):
                self.wrong_shape(key, "value")
                continue
            name = key.value.strip().lower()
            bare = node.flow and is_blank(value) and value.span.start == key.span.end
            if bare and ":" in name:
                self.report.error(key.span, "file.colon-space", key=excerpt(key.value))
            elif bare:
                if not after_comma:
                    self.report.error(key.span, "file.comma", key=excerpt(key.value))
            elif name in first_lines:
                self.report.error(key.span, "file.repeated-key", key=excerpt(name), line=first_lines[name])
            else:
                first_lines[name] = key.span.line
                yield name, key, value
            after_comma = bare

    def keyed(self, node: YamlNode, known: Collection[str], homes: Homes = ()) -> dict[str, YamlNode]:
        """A mapping's values by key. An unknown key is reported, with its home if it belongs elsewhere."""
        values = {}
        for name, key, value in self.entries(node):
            if name not in known:
                self.unknown_key(key, known, homes)
            elif not is_null(value):
                values[name] = value
        return values

    def unknown_key(self, key: YamlScalar, known: Collection[str], homes: Homes) -> None:
        if home := next((home for home, keys in homes if key.value.lower() in keys), None):
            self.report.error(key.span, "file.misplaced-key", key=key.value, home=home)
        elif (near := nearest(key.value, known)) and re.match("(?i)no[-_ ]", key.value):
            self.report.error(key.span, "file.denied-key", key=excerpt(key.value), near=near)
        elif near:
            self.report.error(key.span, "file.misspelt-key", key=excerpt(key.value), near=near)
        else:
            self.report.error(key.span, "file.unknown-key", key=excerpt(key.value), known=list(known))

    def items(self, node: YamlNode) -> list[YamlNode]:
        if isinstance(node, YamlList):
            return node.children
        if is_null(node) or not is_blank(node):
            self.wrong_shape(node, "list")
        return []

    def scalar(self, node: YamlNode) -> str | None:
        if isinstance(node, YamlScalar):
            return node.value.strip()
        self.wrong_shape(node, "value")
        return None

    def wrong_shape(self, node: YamlNode, wanted: str) -> None:
        if type(node) is not YamlNode:
            self.report.error(node.span, f"file.wants-{wanted}")

    def converted(self, node: YamlNode, convert: Callable[[str], T | None], wanted: Wanted) -> T | None:
        """Read a scalar with `convert`. If that gives None, report that `wanted` was expected."""
        text = self.scalar(node)
        value = None if text is None else convert(text.lower())
        if text is not None and value is None:
            code = "file.bad-value" if text else "file.no-value"
            self.report.error(node.span, code, text=excerpt(text), wanted=wanted)
        return value

    def number(self, node: YamlNode, low: int, high: int) -> int | None:
        def convert(text: str) -> int | None:
            number = whole_number(text)
            return number if number is not None and low <= number <= high else None

        return self.converted(node, convert, Message("file.a-number", low=low, high=high))

    def truth(self, node: YamlNode) -> bool | None:
        return self.converted(node, parse_truth, ("true", "false"))

    def words(self, node: YamlNode) -> list[Word]:
        """The words of a row of cards, given as one text or as a list. `empty` has none."""
        words: list[Word] = []
        for item in node.children if isinstance(node, YamlList) else [node]:
            if isinstance(item, YamlScalar):
                found = islice(card_words(item.value), len(DECK) + 1)
                words += [(word[0], _span_within(item, word)) for word in found]
            else:
                self.wrong_shape(item, "cards")
        if len(words) > len(DECK):
            raise self.report.fatal(node.span, "file.too-many-cards")
        return [] if len(words) == 1 and words[0][0].lower() in _NOTHING else words

    def card(self, word: Word) -> Card | None:
        return self._parsed(parse_card, *word)

    def cards(self, node: YamlNode) -> Cards | None:
        faults = len(self.report)
        cards = tuple(filter(None, map(self.card, self.words(node))))
        return cards if len(self.report) == faults and type(node) is not YamlNode else None

    def move(self, node: YamlNode) -> WrittenMove | None:
        text = self.scalar(node)
        if _swallows_a_step(node):
            self.report.error(node.span, "file.step-under-move")
            return None
        return None if text is None else self._parsed(_parse_full_move, text, node.span)

    def moves(self, node: YamlNode) -> list[tuple[WrittenMove | None, Span]]:
        """A list of moves, or one text in which commas part them."""
        if isinstance(node, YamlScalar):
            texts = [] if says_nothing(node) else filter(str.strip, node.value.split(","))
            return [(self._parsed(_parse_full_move, text, node.span), node.span) for text in texts]
        return [(self.move(item), item.span) for item in self.items(node)]

    def text(self, node: YamlNode | None) -> Passage:
        if node is None:
            return Passage()
        versions = self._versions(node) if isinstance(node, YamlMap) else {self.language: self._prose(node)}
        given = tuple((lang, text) for lang, text in versions.items() if text.strip())
        return Passage(given, node.span, by_language=isinstance(node, YamlMap))

    def _versions(self, node: YamlMap) -> dict[str, str]:
        versions: dict[str, str] = {}
        for name, key, value in self.entries(node):
            if not (lang := language_code(name)):
                self.report.error(key.span, "file.not-a-language", key=excerpt(key.value))
            elif lang in versions:
                self.report.error(key.span, "file.language-twice", lang=lang)
            elif not is_null(value):
                versions[lang] = self._prose(value)
        return versions

    def _prose(self, node: YamlNode) -> str:
        if not isinstance(node, YamlScalar):
            self.wrong_shape(node, "text")
            return ""
        if node.cut:
            self.report.warn(node.span, "file.cut-text")
        text = node.value.rstrip("\n") if node.style in (">", "|") else node.value
        # In these styles YAML has folded each blank line into a single line break.
        return _FOLDED_BREAK.sub("\n\n", text) if node.style in ("", "'", ">") else text

    def _parsed(self, parse: Callable[[str], T], text: str, span: Span) -> T | None:
        try:
            return parse(text)
        except IllegalMove as error:
            self.report.add(span, error.message)
            return None


def _parse_full_move(text: str) -> WrittenMove:
    """Read a move that has its destination. A card alone is a move only at the prompt."""
    written = parse_move(text)
    if not (written.move or written.onto):
        raise UnreadableMove(Message("rules.needs-target", card=written.card))
    return written


def _swallows_a_step(node: YamlNode) -> bool:
    """Whether a move's text has taken in the next step, as YAML does with one that is indented too far."""
    if not isinstance(node, YamlScalar) or node.style or node.verbatim:
        return False
    first, dash, _ = node.value.partition(" - ")
    return bool(dash) and is_whole_move(first)


def says_nothing(node: YamlNode) -> bool:
    return isinstance(node, YamlScalar) and node.value.strip().lower() in _NOTHING


def parse_truth(text: str) -> bool | None:
    return _TRUTH.get(text)


def whole_number(text: str) -> int | None:
    return int(text) if _NUMBER.fullmatch(text.strip()) else None


def nearest(word: str, known: Collection[str]) -> str | None:
    """The known word that this one is likely a misspelling of, if there is one."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word.lower()[:40], known, n=1)), None)


def _span_within(node: YamlScalar, word: re.Match[str]) -> Span:
    """A word's own place, where the scalar stands in the source just as it reads."""
    start, _, line, column = node.span
    if not node.verbatim:
        return node.span
    return Span(start + word.start(), start + word.end(), line, column + word.start())
