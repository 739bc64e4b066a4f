"""How soon each card could be played with the known cards alone, in a game that is kinder than the real one.

In it a place can be used any number of times, and a stock card that could have been played in an earlier
pass may count as gone or as still there, whichever brings a later card to the top.
"""

from tutor.search.core import bits
from tutor.search.core.position import Deal, Position
from tutor.search.network.obstacles import Obstacles

NOW, NEVER = 0, 5  # between them: in this pass, the next, the third, and later
_MOST_PASSES = 7


class Timetable:
    """Scratch space, which `read` fills for one position."""

    def __init__(self) -> None:
        # When a card could find a place in a column, go home, and come to the top of the waste.
        self.fits, self.rises, self.shows = [0] * 53, [0] * 53, [0] * 53
        self.playable = 0  # at any time
        self.played = 0  # of the stock
        self._places = self._fitting = self._home = self.shown = 0

    def read(self, deal: Deal, position: Position, obstacles: Obstacles) -> None:
        for card in range(53):
            self.fits[card] = self.rises[card] = self.shows[card] = NEVER
        self._places, self._fitting, self._home = obstacles.places, obstacles.fitting, position.home
        self.played = self.shown = 0
        self._spread(deal, position)
        self._note(NOW, 0, 0, 0)
        free = position.stock_is_open(deal)
        for number in range(min(position.redeals + 1, _MOST_PASSES)):
            fitting, due, shown, played = self._fitting, self._due(), self.shown, self.played
            if deal.draw == 1:
                self._pass_by_ones(deal, position, obstacles, 0 if number else position.waste)
            else:
                self._pass_by_threes(deal, position, obstacles, 0 if number else position.waste)
            self._note(1 if free else min(number + 1, 4), fitting, due, shown)
            if self.played == played and (number or not position.waste):
                break
        self.playable = self._fitting | self._due()

    def _due(self) -> int:
        return bits.with_next(self._home) & bits.DECK

    def _opening(self) -> int:
        """The cards whose being played would change what others can do."""
        return self._fitting & ~self._places | self._due() & ~self._home

    def _pass_by_ones(self, deal: Deal, position: Position, obstacles: Obstacles, waste: int) -> None:
        """The waste is worth digging into again only after a change."""
        if not waste and not self._opening() & obstacles.stock:
            self._pass_over(obstacles.stock)
            return
        changed = waste > 0
        for index in range(max(waste - 1, 0), position.size):
            bit, places, home = bits.only(obstacles.order[index]) & bits.DECK, self._places, self._home
            if changed or bit & self._opening():
                self._dig(deal, position, obstacles, index)
                changed = places != self._places or home != self._home
            else:
                self._pass_over(bit)

    def _pass_over(self, cards: int) -> None:
        self.shown |= cards
        self.played |= cards & (self._fitting | self._due())

    def _pass_by_threes(self, deal: Deal, position: Position, obstacles: Obstacles, waste: int) -> None:
        earlier, gone, phase = self.played, 0, 0 if waste else 1
        for index in range(max(waste - 1, 0), position.size):
            if (index + 1 == position.size) | (phase <= gone):
                self._dig(deal, position, obstacles, index)
            gone += earlier & bits.only(obstacles.order[index]) != 0
            phase = 0 if phase == 2 else phase + 1

    def _dig(self, deal: Deal, position: Position, obstacles: Obstacles, top: int) -> None:
        while top >= 0 and self._play(deal, position, obstacles.order[top]):
            top -= 1

    def _play(self, deal: Deal, position: Position, card: int) -> bool:
        """The card is on top of the waste. Whether it can leave it."""
        bit = bits.only(card) & bits.DECK
        self.shown |= bit
        fits, rises = bit & self._fitting, bit & self._due()
        if fits & ~self._places | rises & ~self._home:
            self._places |= bits.pairs(fits)
            self._home |= rises
            self._spread(deal, position)
        self.played |= fits | rises
        return fits | rises != 0

    def _spread(self, deal: Deal, position: Position) -> None:
        """Follow up what the columns' own cards can do."""
        loose, fetchable = position.freed & ~position.home, position.home & ~position.safe()
        while True:
            rising = self._due() & ~self._home & (loose | position.locked) & self._places
            self._home |= rising
            self._fitting |= bits.other_colour(self._places) >> 4
            leaving = position.locked & deal.bottom_cards & (self._fitting | self._home)
            if leaving or rising & bits.KINGS:
                self._fitting |= bits.KINGS
            cleared = bits.other_colour(rising & loose) << 4 & bits.DECK
            places = bits.pairs(cleared | fetchable & self._fitting) & ~self._places
            self._places |= places
            if not rising and not places:
                return

    def _note(self, when: int, fitted: int, was_due: int, was_shown: int) -> None:
        cards = self._fitting & ~fitted
        while cards:
            self.fits[bits.lowest(cards)] = when
            cards &= cards - 1
        cards = self._due() & ~was_due
        while cards:
            self.rises[bits.lowest(cards)] = when
            cards &= cards - 1
        cards = self.shown & ~was_shown
        while cards:
            self.shows[bits.lowest(cards)] = when
            cards &= cards - 1
