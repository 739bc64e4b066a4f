"""For each card, where it is and how hard it will be to move. The network judges a position by this."""

from tutor.search.core import bits
from tutor.search.core.position import Deal, Position

# Where a card is. LOCKED is followed by one value for each card hidden under it, and STOCK by the five
# degrees of access below.
UNSEEN, OPEN, COVERED, LOCKED, STOCK, HOME = 0, 1, 2, 3, 10, 15
EVERY_PASS, THIS_PASS, NEXT_PASS, ONE_CARD_AWAY, OUT_OF_REACH = 0, 1, 2, 3, 4
# What it takes to find a card a place in a column, from the easiest on.
FITS, KNOWN_CARDS, SHIFTED_STOCK, FAR_STOCK, EMPTY_COLUMN, UNSEEN_PARENT, UNSEEN_ANCESTOR, NO_PLACE = range(8)
# What it takes to send it home. UNSEEN_BELOW is followed by values for two, three and more unseen cards.
DUE, KNOWN_BELOW, FAR_BELOW, UNSEEN_BELOW = 0, 1, 2, 3


class Obstacles:
    """Scratch space, which `read` fills for one position."""

    def __init__(self) -> None:
        self.where = [0] * 53
        self.place = [0] * 26  # for each pair of twins
        self.lift = [0] * 53
        self.order = [0] * 24
        self.stock = 0
        self.unseen_in_stock = 0
        self.places = 0
        self.fitting = 0

    def read(self, deal: Deal, position: Position) -> None:
        self.places = position.open_places(position.home)
        self.fitting = position.fitting(position.home, self.places)
        for card in range(52):
            bit = bits.only(card)
            loose = OPEN if self.places & bit else COVERED
            self.where[card] = HOME if position.home & bit else loose if position.freed & bit else UNSEEN
        locked = position.locked
        while locked:
            card = bits.lowest(locked)
            locked &= locked - 1
            self.where[card] = LOCKED + position.depth(deal.column_of[card]) - 1
        self._read_stock(deal, position)
        self._read_places()
        self._read_lifts()

    def _read_stock(self, deal: Deal, position: Position) -> None:
        tops = bits.tops(position.home) & self.fitting
        playable = bits.with_next(position.home) | self.fitting | bits.pairs(bits.other_colour(tops) >> 4)
        self.stock, self.unseen_in_stock = 0, 0
        slots, shifted, last = position.slots, False, bits.UNKNOWN
        for index in range(position.size):
            card = deal.in_slot[bits.lowest(slots)]
            slots &= slots - 1
            access = self._access(position, deal.draw, index + 1)
            if access == OUT_OF_REACH and shifted and index % 3 == 0:
                access = ONE_CARD_AWAY
            if access < ONE_CARD_AWAY and playable & bits.only(card) & bits.DECK:
                shifted = position.redeals > 0
                self.where[last] = min(self.where[last], STOCK + ONE_CARD_AWAY)
            self.where[card] = STOCK + access
            self.order[index] = last = card
            self.stock |= bits.only(card) & bits.DECK
            self.unseen_in_stock += card == bits.UNKNOWN

    def _access(self, position: Position, draw: int, waste: int) -> int:
        """For the card that tops a waste of this size."""
        last, ahead = waste == position.size, waste - position.waste
        now = ahead >= 0 and (last or draw == 1 or ahead % 3 == 0)
        later = position.redeals > 0 and (last or draw == 1 or waste % 3 == 0)
        if later:
            return EVERY_PASS if now or position.redeals == bits.UNLIMITED else NEXT_PASS
        return THIS_PASS if now else OUT_OF_REACH

    def _read_places(self) -> None:
        for pair in range(25, -1, -1):
            if self.fitting & bits.only(2 * pair):
                self.place[pair] = FITS
            elif pair >= 24:
                self.place[pair] = EMPTY_COLUMN
            else:
                parents = (pair ^ 1) + 2
                self.place[pair] = min(self._via(2 * parents), self._via(2 * parents + 1))

    def _via(self, parent: int) -> int:
        """What it takes to make this card a place."""
        where, place = self.where[parent], self.place[parent >> 1]
        if where == UNSEEN:
            return UNSEEN_PARENT
        if where < STOCK:
            return NO_PLACE
        if place == UNSEEN_PARENT:
            return UNSEEN_ANCESTOR
        if where == HOME or where < STOCK + ONE_CARD_AWAY:
            return max(place, KNOWN_CARDS)
        return max(place, SHIFTED_STOCK if where == STOCK + ONE_CARD_AWAY else FAR_STOCK)

    def _read_lifts(self) -> None:
        for card in range(52):
            below = self.where[card - 4] if card >= 4 else HOME
            if below == HOME:
                self.lift[card] = DUE
            elif below == UNSEEN:
                self.lift[card] = min(max(self.lift[card - 4] + 1, UNSEEN_BELOW), UNSEEN_BELOW + 3)
            else:
                hard = below >= STOCK + ONE_CARD_AWAY or LOCKED < below < STOCK or below == COVERED
                self.lift[card] = max(self.lift[card - 4], FAR_BELOW if hard else KNOWN_BELOW)
