"""The list of bundled games, and the opening menu in words."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from rich.text import Text

from tutor.script import Game
from tutor.text import Voice
from tutor.ui.render.printer import prose

if TYPE_CHECKING:
    from tutor.study.menu import Entry


def draw_course(games: dict[str, Game], voice: Voice) -> Iterator[Text]:
    for name, game in games.items():
        about = f"  {game.title.get(voice.lang)} ({voice.say('cli.moves', n=len(game.moves))})"
        yield Text.assemble((name, "bold"), prose(f"{about}\n{game.summary.get(voice.lang)}".rstrip(), voice))
    yield prose(voice.say("cli.list-footer"), voice, "dim")


def entry_words(entry: "Entry", voice: Voice) -> tuple[str, str, str]:
    """An entry of the opening menu: its title, how it stands, and a sentence about it."""
    if entry.rules:
        kind = "lenient" if entry.rules.draw == 1 else "usual"
        return voice.say(f"player.own-{kind}"), "", voice.say(f"player.own-{kind}-about")
    (title, summary), place = (text.get(voice.lang).strip() for text in entry.blurb), entry.place
    if not place:
        return title, "", summary
    state = voice.say("player.at-move", n=place.number)
    if entry.number:
        return title, state, summary
    title = title or Path(entry.name).name or voice.say("player.deal", deal=place.deal)
    return voice.say("player.go-on", title=title), state, voice.say("player.go-on-at", n=place.number)
