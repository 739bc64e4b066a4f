"""A game as a document to publish: a web page, or Markdown."""

from collections.abc import Callable

from tutor.script import Game
from tutor.ui.export.markdown import markdown
from tutor.ui.export.page import page

# By the file's ending. Each takes the game and the reader's language.
FORMATS: dict[str, Callable[[Game, str], str]] = {
    ".html": page,
    ".htm": page,
    ".md": markdown,
    ".markdown": markdown,
}
