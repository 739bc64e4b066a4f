"""The list of bundled games."""

from collections.abc import Iterator

from rich.text import Text

from tutor.script import Game
from tutor.text import Voice
from tutor.ui.data import Json
from tutor.ui.screen import prose


def draw_course(games: dict[str, Game], voice: Voice) -> Iterator[Text]:
    for name, game in games.items():
        about = f"  {game.title.get(voice.lang)} ({voice.say('cli.moves', n=len(game.moves))})"
        yield Text.assemble((name, "bold"), prose(f"{about}\n{game.summary.get(voice.lang)}".rstrip(), voice))
    yield prose(voice.say("cli.list-footer"), voice, "dim")


def course_json(games: dict[str, Game], lang: str) -> list[Json]:
    return [
        {
            "name": name,
            "title": game.title.get(lang),
            "summary": game.summary.get(lang),
            "moves": len(game.moves),
        }
        for name, game in games.items()
    ]
