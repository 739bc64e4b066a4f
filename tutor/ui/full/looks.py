"""Colours and signs, for each theme and for terminals that lack either."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rich.terminal_theme import TerminalTheme
from textual.color import Color
from textual.theme import Theme

from tutor.present.scene import Highlight


class Palette(NamedTuple):
    page: str
    bar: str
    text: str
    quiet: str
    accent: str
    red: str
    green: str
    felt: str
    on_felt: str
    slot: str


PALETTES = {
    "dark": Palette(
        page="#1a1d21",
        bar="#2c3138",
        text="#dfe4ea",
        quiet="#8d99a6",
        accent="#f0c05a",
        red="#ff7d7d",
        green="#6fd38c",
        felt="#13552d",
        on_felt="#a5cfb8",
        slot="#3f8566",
    ),
    "light": Palette(
        page="#fbfaf6",
        bar="#e9e8e3",
        text="#24272c",
        quiet="#5f6973",
        accent="#8a5300",
        red="#c01c28",
        green="#17702f",
        felt="#2f8458",
        on_felt="#f0faf3",
        slot="#7dbf9b",
    ),
}

# Cards look the same in both themes, as real ones do.
FACE, EDGE = "#ffffff", "#8f8f8f"
SHADES = ("#dbdad6", "#eeedea")  # by turns, for cards that lie under others
RED_INK, BLACK_INK = "#cc1122", "#161719"
BACK, BACK_PATTERN, BACK_INK = "#2044a8", "#7d9be0", "#ffffff"
ARROW = "#ffb3e6"
TINTS: dict[Highlight, str] = {
    "moved": "#ffe58a",
    "shown": "#bfe6ff",
    "hint": "#e3c8ff",
    "target": "#e3c8ff",
    "picked": "#ffc59e",
    "marked": "#ffc9ec",
}


class Frame(NamedTuple):
    """A card's outline: each row is its left end, its filling and its right end."""

    top: str
    middle: str
    bottom: str


@dataclass(frozen=True, slots=True)
class Look:
    theme: str = "dark"
    ascii_only: bool = False
    colour: bool = True

    @property
    def palette(self) -> Palette:
        return PALETTES[self.theme]

    @property
    def outline(self) -> Frame:
        return Frame("+-+", "| |", "+-+") if self.ascii_only else Frame("╭─╮", "│ │", "╰─╯")

    @property
    def flat(self) -> bool:
        """Whether colour alone gives a card its shape. If not, the card needs an outline."""
        return self.colour and not self.ascii_only

    def sign(self, highlight: Highlight) -> str:
        return self.either(
            *{"moved": "•=", "shown": "**", "hint": "»>", "target": "▼v", "picked": "▲^", "marked": "◆+"}[
                highlight
            ]
        )

    def either(self, sign: str, in_ascii: str) -> str:
        return in_ascii if self.ascii_only else sign


@cache
def textual_theme(name: str) -> Theme:
    palette = PALETTES[name]
    return Theme(
        name,
        primary=palette.accent,
        foreground=palette.text,
        background=palette.page,
        surface=palette.page,
        panel=palette.bar,
        success=palette.green,
        error=palette.red,
        dark=name == "dark",
        variables={
            "text-muted": palette.quiet,
            "scrollbar": palette.quiet,
            "scrollbar-background": palette.bar,
        },
    )


def named_colours(name: str) -> TerminalTheme:
    """What "red" and the like mean in the text that both players share."""
    p = PALETTES[name]
    colours = (p.page, p.text, p.page, p.red, p.green, p.accent, p.accent, p.accent, p.accent, p.text)
    page, text, *eight = (Color.parse(colour).rgb for colour in colours)
    return TerminalTheme(page, text, eight)
