"""A position as the rows of the network's first layer that it switches on.

Each row stands for a small combination of facts from the `Outlook`. None names a suit, so what is learned
about one suit holds for all. A change here needs new weights: see `benchmarks/train.py`.
"""

from tutor.search import bits
from tutor.search.forecast import Forecast
from tutor.search.outlook import Outlook
from tutor.search.position import Deal, Position

SLOTS = 350  # each holds one row; row 0 is all zeros
# The first row of each table, and the sizes of the facts that it combines.
_CARD = 1
_RANK = _CARD + 15 * 8 * 7
_PAIR = _RANK + 13 * 15 * 7
_PARENTS = _PAIR + 13 * 21 * 4
_TRIPLE = _PARENTS + 21 * 21 * 2
_INDEX = _TRIPLE + 3 * 5 * 5 * 6 * 3
_COVER = _INDEX + 24 * 6 * 4
_SUIT = _COVER + 3 * 5 * 6 * 3 * 2
_COLUMN = _SUIT + 2 * 14 * 14
_SIZE = _COLUMN + 2 * 8 * 22
_PASS = _SIZE + 25 * 25
_SPACE = _PASS + 2 * 5 * 25
_SOON = _SPACE + 5 * 8 * 5
_RANK_SOON = _SOON + 15 * 6 * 6
_TURNS = _RANK_SOON + 13 * 5 * 6
_LUCK = _TURNS + 8 * 8 * 4
_STUCK = _LUCK + 23 * 23
_DARK = _STUCK + 25 * 13
ROWS = _DARK + 25 * 4

# The outlook's `where` in six kinds: unseen, loose, locked, in reach, out of reach, home.
_KINDS = (0, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5)
_PLACE_KINDS = (0, 1, 1, 1, 2, 2, 3, 3)


