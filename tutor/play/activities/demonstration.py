"""Stepping through what goes wrong after a costly move."""

from tutor.coach.advice import Consequence
from tutor.play.activities.activity import Activity
from tutor.play.cursor import Cursor
from tutor.play.events import Begin, Events, said
from tutor.play.refutations import in_all_languages, refutation
from tutor.rules import line_of
from tutor.script import loads, read_table_line
from tutor.script.writing import game_text


class Demonstration(Activity):
    """A consequence's line, on a copy of the table that has only the cards seen. Nothing of it is kept."""

    def __init__(self, under: Activity, consequence: Consequence) -> None:
        table = read_table_line(line_of(consequence.start))
        super().__init__(Cursor(loads(game_text(table, in_all_languages(refutation(consequence, None))))))
        self.cursor.forward()
        self.move = consequence.line[0]
        self.under = beneath(under)

    @property
    def base(self) -> Activity:
        return self.under.base

    @property
    def wants_card(self) -> bool:
        return False

    def leave(self) -> Events:
        return [Begin(self.under), *said("player.demonstrated")]


def beneath(activity: Activity) -> Activity:
    """The activity in which the player really plays, if this is only a demonstration."""
    return activity.under if isinstance(activity, Demonstration) else activity
