"""The languages. Each is one file in `languages/`, in which the code `topic.key` finds a text."""

import gettext
import locale
import os
import re
from collections.abc import Callable
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any

import tomli

_FOLDER = Path(__file__).with_name("languages")

LANGUAGES = ("en", *sorted({path.stem for path in _FOLDER.glob("*.toml")} - {"en"}))


@cache
def catalogue(lang: str) -> dict[str, dict[str, Any]]:
    """A language's file: its texts by topic and key."""
    return tomli.loads((_FOLDER / f"{lang}.toml").read_text("utf-8"))


def topic_of(lang: str, name: str) -> dict[str, Any]:
    return catalogue(lang)[name]


@cache
def template(lang: str, code: str) -> str:
    """The text that has this code, with its placeholders unfilled."""
    name, *keys = code.split(".")
    return str(reduce(getitem, keys, topic_of(lang, name)))


@cache
def plural_rule(lang: str) -> Callable[[int], int]:
    """The language's function from a count to the index of its plural form."""
    rule: Callable[[int], int] = gettext.c2py(template(lang, "language.plural"))
    return rule


@cache
def spellings(code: str) -> tuple[str, ...]:
    """The words that people may type for the entry with this code, in any language."""
    listed = (template(lang, code).lower().split(",") for lang in LANGUAGES)
    return tuple(dict.fromkeys(filter(None, (word.strip() for words in listed for word in words))))


def meaning(word: str, topic: str) -> str | None:
    """The key under `topic` that this typed word spells, in any language."""
    return next((key for key in topic_of("en", topic) if word.lower() in spellings(f"{topic}.{key}")), None)


def language_code(text: str) -> str | None:
    """The two-letter code in a language tag: `de` for `de`, `DE` or `de-AT`. None for other text."""
    found = re.fullmatch(r"([a-z]{2})(?:[-_][a-z0-9]{2,8})?", text.strip().lower())
    return found[1] if found else None


def language_name(lang: str) -> str:
    return template(lang, "language.name") if lang in LANGUAGES else lang.upper()


def locale_language() -> str:
    """The user's language if we speak it, else English."""
    return next((lang for lang in locale_languages() if lang in LANGUAGES), "en")


def locale_languages() -> list[str]:
    """The user's languages, the first choice first. The variables rank as they do for gettext."""
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if setting not in ("C", "POSIX"):  # with which scripts ask for untranslated messages
        setting = os.environ.get("LANGUAGE") or setting
    if not setting and os.name == "nt":  # which says "German_Austria"
        setting = locale.normalize((locale.getlocale()[0] or "").partition("_")[0])
    return list(filter(None, (language_code(re.split("[.@]", name)[0]) for name in setting.split(":"))))
