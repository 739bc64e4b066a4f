"""A Rich console together with the voice in which to speak on it."""

from dataclasses import dataclass, replace

from rich.console import Console
from rich.text import Text

from tutor.rules.notation import cards_in_prose
from tutor.text import LANGUAGES, Voice, printable, to_ascii

# Black cards take the terminal's own colour, which reads on any background.
RED_CARD, BLACK_CARD = "bold red", "bold"
_READING_WIDTH = 100


@dataclass(frozen=True, slots=True)
class Printer:
    console: Console
    voice: Voice

    @classmethod
    def standard(cls, voice: Voice) -> "Printer":
        # A screen reader pauses at each line's end, so its paragraphs stay whole.
        console = Console(markup=False, emoji=False, highlight=False, soft_wrap=voice.style == "words")
        console.width = min(console.width, _READING_WIDTH)
        return cls(console, voice)

    def show(self, *blocks: Text) -> None:
        """Print each block that is not empty, with a blank line after it."""
        for block in filter(None, blocks):
            self.console.print(block, end="\n\n")

    def say(self, code: str, /, **facts: object) -> None:
        self.show(prose(self.voice.say(code, **facts), self.voice))


def other_language(voice: Voice, wanted: str = "") -> Voice:
    """The voice in the wanted language, or else in the next one."""
    following = LANGUAGES[(LANGUAGES.index(voice.lang) + 1) % len(LANGUAGES)]
    return replace(voice, lang=wanted if wanted in LANGUAGES else following)


def prose(text: str, voice: Voice, style: str = "") -> Text:
    """Any text, with its cards coloured. Nothing in it acts as markup or as a control code."""
    text = printable(text)
    spell = to_ascii if voice.style == "ascii" else str
    result, done = Text(style=style), 0
    for start, end, card in cards_in_prose(text):
        result.append(spell(text[done:start]))
        name = voice.word(card) if voice.style in ("ascii", "words") else text[start:end]
        result.append(name, RED_CARD if card.red else BLACK_CARD)
        done = end
    return result.append(spell(text[done:]))
