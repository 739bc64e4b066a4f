"""A game as a document to publish: a web page, or Markdown."""

from collections.abc import Callable

from tutor.script import Game
from tutor.text import Voice
from tutor.ui.book import Written
from tutor.ui.export.page import page
from tutor.ui.markdown import markdown

# By the file's ending. Each takes the game, the reader's language, and whom to tell of its progress.
FORMATS: dict[str, Callable[[Game, Voice, Written], str]] = {
    ".html": page,
    ".htm": page,
    ".md": markdown,
    ".markdown": markdown,
}
