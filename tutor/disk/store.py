"""What is remembered between runs: the lessons that are done, and the place in each game under way."""

import json
import os
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, get_args

from tutor.script import CannotWrite, write_atomically
from tutor.script.read.deals import parse_passes
from tutor.study.activities.questions import QuizMode, Result
from tutor.text import Message

FORMAT = 1
OWN_GAME = ""  # the name under which the player's own game is kept
NAMING = "name "  # starts an entry of `Place.moves` that names a card
_MAX_PLACES = 50


@dataclass(frozen=True, slots=True)
class Place:
    moves: list[str] = field(default_factory=list)  # from the deal on, as they could be typed
    deal: str = ""
    draw: int = 1
    passes: int | None = None
    winnable_only: bool = False
    quiz: QuizMode | None = None
    results: dict[str, Result] = field(default_factory=dict)

    @property
    def number(self) -> int:
        return sum(not text.startswith(NAMING) for text in self.moves)

    @property
    def sound(self) -> bool:
        """Whether each field is of its kind, which a file cannot be trusted for."""
        return (
            isinstance(self.moves, list)
            and all(isinstance(text, str) for text in (*self.moves, self.deal))
            and type(self.draw) is int
            and self.draw in (1, 3)
            and (self.passes is None or (type(self.passes) is int and bool(parse_passes(str(self.passes)))))
            and isinstance(self.winnable_only, bool)
            and self.quiz in (None, *get_args(QuizMode))
            and all(result in get_args(Result) for result in self.results.values())
        )


def data_folder() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("TUTOR_DATA_DIR") or user_data_path("klondike-tutor", appauthor=False))


class Progress:
    """No trouble with the file is an error. Each is told once, through `take_troubles`."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / "progress.json"
        self.done: list[str] = []
        self.places: dict[str, Place] = {}  # by the game's name, the latest last
        self.theme = ""
        self._writable = True
        self._on_disk = b""
        self._troubles: list[Message] = []
        self._read()

    def take_troubles(self) -> list[Message]:
        troubles, self._troubles = self._troubles, []
        return troubles

    def record(self, name: str, place: Place | None, done: bool = False) -> None:
        """`None` says that the game is no longer under way."""
        self._read()  # another window may have saved in the meantime
        self.places.pop(name, None)
        if place:
            self.places = dict([*self.places.items(), (name, place)][-_MAX_PLACES:])
        if done and name not in self.done:
            self.done.append(name)
        self._write()

    def keep_theme(self, theme: str) -> None:
        self._read()
        self.theme = theme
        self._write()

    def _read(self) -> None:
        if not self._writable:
            return
        try:
            data = self.path.read_bytes()
            if data != self._on_disk or not data:
                self._take(json.loads(data))
                self._on_disk = data
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self._give_up("player.cannot-save")
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            self._set_aside()

    def _take(self, saved: Any) -> None:
        if saved["format"] > FORMAT:
            self._give_up("player.progress-newer")
            return
        done, theme = saved["done"], saved["theme"]
        places = {name: Place(**place) for name, place in saved["places"].items()}
        texts = isinstance(done, list) and all(isinstance(text, str) for text in (*done, theme))
        if not (texts and all(place.sound for place in places.values())):
            raise ValueError("a field is not of its kind")
        self.done, self.places, self.theme = done, places, theme

    def _set_aside(self) -> None:
        names = (self.path.with_name(f"progress-damaged-{n}.json") for n in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self.path.rename(aside)
        except OSError:
            self._give_up("player.cannot-save")
        else:
            self._troubles.append(Message("player.progress-damaged", file=str(aside)))

    def _write(self) -> None:
        if not self._writable:
            return
        places = {name: asdict(place) for name, place in self.places.items()}
        data = json.dumps(
            {"format": FORMAT, "done": self.done, "places": places, "theme": self.theme}
        ).encode()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, data)
        except (OSError, CannotWrite):
            self._give_up("player.cannot-save")
        else:
            self._on_disk = data

    def _give_up(self, code: str) -> None:
        self._writable = False
        self._troubles.append(Message(code, file=str(self.path)))
