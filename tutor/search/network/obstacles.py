"""For each card, where it is and how hard it will be to move. The network judges a position by this."""

from tutor.search.core import bits
from tutor.search.core.position import Deal, Position
from tutor.search.network import grades


def _place_via(where: int, place: int) -> int:
    """What it takes to make a card with these grades a place."""
    if where == grades.UNSEEN:
        return grades.UNSEEN_PARENT
    if where < grades.STOCK:
        return grades.NO_PLACE
    if place == grades.UNSEEN_PARENT:
        return grades.UNSEEN_ANCESTOR
    if where == grades.HOME or where < grades.STOCK + grades.ONE_CARD_AWAY:
        return max(place, grades.KNOWN_CARDS)
    return max(
        place, grades.SHIFTED_STOCK if where == grades.STOCK + grades.ONE_CARD_AWAY else grades.FAR_STOCK
    )


def _lift_above(where: int, lift: int) -> int:
    """What it takes to send a card home, if the one below it in its suit has these grades."""
    if where == grades.HOME:
        return grades.DUE
    if where == grades.UNSEEN:
        return min(max(lift + 1, grades.UNSEEN_BELOW), grades.UNSEEN_BELOW + 3)
    hard = (
        where >= grades.STOCK + grades.ONE_CARD_AWAY
        or grades.LOCKED < where < grades.STOCK
        or where == grades.COVERED
    )
    return max(lift, grades.FAR_BELOW if hard else grades.KNOWN_BELOW)


# Looked up, since the processor cannot foresee these branches.
_PLACE_VIA = [[_place_via(where, place) for place in range(8)] for where in range(16)]
_LIFT_ABOVE = [[_lift_above(where, lift) for lift in range(8)] for where in range(16)]


class Obstacles:
    """Scratch space, which `read` fills for one position."""

    def __init__(self) -> None:
        self.where = [0] * 53
        self.place = [0] * 53  # the same for twins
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
            self.where[card] = grades.UNSEEN
        home, loose = position.home, position.freed & ~position.home
        while home:
            self.where[bits.lowest(home)] = grades.HOME
            home &= home - 1
        while loose:
            card = bits.lowest(loose)
            loose &= loose - 1
            self.where[card] = grades.OPEN if self.places & bits.only(card) else grades.COVERED
        locked = position.locked
        while locked:
            card = bits.lowest(locked)
            locked &= locked - 1
            self.where[card] = grades.LOCKED + position.depth(deal.column_of[card]) - 1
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
            if access == grades.OUT_OF_REACH and shifted and index % 3 == 0:
                access = grades.ONE_CARD_AWAY
            if access < grades.ONE_CARD_AWAY and playable & bits.only(card) & bits.DECK:
                shifted = position.redeals > 0
                self.where[last] = min(self.where[last], grades.STOCK + grades.ONE_CARD_AWAY)
            self.where[card] = grades.STOCK + access
            self.order[index] = last = card
            self.stock |= bits.only(card) & bits.DECK
            self.unseen_in_stock += card == bits.UNKNOWN

    def _access(self, position: Position, draw: int, waste: int) -> int:
        """For the card that tops a waste of this size."""
        last, ahead = waste == position.size, waste - position.waste
        now = (ahead >= 0) & (last | (draw == 1) | (ahead % 3 == 0))
        later = (position.redeals > 0) & (last | (draw == 1) | (waste % 3 == 0))
        if later:
            return grades.EVERY_PASS if now or position.redeals == bits.UNLIMITED else grades.NEXT_PASS
        return grades.THIS_PASS if now else grades.OUT_OF_REACH

    def _read_places(self) -> None:
        black = red = grades.EMPTY_COLUMN
        for rank in range(12, -1, -1):
            black, red = self._offer(4 * rank + 2, red), self._offer(4 * rank, black)

    def _offer(self, twin: int, place: int) -> int:
        """Notes the place of two twins, and gives that of the cards that could lie on them."""
        place &= (self.fitting >> twin & 1) - 1  # FITS is 0
        self.place[twin] = self.place[twin + 1] = place
        return min(_PLACE_VIA[self.where[twin]][place], _PLACE_VIA[self.where[twin + 1]][place])

    def _read_lifts(self) -> None:
        for card in range(48):  # an ace is always due
            self.lift[card + 4] = _LIFT_ABOVE[self.where[card]][self.lift[card]]
