"""With all cards known: whether a position can be won, and a short way to win it.

`Solver` is a depth-first search that can stop and go on, and keeps what it has proved in two `Memo`s.
`shortest` is a beam search among the positions that it proves won.
"""

from array import array
from collections.abc import Callable

from tutor.search.core import arrays, bits
from tutor.search.core.advances import advance_finder
from tutor.search.core.position import Deal, Position

_ASK_EASIER_AFTER = 64  # nodes under one position; most are settled sooner than the easier game could say
_MOST_TIED = 1 << 16  # of advances with one rank, the first is tried first
_PROOF_NODES = 150  # for each position that the beam search wants to keep


class Memo:
    """A set of positions that knows when one waste is at least as good as another.

    It is a hash table of exact keys, with open addressing. Positions with the same cards share a probe
    sequence, so one look-up meets all their wastes.

    With whole runs each key is followed by the `ties` that mattered. Its verdict holds whatever the others.
    """

    def __init__(self, deal: Deal) -> None:
        self._draw = deal.draw
        self._stride = 2 if deal.whole_runs else 1
        self.count = 0
        self.matched = 0  # the ties of the entry that `holds` found last
        self._allocate(256)

    def _allocate(self, capacity: int) -> None:
        self.capacity = capacity
        self._last = capacity * self._stride - 1
        self._array = array("Q", [0]) * (capacity * self._stride)
        self._keys = arrays.words(self._array)

    def _first_place(self, cards: int) -> int:
        return bits.scramble(cards) * self._stride & self._last

    def _next_place(self, at: int) -> int:
        return (at + self._stride) & self._last

    def holds(self, position: Position, better: bool) -> bool:
        """Whether it holds a position that is at least as good as this one; or, if not `better`, as bad."""
        cards = position.cards_key()
        first = cards * bits.TIMINGS
        at = self._first_place(cards)
        while self._keys[at]:
            if first <= self._keys[at] < first + bits.TIMINGS and self._ties_match(at, position):
                timing = self._keys[at] - first
                redeals, waste = timing // bits.WASTES, timing % bits.WASTES
                if better and self._draws_to(redeals, waste, position.redeals, position.waste, position.size):
                    return True
                if not better and self._draws_to(
                    position.redeals, position.waste, redeals, waste, position.size
                ):
                    return True
            at = self._next_place(at)
        return False

    def _ties_match(self, at: int, position: Position) -> bool:
        if self._stride == 1:
            return True
        self.matched = self._keys[at + 1]
        return not self.matched & ~bits.ties(position.crossed)

    def _draws_to(self, redeals: int, waste: int, redeals_after: int, waste_after: int, size: int) -> bool:
        """Whether drawing alone leads from one waste to the other, with as many redeals left or more."""
        if redeals < redeals_after:
            return False
        if waste_after == size or (waste_after >= waste and (waste_after - waste) % self._draw == 0):
            return True
        return waste_after % self._draw == 0 and (redeals > redeals_after or redeals == bits.UNLIMITED)

    def bytes_needed(self) -> int:
        """The table's size. If it will soon grow, that of the old table and the new one together."""
        return self.capacity * self._stride * (24 if self.count * 16 >= self.capacity * 9 else 8)

    def add(self, position: Position, tied: int) -> None:
        """`tied` is the cards of which it matters on which parent they lie."""
        if self.count * 8 >= self.capacity * 5:
            self._grow()
        self._insert(position.key(), bits.ties(position.crossed) & bits.pairs(tied))
        self.count += 1

    def _insert(self, key: int, ties: int) -> None:
        at = self._first_place(key // bits.TIMINGS)
        while self._keys[at]:
            at = self._next_place(at)
        self._keys[at] = key
        if self._stride == 2:
            self._keys[at + 1] = ties

    def _grow(self) -> None:
        old_array = self._array
        self._allocate(2 * self.capacity)
        old = arrays.words(old_array)
        for place in range(self.capacity // 2):
            at = place * self._stride
            if old[at]:
                self._insert(old[at], old[at + self._stride - 1])


class Solver:
    """The search of one deal. It remembers what it has proved, so each further search starts ahead.

    With whole runs, the parent that a card lies on matters only once that or its twin is due to go home.
    Until then the two offer the same moves. So a loss is *blamed* on the cards whose parents were due
    somewhere in its search, and holds wherever the others lie.
    """

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.nodes = 0
        self._lost, self._won = Memo(deal), Memo(deal)
        self._finder = advance_finder()
        self._limit = 0
        self._round = 0
        self._blamed = 0  # for the last loss
        self._lenient: Solver | None = None
        self._by_ones: Solver | None = None

    def search(self, position: Position, nodes: int) -> int:
        """LOST, WON, or OPEN once it has spent the nodes.

        After OPEN, the next search jumbles the order of advances, since one early mistake can cost millions
        of nodes. The positions proved lost are kept, so starting again wastes next to nothing.
        """
        self._limit = self.nodes + nodes
        settled = position.copy()
        self._settle(settled)
        verdict = self._verdict(settled)
        if verdict == bits.OPEN:
            self._round += 1
        return verdict

    def decide(self, position: Position, nodes: int) -> int:
        """`search`, starting again at growing intervals."""
        verdict, limit = bits.OPEN, self.nodes + nodes
        while verdict == bits.OPEN and self.nodes < limit:
            verdict = self.search(position, min(self.patience(), limit - self.nodes))
        return verdict

    def patience(self) -> int:
        """The nodes to spend before starting again. Few enough for a caller to watch a clock and Ctrl-C."""
        return min(300 + self.nodes // 16, 30_000)

    def bytes_needed(self) -> int:
        """The memory that it may take at the worst moment of the next, short search."""
        own = self._lost.bytes_needed() + self._won.bytes_needed()
        return own + sum([easier.bytes_needed() for easier in (self._lenient, self._by_ones) if easier])

    def _settle(self, position: Position) -> None:
        position.settle()
        position.rewind(self.deal.draw)

    def _verdict(self, position: Position) -> int:
        if not self._lost.holds(position, True):
            return self._search(position)
        self._blamed = self._lost.matched
        return bits.LOST

    def _search(self, position: Position) -> int:
        if position.home == bits.DECK or self._won.holds(position, False):
            return bits.WON
        if self.nodes >= self._limit:
            return bits.OPEN
        self.nodes += 1
        started, ask_after = self.nodes, _ASK_EASIER_AFTER
        advances = self._advances(position)
        blamed = bits.riders(self._finder.shuttles.due) if position.whole_runs else 0
        count = len(advances)
        for place in range(count if count > 1 else 0):
            advance = advances[place]
            advance.rank = self._rank(position, advance) * _MOST_TIED - place
        for taken in range(count):
            if self.nodes - started >= ask_after:
                easier = self._search_easier(position, self.nodes - started)
                if easier == bits.LOST:
                    blamed = self._blamed
                    break
                ask_after = (self.nodes - started) * 2 if easier == bits.OPEN else 1 << 30
            advance = self._take_best(advances, taken) if taken + 1 < count else advances[taken]
            self._settle(advance)
            verdict = self._verdict(advance)
            if verdict == bits.WON:
                self._won.add(position, bits.DECK)
            if verdict != bits.LOST:
                return verdict
            if position.whole_runs:
                beside_twin = bits.twins((advance.freed | advance.locked) & ~position.home)
                blamed |= self._blamed | bits.riders(advance.home & ~position.home & beside_twin)
        self._lost.add(position, blamed)
        self._blamed = blamed
        return bits.LOST

    def _advances(self, position: Position) -> list[Position]:
        self._finder.shuttles.due = 0  # a forced advance explores none
        forced = self._finder.safe_from_stock(self.deal, position)
        return self._finder.advances(self.deal, position, True) if forced is None else [forced]

    def _search_easier(self, position: Position, nodes: int) -> int:
        """The worst verdict in the games that can copy this one, so that a loss there carries over.

        One is without the house rules, and the other has draw 1 and free redeals.
        """
        verdict = bits.WON
        if self.deal.has_house_rule():
            nodes = min(nodes, self.patience())  # or each level would triple what the one below has spent
            if self._lenient is None:
                deal = self.deal.copy()
                deal.take_back, deal.whole_runs = True, False
                self._lenient = Solver(deal)
            relaxed = position.copy()
            relaxed.take_back, relaxed.whole_runs, relaxed.crossed = True, False, 0
            verdict = self._ask(self._lenient, relaxed, nodes)
        if verdict != bits.WON or position.stock_is_open(self.deal):
            return verdict
        if self._by_ones is None:
            deal = self.deal.copy()
            deal.draw = 1
            self._by_ones = Solver(deal)
        relaxed = position.copy()
        relaxed.redeals = bits.UNLIMITED
        return self._ask(self._by_ones, relaxed, nodes)

    def _ask(self, easier: "Solver", position: Position, nodes: int) -> int:
        before = easier.nodes
        verdict = easier.search(position, nodes)
        self.nodes += easier.nodes - before
        self._blamed = easier._blamed
        return verdict

    def _take_best(self, advances: list[Position], taken: int) -> Position:
        """The best advance from place `taken` on. The one in that place moves to where it was."""
        best, highest = taken, -1 << 30
        for place in range(taken, len(advances)):
            advance = advances[place]
            if advance.rank > highest:
                best, highest = place, advance.rank
        advance = advances[best]
        advances[best] = advances[taken]
        return advance

    def _rank(self, position: Position, advance: Position) -> int:
        """Higher is tried sooner. The numbers were tuned for the fewest nodes on winnable deals."""
        if position.locked & bits.only(advance.card):
            depth = position.depth(self.deal.column_of[advance.card])
            rank = 50 + 10 * depth if depth > 1 else 30
        else:
            rank = 50 if advance.to_home else 40
            if position.redeals != bits.UNLIMITED:
                rank -= 16 * advance.draws
        if advance.to_home:
            rank += 3 * (advance.card >> 2)
        elif bits.only(advance.card) & bits.KINGS:
            rank += 30
        if self._round:
            rank += bits.scramble(advance.cards_key() + self._round * 0x10000001) * 60 >> 32
        return rank

    def line(self, position: Position) -> list[Position]:
        """The advances of a win that `search` has found."""
        line = []
        position = position.copy()
        self._settle(position)
        while position.home != bits.DECK:
            for advance in self._advances(position):
                self._settle(advance)
                if advance.home == bits.DECK or self._won.holds(advance, False):
                    break
            else:
                raise ValueError("the position is not known to be won")
            line.append(advance)
            position = advance
        return line

    def remember(self, line: list[Position]) -> None:
        """Take over a `line` from another solver of the same deal."""
        for advance in line:
            self._won.add(advance, bits.DECK)


def nothing_can_show(deal: Deal, position: Position, limit: int = 20_000) -> bool:
    """Whether it is proved, within so many positions, that no unknown card can ever come into play."""
    seen: set[tuple[int, int]] = set()
    waiting = [position]
    while waiting and len(seen) < limit:
        position = waiting.pop()
        if position.turning or position.looking:
            return False
        if position.identity() not in seen:
            seen.add(position.identity())
            waiting += advance_finder().advances(deal, position, True)
    return not waiting


class Trail:
    """The advances of a win so far, as a chain.

    Every win sends 52 cards home and frees each dealt card once, so trails differ only by their *cost*:
    draws, moves onto columns, and cards fetched back from home, which must also return there.
    """

    def __init__(self, position: Position, before: "Trail | None") -> None:
        self.position = position
        self.before = before
        self.cost: int = 0
        if before is not None:
            fetched = bits.count(position.fetched)
            onto_column = 0 if position.to_home else 1
            self.cost = before.cost + position.draws + onto_column + 2 * fetched

    def advances(self) -> list[Position]:
        return [] if self.before is None else [*self.before.advances(), self.position]


Trails = dict[tuple[int, int], Trail]  # by the identity of their positions


def shortest(
    solver: Solver, position: Position, width: int, give_up: Callable[[], bool] | None = None
) -> Trail | None:
    """The cheapest win found. Of the trails that have freed as many cards, it keeps the `width` best."""
    by_freed: list[Trails] = [{} for _ in range(53)]
    by_freed[bits.count(position.freed)][position.identity()] = Trail(position, None)
    for freed in range(52):
        if give_up and give_up():
            return None
        for trail in _best_won(solver, by_freed[freed], width):
            _extend(solver, trail, freed, by_freed)
    return min(by_freed[52].values(), key=_cost, default=None)


def _cost(trail: Trail) -> int:
    return trail.cost


def _best_won(solver: Solver, trails: Trails, width: int) -> list[Trail]:
    """The most promising trails that the solver can prove won."""
    per_stock_card = 20 if solver.deal.draw == 1 else 12
    ranked = []
    for key, trail in trails.items():
        # In tenths of a move: stock cards cost draws, and buried cards hold everything up.
        ahead = (
            per_stock_card * trail.position.size
            + 9 * trail.position.hidden()
            - bits.count(trail.position.home)
        )
        ranked.append((10 * trail.cost + ahead, key))
    ranked.sort()
    kept: list[Trail] = []
    for _, key in ranked:
        trail = trails[key]
        if solver.search(trail.position, _PROOF_NODES) == bits.WON:
            kept.append(trail)
            if len(kept) == width:
                break
    return kept


def _extend(solver: Solver, trail: Trail, freed: int, by_freed: list[Trails]) -> None:
    """Files each trail that is one advance longer, unless a cheaper one leads to the same position."""
    for advance in advance_finder().advances(solver.deal, trail.position, False):
        longer = Trail(advance, trail)
        if bits.count(advance.freed) == freed:  # a safe card that was loose already
            _extend(solver, longer, freed, by_freed)
            continue
        rivals = by_freed[bits.count(advance.freed)]
        rival = rivals.get(advance.identity())
        if rival is None or longer.cost < rival.cost:
            rivals[advance.identity()] = longer
