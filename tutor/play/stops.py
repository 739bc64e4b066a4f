"""The game tree as a reader walks it: one stop for each move, which takes along the notes that follow it."""

from collections.abc import Iterator
from dataclasses import dataclass

from tutor.rules import Cards, Table
from tutor.script import Game, Line, Step


@dataclass(slots=True, eq=False, repr=False)
class Stop:
    table: Table
    number: int  # moves played from the deal
    steps: list[Step]  # what there is to read here
    previous: "Stop | None" = None
    next: "Stop | None" = None
    variations: tuple["Stop", ...] = ()  # the first stop of each line played instead of this move
    replaces: "Stop | None" = None  # in a variation, the stop that its first move stands in for
    scripted: bool = True
    named: tuple[Cards, ...] = ()  # the open cards that the reader has named here, in turn

    @property
    def played(self) -> Step | None:
        """The step whose move led here."""
        return next((step for step in self.steps if step.move), None)

    @property
    def in_variation(self) -> bool:
        """Whether it lies in one of the author's variations."""
        return self.scripted and self.replaces is not None

    @property
    def opens_section(self) -> bool:
        return any(step.section for step in self.steps)

    @property
    def plain_draw(self) -> bool:
        """Whether the stock was turned here and the author has nothing to add."""
        step = self.played
        if not (step and step.move and step.move.turns_stock) or self.variations:
            return False
        return not any(step.say or step.section or step.mark for step in self.steps)

    def path(self) -> list["Stop"]:
        """The stops from the deal to this one."""
        stops = [self]
        while previous := stops[-1].previous:
            stops.append(previous)
        return stops[::-1]

    def onwards(self) -> Iterator["Stop"]:
        """This stop and the rest of its line."""
        stop: Stop | None = self
        while stop:
            yield stop
            stop = stop.next


def main_stops(game: Game) -> list[Stop]:
    """The stops of the main line, by move number. The first is the deal, with the opening notes."""
    first = Stop(game.start, 0, [])
    _extend(first, game.main)
    return list(first.onwards())


def all_stops(first: Stop) -> Iterator[Stop]:
    """The stops of a line from this one on, each followed by those of its variations."""
    for stop in first.onwards():
        yield stop
        for variation in stop.variations:
            yield from all_stops(variation)


def _extend(stop: Stop, line: Line) -> None:
    for step in line.steps:
        # A variation's first stop starts out with no move, and takes the first one after its opening notes.
        if step.move and (stop.played or not stop.previous):
            stop.next = Stop(step.after, step.number, [], stop, replaces=stop.replaces)
            stop = stop.next
        stop.steps.append(step)
        if step.move:
            stop.table, stop.number = step.after, step.number
            stop.variations = tuple(_variation(stop, step, other) for other in step.variations)


def _variation(replaced: Stop, step: Step, line: Line) -> Stop:
    first = Stop(step.before, step.number - 1, [], replaced.previous, replaces=replaced)
    _extend(first, line)
    return first
