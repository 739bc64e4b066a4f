"""Game files. Bytes become a `Source`, then YAML nodes, a `ParsedGame` and at last a checked `Game`."""

from tutor.script.course import Course, bundled_course
from tutor.script.game import Claim, Game, Line, NoSuchMove, Passage, Pointer, Step, languages_of
from tutor.script.loading import load, loads, read_source
from tutor.script.problems import GameError, Problem, Span
from tutor.script.read.games import PastedGame, examine, read_game
from tutor.script.read.pasted import read_table_line
from tutor.script.saving import CannotWrite, refuse_to_overwrite, write_atomically
from tutor.script.source import Source
from tutor.script.writing import dumps
