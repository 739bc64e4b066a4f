"""What is remembered between sittings: the lessons that are done, the place in each game, and the record."""

import json
from dataclasses import asdict, dataclass, field
from typing import Literal

from tutor.script import Course, Game, loads
from tutor.study.record.database import Database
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
    started: str = ""  # what the game or the quiz is called in the record
    hinted: bool = False

    @classmethod
    def read(cls, text: str) -> "Bookmark":
        return cls(**json.loads(text))

    def text(self) -> str:
        return json.dumps(asdict(self))

    @property
    def begun(self) -> bool:
        return bool(self.at or self.moves or self.table)

    @property
    def number(self) -> int:
        return self.at + sum(not text.startswith(NAMING) for text in self.moves)


class Store:
    """This one remembers only as long as the program runs. A front end hands in one that lasts."""

    def __init__(self, database: Database | None = None) -> None:
        self.database = database or Database()
        self._games: dict[str, str] = {}

    @property
    def done(self) -> list[str]:
        return self.database.read(json.loads, "SELECT key FROM done ORDER BY rowid")

    def keep_done(self, key: str) -> None:
        self.database.write("INSERT OR IGNORE INTO done VALUES (?)", json.dumps(key))

    @property
    def bookmarks(self) -> dict[str, Bookmark]:
        """By the game's key, the latest last."""
        query = "SELECT key, bookmark FROM places ORDER BY rowid"
        return dict(self.database.read(lambda key, text: (json.loads(key), Bookmark.read(text)), query))

    def keep_place(self, key: str, bookmark: Bookmark | None) -> None:
        """`None` says that the game is no longer under way."""
        write, latest = self.database.write, "SELECT rowid FROM places ORDER BY rowid DESC LIMIT ?"
        with self.database.together():
            write("DELETE FROM places WHERE key = ?", json.dumps(key))
            if bookmark:
                write("INSERT INTO places VALUES (?, ?)", json.dumps(key), bookmark.text())
                write(f"DELETE FROM places WHERE rowid NOT IN ({latest})", MAX_BOOKMARKS)

    def setting(self, name: str) -> str:
        return "".join(self.database.read(json.loads, "SELECT value FROM settings WHERE name = ?", name))

    def keep_setting(self, name: str, value: str) -> None:
        self.database.write("REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))

    @property
    def theme(self) -> str:
        return self.setting("theme")

    @property
    def courses(self) -> list[str]:
        """The folders that have been opened as one."""
        return self.database.read(
            json.loads, "SELECT value FROM settings WHERE name LIKE 'course %' ORDER BY rowid"
        )

    def keep_course(self, folder: str) -> None:
        self.keep_setting(f"course {json.dumps(folder)}", folder)

    def read_course(self, folder: str) -> Course | None:
        """None if it has gone."""
        return None

    def take_troubles(self) -> list[Message]:
        """No trouble with remembering is an error. Each is told once."""
        troubles, self.database.troubles = self.database.troubles, []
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
