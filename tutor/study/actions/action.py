"""An action, and finding the one that a key or a typed line calls for."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tutor.study.notes import Events
from tutor.study.real_table.entry import TableEntry
from tutor.study.session import Session
from tutor.text import Voice, language_name, spellings, to_ascii
from tutor.text.catalogue import template, topic_of

Handler = Callable[[Session, str], Events]  # gets what was typed after the action's word


def in_play(session: Session) -> bool:
    """Whether there is a game yet."""
    return not isinstance(session.activity, TableEntry)


class Action(NamedTuple):
    """What a player can ask for. Its words, label and help stand under `action.NAME` in the languages."""

    name: str
    keys: str = ""  # by Textual's names, parted by spaces. Those after a `|` are left out of the help
    run: Handler | None = None  # None where each front end does it in its own way
    offered: Callable[[Session], object] = lambda _: False  # whether it is worth showing now
    # If its key is to ask for the argument first, the text that the prompt starts with:
    prompted: Callable[[Session], str | None] = lambda _: None
    applies: Callable[[Session], object] = in_play  # or else it is unknown

    def has(self, part: str) -> bool:
        return part in topic_of("en", "action")[self.name]

    def text(self, part: str, voice: Voice) -> str:
        """One of the action's texts, such as its label. It is empty if the action has none."""
        other = voice.switched()
        name = language_name(other.reading[0])
        facts = {
            "name": name,
            "switch-to": name if other.wanted else template(other.lang, "language.switch-to"),
        }
        return voice.say(f"action.{self.name}.{part}", **facts) if self.has(part) else ""

    def word(self, voice: Voice) -> str:
        """What to type for it in the player's language."""
        return self.text("words", voice).partition(",")[0]

    def usage(self, voice: Voice) -> str:
        return f"{self.word(voice)} {self.text('argument', voice)}".strip()

    @property
    def spellings(self) -> set[str]:
        """Every word that calls for the action, in every language, also without umlauts."""
        words = spellings(f"action.{self.name}.words") if self.has("words") else ()
        return {*words, *map(to_ascii, words)}

    @property
    def listed_keys(self) -> list[str]:
        return self.keys.partition("|")[0].split()


def applying(actions: Iterable[Action], session: Session) -> tuple[Action, ...]:
    """The actions that apply in the session. Where two have the same key or word, the first one gets it."""
    return tuple(action for action in actions if action.applies(session))


def by_name(actions: Iterable[Action], name: str) -> Action:
    return next(action for action in actions if action.name == name)


def by_key(actions: Iterable[Action], key: str) -> Action | None:
    return next((action for action in actions if key in action.keys.split()), None)


def by_line(actions: tuple[Action, ...], line: str) -> tuple[Action, str]:
    """The action that a typed line calls for, with its argument. Any other text is a move or an answer.

    An empty line is the Enter key. A letter is that key, and may have a number after it, as in `g 12`.
    """
    line = line.replace("\ufeff", "").strip(" \t\r\n")
    word, argument = [*line.split(maxsplit=1), "", ""][:2]
    whole = " ".join(line.lower().split())
    if len(word) == 1 and word.isalpha() and (key := by_key(actions, word) or by_key(actions, word.lower())):
        if not argument:
            return key, "" if key.run else word.lower()
        if argument.isdecimal() and key.has("argument"):
            return key, argument
    for action in actions:
        if whole in action.spellings:
            return action, ""
    for action in actions:
        if action.has("argument") and word.lower() in action.spellings:
            return action, argument
    typed = next(action for action in actions if action.name in ("move", "answer"))
    return typed if word else by_key(actions, "enter") or typed, line
