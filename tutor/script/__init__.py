"""Game files. Bytes become a `Source`, then YAML nodes, a `ParsedGame` and at last a checked `Game`."""

from tutor.script.course import Course, bundled_course
from tutor.script.draft import Claim, Passage, Pointer
from tutor.script.edit.saving import CannotWrite, refuse_to_overwrite, write_atomically
from tutor.script.edit.write import dumps
from tutor.script.foreign.table_line import read_table_line
from tutor.script.game import Game, Line, NoSuchMove, Step, languages_of
from tutor.script.library import load, loads, read_source
from tutor.script.problems import GameError, Problem, Span
from tutor.script.read.games import PastedGame, examine, read_game
from tutor.script.source import Source