class Features:
    """Scratch space, which `read` fills for one position."""

    def __init__(self) -> None:
        self.rows = [0] * 350
        self._outlook, self._forecast = Outlook(), Forecast()
        self._kinds, self._place_kinds = _KINDS, _PLACE_KINDS
        self._pair_kinds = [0] * 26

    def read(self, deal: Deal, position: Position) -> None:
        self._outlook.read(deal, position)
        self._read_cards()
        self._read_pairs()
        if deal.draw > 1 or position.redeals != bits.UNLIMITED:
            self._read_stock(position)
        self._read_table(position)
        self._forecast.read(deal, position, self._outlook)
        self._read_forecast(deal, position)

    def _read_forecast(self, deal: Deal, position: Position) -> None:
        outlook, forecast = self._outlook, self._forecast
        for card in range(52):
            where, fits, rises = outlook.where[card], forecast.fits[card], forecast.rises[card]
            kind, soon = self._kinds[where], min(fits, rises)
            if 10 <= where < 15:
                where, kind = 9 + forecast.shows[card], 3 + (forecast.shows[card] == 5)
            self.rows[242 + card] = _SOON + (where * 6 + fits) * 6 + rises if where < 15 else 0
            self.rows[294 + card] = _RANK_SOON + ((card >> 2) * 5 + kind) * 6 + soon if where < 15 else 0
        covering = position.locked & ~deal.bottom_cards
        turns, redeals = bits.count(covering & forecast.playable), min(position.redeals, 3)
        self.rows[346] = _TURNS + (bits.count(covering) * 8 + turns) * 4 + redeals
        unseen = bits.DECK & ~(position.freed | position.locked | outlook.stock)
        self.rows[347] = (
            _LUCK + min(bits.count(unseen), 22) * 23 + min(bits.count(unseen & forecast.playable), 22)
        )
        played = bits.count(forecast.played)
        self.rows[348] = _STUCK + (position.size - played) * 13 + min(played, 12)
        self.rows[349] = _DARK + bits.count(outlook.stock & ~forecast.shown) * 4 + redeals

    def _read_cards(self) -> None:
        outlook = self._outlook
        for card in range(52):
            where, lift = outlook.where[card], outlook.lift[card]
            away = where < 15
            self.rows[card] = _CARD + (where * 8 + outlook.place[card >> 1]) * 7 + lift if away else 0
            self.rows[52 + card] = _RANK + ((card >> 2) * 15 + where) * 7 + lift if away else 0

    def _read_pairs(self) -> None:
        outlook = self._outlook
        for pair in range(25, -1, -1):
            one, other = self._kinds[outlook.where[2 * pair]], self._kinds[outlook.where[2 * pair + 1]]
            kind = max(one, other) * (max(one, other) + 1) // 2 + min(one, other)
            place = self._place_kinds[outlook.place[pair]]
            self._pair_kinds[pair] = kind
            self.rows[104 + pair] = _PAIR + ((pair >> 1) * 21 + kind) * 4 + place
            if pair < 24:
                parents = self._pair_kinds[(pair ^ 1) + 2]
                self.rows[130 + pair] = _PARENTS + (kind * 21 + parents) * 2 + (place == 0)

    def _read_stock(self, position: Position) -> None:
        outlook = self._outlook
        needed = bits.pairs(bits.other_colour(position.locked & ~outlook.fitting) << 4) | position.locked >> 4
        helps = needed & outlook.stock
        helps = bits.pairs(bits.other_colour(helps & ~outlook.fitting) << 4) | helps >> 4
        cover, cover_ease = bits.UNKNOWN, 5
        for index in range(23, -1, -1):
            slot = 154 + 3 * index
            self.rows[slot] = self.rows[slot + 1] = self.rows[slot + 2] = 0
            if index >= position.size:
                continue
            card = outlook.order[index]
            ease = self._ease(card)
            phase = 3 if index + 1 < position.waste else (index + 1 - position.waste) % 3
            self.rows[slot] = _INDEX + (index * 6 + ease) * 4 + phase
            if card != bits.UNKNOWN:
                use = 2 if needed & bits.only(card) else 1 if helps & bits.only(card) else 0
                row = ((index % 3 * 5 + outlook.where[card] - 10) * 5 + ease) * 6 + cover_ease
                self.rows[slot + 1] = _TRIPLE + row * 3 + use
                row = (index % 3 * 5 + card // 11) * 6 + (5 if cover == bits.UNKNOWN else cover // 11)
                self.rows[slot + 2] = _COVER + (row * 3 + self._tie(card, cover)) * 2 + (use > 0)
            cover, cover_ease = card, ease

    def _ease(self, card: int) -> int:
        """How soon a stock card can be played: home, in a column, through known cards, by luck, hardly."""
        if card == bits.UNKNOWN:
            return 5
        place, lift = self._outlook.place[card >> 1], self._outlook.lift[card]
        if lift == 0 or place == 0:
            return 1 if lift else 0
        if lift < 3 or place < 4:
            return 2
        return 3 if lift == 3 or place < 6 else 4

    def _tie(self, card: int, cover: int) -> int:
        """Whether the card's cover in the waste needs it: to go home (1), or to lie on (2)."""
        if cover == bits.UNKNOWN:
            return 0
        if cover > card and (cover ^ card) & 3 == 0:
            return 1
        return 2 if card >> 1 == (cover >> 1 ^ 1) + 2 else 0

    def _read_table(self, position: Position) -> None:
        heights = position.heights
        clubs, spades, diamonds, hearts = (
            heights % 14,
            heights // 14 % 14,
            heights // 196 % 14,
            heights // 2744,
        )
        self._read_colour(226, clubs, spades, min(diamonds, hearts))
        self._read_colour(229, diamonds, hearts, min(clubs, spades))
        hidden, bare = position.hidden(), 0
        for column in range(7):
            depth = position.depth(column)
            bare += depth == 1
            self.rows[232 + column] = _COLUMN + ((position.turning == column + 1) * 8 + depth) * 22 + hidden
        self.rows[239] = _SIZE + position.size * 25 + position.waste
        self.rows[240] = (
            _PASS + (position.looking * 5 + min(position.redeals, 4)) * 25 + self._outlook.unseen_in_stock
        )
        kings = bits.count(position.freed & ~position.home & bits.KINGS)
        waiting = bits.count(~position.freed & bits.KINGS)
        self.rows[241] = _SPACE + (min(7 - position.piles - kings, 4) * 8 + bare) * 5 + waiting

    def _read_colour(self, slot: int, one: int, other: int, opposite: int) -> None:
        self.rows[slot] = _SUIT + one * 14 + opposite
        self.rows[slot + 1] = _SUIT + other * 14 + opposite
        self.rows[slot + 2] = _SUIT + 196 + max(one, other) * 14 + min(one, other)
