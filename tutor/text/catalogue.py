"""Finding a code's wording: `topic.key` is `MESSAGES[key]` in the module `tutor.text.LANGUAGE.topic`."""

import os
from functools import cache
from importlib import import_module

LANGUAGES = ("en", "de")


@cache
def catalogue(lang: str, topic: str) -> dict[str, str]:
    messages: dict[str, str] = import_module(f"tutor.text.{lang}.{topic}").MESSAGES
    return messages


def template(lang: str, code: str) -> str:
    topic, _, key = code.partition(".")
    return catalogue(lang, topic)[key]


def locale_language() -> str:
    """The user's language if we speak it, else English. The variables rank as they do for gettext."""
    setting = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if setting is None and os.name == "nt":
        import locale

        setting = (locale.getlocale()[0] or "").replace("German", "de")
    wanted = (name[:2].lower() for name in (setting or "").split(":"))
    return next((lang for lang in wanted if lang in LANGUAGES), "en")
