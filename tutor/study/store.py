"""What is remembered between sittings: the lessons that are done, and the place in each game under way."""

from dataclasses import dataclass, field
from typing import Literal

from tutor.script import Game, loads
from tutor.text import Message, MessageError

OWN_GAME = ""  # the key under which the player's own game is kept
REAL_TABLE = "?table"  # and the game at a real table; no file has this path
NAMING = "name "  # starts an entry of `Bookmark.moves` that names a card
MAX_BOOKMARKS = 50

QuizMode = Literal["asked", "all"]
Answered = Literal["found", "helped", "shown"]


@dataclass(frozen=True, slots=True)
class Bookmark:
    moves: list[str] = field(default_factory=list)  # after those that `at` counts, as they could be typed
    at: int = 0  # moves of the main line
    deal: str = ""
    draw: int = 1
    passes: int | None = None
    winnable_only: bool = False
    table: str = ""  # in one line, where the game began at a real table
    counted: bool = True  # whether the size of that table's stock is known
    quiz: QuizMode | None = None
    results: dict[str, Answered] = field(default_factory=dict)

    @property
    def begun(self) -> bool:
        return bool(self.at or self.moves or self.table)

    @property
    def number(self) -> int:
        return self.at + sum(not text.startswith(NAMING) for text in self.moves)


class Store:
    """This one remembers only as long as the program runs. A front end hands in one that lasts."""

    def __init__(self) -> None:
        self.done: list[str] = []
        self.bookmarks: dict[str, Bookmark] = {}  # by the game's key, the latest last
        self.theme = ""
        self._games: dict[str, str] = {}
        self._troubles: list[Message] = []

    def record(self, key: str, bookmark: Bookmark | None, done: bool = False) -> None:
        """`None` says that the game is no longer under way."""
        self.bookmarks.pop(key, None)
        if bookmark:
            self.bookmarks = dict([*self.bookmarks.items(), (key, bookmark)][-MAX_BOOKMARKS:])
        if done and key not in self.done:
            self.done.append(key)

    def keep_theme(self, theme: str) -> None:
        self.theme = theme

    def take_troubles(self) -> list[Message]:
        """No trouble with remembering is an error. Each is told once."""
        troubles, self._troubles = self._troubles, []
        return troubles

    def has_game(self, name: str) -> bool:
        return name in self._games

    def read_game(self, name: str) -> Game:
        """Raises `GameError`."""
        return loads(self._games.get(name, ""))

    def write_game(self, name: str, text: str, own: str | None = None) -> None:
        """Raises `MessageError` where it would replace anything but `own`, the text last written there."""
        if self._games.get(name, own) != own:
            raise MessageError(Message("file.taken", file=name))
        self._games[name] = text
