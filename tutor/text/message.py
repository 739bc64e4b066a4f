"""Messages, the voices that word them, and making any text fit for a terminal.

A message is a code and its facts. A fact is a number, a string, a card, a message, anything with a
`message()` method (a move), or a sequence of these. The head of `languages/en.toml` says what a template may
do with them.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import cache
from string import Formatter
from typing import Any

from tutor.text.cards import CardStyle, spell_card
from tutor.text.catalogue import LANGUAGES, language_code, plural_rule, template, topic_of

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SIGNS = dict(zip("♣♦♥♠♧♢♡♤–—·„“”‚‘’›\xa0", "CDHSCDHS---\"\"\"'''> ", strict=True))
_SIGNS |= {"…": "...", "→": "->", "\ufe0e": "", "\ufe0f": ""}

_language: ContextVar[str] = ContextVar("language", default="en")


def printable(text: str) -> str:
    """The text with each control character but the newline replaced, so that it cannot steer a terminal."""
    return _CONTROLS.sub(lambda found: " " if found[0] == "\t" else "\ufffd", text)


def to_ascii(text: str) -> str:
    """Suits, typographic signs and our languages' letters in ASCII. Other scripts stay as they are."""
    return text.translate(_ascii_spellings())


@cache
def _ascii_spellings() -> dict[int, str]:
    letters = {letter: spelt for lang in LANGUAGES for letter, spelt in topic_of(lang, "ascii").items()}
    return str.maketrans(_SIGNS | letters)


def capitalised(text: str) -> str:
    """The text with a capital first letter. Unlike `str.capitalize`, it leaves the others alone."""
    return text[:1].upper() + text[1:]


def message_language() -> str:
    """The language in which `str` will word a message that is made now."""
    return _language.get()


@contextmanager
def messages_in(lang: str) -> Iterator[None]:
    """Give this language to the messages that are made within. It serves the `lang` of the Python API."""
    if lang not in LANGUAGES:
        raise ValueError(f"lang is one of {', '.join(LANGUAGES)}, not {lang!r}")
    token = _language.set(lang)
    try:
        yield
    finally:
        _language.reset(token)


@dataclass(frozen=True, slots=True, init=False)
class Message:
    """Something to say, in no language yet: the code of its text, and the facts to fill in."""

    code: str
    facts: tuple[tuple[str, Any], ...]
    lang: str = field(compare=False, repr=False)  # used by `str`; a `Voice` has its own

    def __init__(self, code: str, /, **facts: object) -> None:
        frozen = tuple((name, tuple(f) if isinstance(f, list) else f) for name, f in facts.items())
        object.__setattr__(self, "code", code)
        object.__setattr__(self, "facts", frozen)
        object.__setattr__(self, "lang", message_language())

    def __getitem__(self, name: str) -> Any:
        return dict(self.facts)[name]

    def __str__(self) -> str:
        return Voice(self.lang).word(self)


class MessageError(ValueError):
    """Bad input, with a message that can be worded in any voice."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


@dataclass(frozen=True, slots=True)
class Voice:
    """A language, and a way to spell cards and moves."""

    lang: str = "en"
    style: CardStyle = "canonical"
    wanted: str = ""  # for an author's texts, a language that we do not speak ourselves
    offered: tuple[str, ...] = ()  # the languages of the game at hand

    @classmethod
    def of(cls, languages: Sequence[str], style: CardStyle = "canonical") -> "Voice":
        """The voice for a reader who prefers the languages in this order."""
        spoken = next((lang for lang in languages if lang in LANGUAGES), "en")
        return cls(spoken, style, next((lang for lang in languages[:1] if lang != spoken), ""))

    @property
    def reading(self) -> tuple[str, ...]:
        """The languages in which to look for an author's text."""
        return (self.wanted, self.lang) if self.wanted else (self.lang,)

    def say(self, code: str, /, **facts: object) -> str:
        return self.word(Message(code, **facts))

    def switched(self, wanted: str = "") -> "Voice":
        """This voice in the wanted language, or else in the next of ours and the game's."""
        cycle = list(dict.fromkeys((*LANGUAGES, *self.offered)))
        now = self.wanted if self.wanted in cycle else self.lang
        lang = language_code(wanted) or cycle[(cycle.index(now) + 1) % len(cycle)]
        return replace(Voice.of([lang], self.style), offered=self.offered)

    def word(self, fact: Any, spec: str = "") -> str:
        """A message, or any single fact, in words."""
        if isinstance(fact, Message):
            return self._fill(fact)
        if "|" in spec:
            count = fact if isinstance(fact, int) else len(fact)
            return spec.split("|")[plural_rule(self.lang)(count)]
        if spec == "times":  # {n:times} is "once", "twice" and so on, up to a whole stock
            return template(self.lang, "cards.times").split(", ")[int(fact) - 1]
        if hasattr(fact, "suit"):
            return spell_card(fact.rank, fact.suit, self.lang, self.style)
        if hasattr(fact, "message"):
            return self._move(fact)
        if isinstance(fact, tuple | list):
            return self._join([self.word(item) for item in fact], spec)
        return printable(format(fact, spec))

    def _fill(self, message: Message) -> str:
        facts = dict(message.facts)
        pattern = template(self.lang, message.code)
        text = "".join(
            literal + (self.word(facts[name], spec or "") if name else "")
            for literal, name, spec, _ in Formatter().parse(pattern)
        )
        sentence = pattern.startswith("{move}") and pattern.endswith(".")
        if sentence and self.style != "canonical" and not isinstance(facts["move"], str):
            text = capitalised(text)  # "Draw is ...", but what the reader typed stays as it is
        return to_ascii(text) if self.style == "ascii" else text

    def _move(self, move: Any) -> str:
        if self.style == "canonical":
            return str(move)
        return self._fill(move.message(spoken=self.style == "words"))

    def _join(self, items: list[str], spec: str) -> str:
        if spec in ("and", "or") and len(items) > 1:
            return f"{', '.join(items[:-1])} {template(self.lang, f'cards.{spec}')} {items[-1]}"
        return (", " if spec or self.style == "words" else " ").join(items)


PLAIN = Voice()


def as_commentary(messages: Sequence[Message], languages: Sequence[str]) -> dict[str, str]:
    """The sentences as one text for a game file, in each of these languages."""
    return {lang: " ".join(map(Voice(lang, "symbols").word, messages)) for lang in languages}
