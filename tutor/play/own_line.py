"""Keeping the player's own moves on a cursor in step with a game of the record."""

from contextlib import suppress
from dataclasses import replace

from tutor.play.cursor import Cursor
from tutor.play.stops import Stop
from tutor.record import games
from tutor.record.database import Record
from tutor.record.games import PlayedGame
from tutor.record.logs import Outcome, Start, moves_in
from tutor.script import Game
from tutor.text import MessageError

_MOVES_OF_A_TRY = 2  # more than these, beside a script, are a game


class OwnLine:
    """The player's own moves in a game. They end at `cursor.end`, wherever the player is looking."""

    def __init__(self, cursor: Cursor, game: PlayedGame | None) -> None:
        self.cursor, self.game = cursor, game
        self.helped = False  # whether the coach has been asked
        self.counted = game.log.start.counted if game else True  # as in `Start`
        self._saved = game
        self._end = self._here = cursor.here  # as they were when it was last saved

    @property
    def looking_back(self) -> bool:
        return self.cursor.here is not self.cursor.end

    def restore(self, game: PlayedGame, origin: Stop) -> bool:
        """Play a recorded game's moves from a stop. Returns False if only some of them fit."""
        self.game = self._saved = game
        self.counted, whole = game.log.start.counted, False
        self.cursor.jump(origin)
        with suppress(MessageError):
            self.cursor.type_in(game.log.trail)
            whole = True
        self._end = self._here = self.cursor.here
        return whole

    def look_back(self, number: int) -> None:
        self.cursor.look_back(number)
        self._here = self.cursor.here

    def catch_up(self, record: Record) -> bool:
        """Follow what other windows have done with the game. Returns whether its moves have changed."""
        if not (self.game and self.game.begun and (stored := games.find(record, self.game.address))):
            return False
        old, new, cursor = self.game.log, stored.log, self.cursor
        self.game = self._saved = stored
        if (old.start, old.trail) == (new.start, new.trail):
            return False
        seen = cursor.own_trail(cursor.here)[1]
        look = cursor.here.number if self.looking_back and new.shared_with(seen) == len(seen) else None
        if old.start != new.start:
            cursor.open(Game(new.start.table()))
        self.restore(stored, cursor.own_trail(cursor.end)[0])
        if look is not None:
            self.look_back(look)
        return True

    def save(self, record: Record, outcome: Outcome | None, even_unplayed: bool = False) -> None:
        """Save the game after a turn. `outcome` is what is known of the table in sight."""
        here, end = self.cursor.here, self.cursor.end
        game = self.game if end is self._end else self._played_to(end)
        self._here, self._end, self.game = here, end, game
        if game is None:
            return
        game, self.helped = replace(game, coached=True) if self.helped else game, False
        if game.log.outcome is None and game != self._saved and not game.hinted:
            helped = game.coached or games.coached_elsewhere(record, game)
            game = replace(game, hinted=helped and not games.is_won(record, game))
        if reached := "won" if end.table.won else outcome if here is end else None:
            game = game.with_log(game.log.ended(reached))
        if game != self._saved or (not game.begun and (even_unplayed or game.log.start.real)):
            self.keep(record, game)

    def keep(self, record: Record, game: PlayedGame) -> None:
        self.game = self._saved = games.stamped(record, game)
        record.save(self.game)

    def _played_to(self, end: Stop) -> PlayedGame | None:
        assert self.game
        game, (origin, trail) = self.game, self.cursor.own_trail(end)
        log = game.log
        # A correction also changes the line, but it is made at its end, or leaves the player where they look.
        played_from_earlier = self._here is not self._end and self.cursor.here is end
        if played_from_earlier and moves_in(trail)[: len(log.moves)] != log.moves:
            if log.outcome != "won":
                game = replace(game, undone=True)
            elif log.shared_with(trail) < log.ended_at:
                game = game.second_try()
        start = Start.at(origin.table, log.start.deal, log.start.real, self.counted)
        return game.with_log(game.log.leading_to(start, trail))


class SideLine(OwnLine):
    """Moves beside a script. They become a game of one's own once they are more than a try."""

    def __init__(self, cursor: Cursor, uncounted: bool = False, goes_on: bool = True) -> None:
        """If the game `goes_on` after its script, any move past the script's end is more than a try."""
        super().__init__(cursor, None)
        self._uncounted, self._goes_on = uncounted, goes_on

    def _played_to(self, end: Stop) -> PlayedGame | None:
        if end.scripted:
            return None
        if self.game and not self._here.scripted:
            return super()._played_to(end)
        script, (origin, trail) = self.cursor.game, self.cursor.own_trail(end)
        past_the_script = self._goes_on and end.number >= len(self.cursor.main)
        if end.number - origin.number <= _MOVES_OF_A_TRY and not (past_the_script or end.table.won):
            return None
        game = PlayedGame.new(Start.at(origin.table))
        game = game.with_log(game.log.leading_to(game.log.start, trail))
        title = dict(script.title.versions)
        return replace(game, hinted=script.has_author, uncounted=self._uncounted, title=title)
