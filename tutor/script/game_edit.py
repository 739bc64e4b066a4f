"""Editing the text of a game file, whose steps can be written in several forms."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from tutor.rules import MARKS
from tutor.rules.notation import SHOWS_PATTERN
from tutor.script.game import Game, ParsedGame, ParsedLine, ParsedStep
from tutor.script.problems import Report
from tutor.script.read.games import read_game
from tutor.script.read.steps import fits_short_form, parse_game
from tutor.script.source import Source
from tutor.script.syntax.nodes import (
    YamlList,
    YamlMap,
    YamlNode,
    YamlScalar,
    comments_by_item,
    content_end,
    find,
    find_comments,
    indent_of,
    is_blank,
    is_bracketed,
    is_null,
    line_start,
    value_of,
)
from tutor.script.syntax.spelling import storable
from tutor.script.syntax.splice import Splicer
from tutor.text import language_code

# Finds a step: its index in the main line and then, for each variation on the way, that variation's index and
# an index in it.
Address = tuple[int, ...]

_MARK_SIGN = re.compile(rf"""\s*(?:\?!|\?\?|[!?])(?=,?\s+{SHOWS_PATTERN}\s|\s*["']?$)""", re.IGNORECASE)
_SHOWS_WORDS = re.compile(rf""",?\s+{SHOWS_PATTERN}\s[^"']*""", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Translations:
    """A text in some languages. Set on a step, it leaves the text's other languages as they are."""

    versions: dict[str, str]

    def value(self, language: str) -> Any:
        """The YAML value for a file whose plain strings are in `language`."""
        versions = {lang: storable(text) for lang, text in self.versions.items()}
        return versions[language] if list(versions) == [language] else versions


class GameEdit:
    """A game file's text with the changes under way. Until they are finished, it need not be playable."""

    def __init__(self, source: Source, parsed: ParsedGame) -> None:
        self.source, self.parsed, self.splicer = source, parsed, Splicer(source)

    @classmethod
    def of(cls, game: Game) -> "GameEdit":
        assert game.source
        assert game.parsed
        return cls(game.source, game.parsed)

    def new_source(self) -> Source:
        return replace(self.source, text=self.splicer.result())

    def reparsed(self) -> "GameEdit":
        """Apply the changes so far and parse the result, so that further changes can build on them."""
        source = self.new_source()
        return GameEdit(source, parse_game(source, Report(source.name)))

    def finished(self, old: Game, address: Address) -> Game:
        """Apply the changes, and read the new game. A comment that they would lose moves above the step."""
        game, before = read_game(self.new_source()), GameEdit.of(old)
        edit = GameEdit.of(game)
        lost = before.comments() - edit.comments()
        if not lost:
            return game
        old_text, text = before.source.text, edit.source.text
        edited = before.step(address).node if address else before.parsed.root
        start = line_start(old_text, edited.span.start)
        line = old_text[start : edited.span.start]
        margin = line[: len(line) - len(line.lstrip(" "))]
        # What came before the step may have changed too, so the place is the last line that is still alike.
        if not text.startswith(old_text[:start]):
            start, margin = 0, ""
        edit.splicer.splice(start, start, "".join(f"{margin}{comment}\n" for comment in lost.elements()))
        return read_game(edit.new_source())

    def comments(self) -> Counter[str]:
        return Counter(found[0].rstrip() for found in find_comments(self.source.text, self.parsed.root))

    def spare_comments(self) -> None:
        """Keep the comments that stand in the lines which are being deleted."""
        self.splicer.spare(list(find_comments(self.source.text, self.parsed.root)))

    def commented(self, line: ParsedLine) -> set[ParsedStep]:
        """The line's steps that have a comment above them, within them or behind them."""
        if not isinstance(line.node, YamlList):
            return set()
        by_item = comments_by_item(self.source.text, line.node)
        comments = dict(zip(line.node.children, by_item, strict=True))
        return {step for step in line.steps if comments[step.node]}

    def line(self, address: Address) -> ParsedLine:
        """The line in which the step lies."""
        line = self.parsed.main
        for index, number in zip(address[:-1:2], address[1::2], strict=True):
            line = line.steps[index].variations[number]
        return line

    def step(self, address: Address) -> ParsedStep:
        return self.line(address).steps[address[-1]]

    def item(self, address: Address) -> tuple[YamlList, int]:
        """The step's list and its index there, where blank items count too."""
        items = self.line(address).node
        assert isinstance(items, YamlList)
        return items, items.children.index(self.step(address).node)

    def variations(self, address: Address) -> tuple[YamlMap, YamlNode, YamlList]:
        """A step that has variations, its key for them, and their list."""
        node = self.step(address).node
        key, listed = find(node, "variations") or (node, None)
        assert isinstance(node, YamlMap)
        assert isinstance(listed, YamlList)
        return node, key, listed

    def put(self, address: Address, keys: dict[str, Any]) -> None:
        """Set keys of a step, or of the game if the address is empty."""
        node = self.step(address).node if address else self.parsed.root
        keys = dict(keys)
        if address:
            step = self.step(address)
            for name in keys:
                self.strip_from_move(step, name)
            if "say" in keys and (short := self.short_form(step)):
                assert isinstance(node, YamlMap)
                self.splicer.put_value(node, *short, self._worded(keys.pop("say"), node, short[1]))
        for name, new in keys.items():
            keys[name] = self._worded(new, node, value_of(node, name))
        if isinstance(node, YamlMap):
            self.splicer.put(node, keys)
        else:
            self.splicer.splice(node.span.start, node.span.start, "move: ")
            self.splicer.add_keys(node, keys, self.item(address)[0].flow)

    def _worded(self, new: Any, parent: YamlNode, old: YamlNode | None) -> Any:
        if not isinstance(new, Translations):
            return new
        language = self.parsed.language
        versions = {lang: storable(text) for lang, text in new.versions.items()}
        if isinstance(old, YamlMap) and old.children:
            keys = language_keys(old)
            return {keys[lang].value.lower() if lang in keys else lang: t for lang, t in versions.items()}
        if isinstance(old, YamlScalar) and not is_blank(old) and language not in versions:
            assert isinstance(parent, YamlMap)
            return {language: self.splicer.typed(old, parent)} | versions
        return new.value(language)

    def short_form(self, step: ParsedStep) -> tuple[YamlNode, YamlNode] | None:
        """The key and value of `MOVE: TEXT`, unless the text is left out there and stands under `say`."""
        say = value_of(step.node, "say")
        pairs = step.node.pairs if isinstance(step.node, YamlMap) and (not say or is_null(say)) else []
        return next((pair for pair in pairs if pair[0].span == step.move_span), None)

    def outgrows_short_form(self, address: Address, keys: dict[str, Any]) -> bool:
        """Whether the step is written as `MOVE: TEXT`, and its new `say` cannot be."""
        if not address or "say" not in keys or not self.short_form(self.step(address)):
            return False
        return not all(map(fits_short_form, keys["say"].versions.values()))

    def spell_out(self, address: Address) -> None:
        """Turn `MOVE: TEXT` into `move: MOVE` and `say: TEXT`."""
        step = self.step(address)
        short, node = self.short_form(step), step.node
        assert short
        assert isinstance(node, YamlMap)
        self.drop_key(step, "say")  # beside a short form, it can only be empty
        start, end, *_ = short[0].span
        self.splicer.splice(start, start, "move: ")
        self.splicer.splice(end, end, ", say" if node.flow else "\n" + " " * indent_of(node) + "say")
        if node.flow and not is_bracketed(self.source.text, node):
            end = content_end(self.source.text, node)
            self.splicer.brace(node)
            self.splicer.splice(end, end, "}")

    def strip_from_move(self, step: ParsedStep, name: str) -> None:
        """Remove the `mark` or the `shows` from the move's own text, where it would clash with that key."""
        if not (step.move and step.move_span and name in ("mark", "shows") and getattr(step.move, name)):
            return
        text, (start, end, *_) = self.source.text, step.move_span
        found = (_MARK_SIGN if name == "mark" else _SHOWS_WORDS).search(text, start, end)
        if not found:
            return
        if name == "shows" and step.move.mark and not _MARK_SIGN.search(text, start, found.start()):
            self.splicer.splice(*found.span(), MARKS[step.move.mark])  # the mark stood behind the cards
        else:
            self.splicer.splice(*found.span())

    def drop_key(self, step: ParsedStep, name: str) -> None:
        """Remove a key, if the step has it."""
        if isinstance(step.node, YamlMap) and (found := find(step.node, name)):
            self.splicer.drop_key(step.node, found[0])

    def drop_step(self, address: Address) -> None:
        if len(self.line(address).steps) == 1:
            self.cut(address)
        else:
            items, index = self.item(address)
            self.splicer.drop_items(items, index, index + 1)

    def cut(self, address: Address) -> None:
        """Delete a step and the rest of its line. A variation that is left empty goes too."""
        if address[-1] or len(address) == 1:
            self.splicer.drop_items(*self.item(address))
            return
        owner, key, listed = self.variations(address[:-2])
        if len(listed.children) == 1:
            self.splicer.drop_key(owner, key)
        else:
            self.splicer.drop_items(listed, address[-2], address[-2] + 1)


def language_keys(text: YamlMap) -> dict[str, YamlScalar]:
    """The keys of a text that is given in several languages, by language. `de-AT` is a key for `de`."""
    keys = (key for key, _ in text.pairs if isinstance(key, YamlScalar))
    return {lang: key for key in keys if (lang := language_code(key.value))}
