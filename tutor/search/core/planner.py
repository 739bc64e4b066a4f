"""Plans with the known cards: runs of advances that end where a new card shows. The network ranks them."""

from statistics import fmean

from tutor.search.core import bits
from tutor.search.core.advances import advance_finder
from tutor.search.core.network import Network, chance_of, value_of
from tutor.search.core.position import Deal, Position
from tutor.search.core.worlds import with_stock_of, worlds

WIN = 1 << 14  # a value beyond any that the network gives
_BUCKETS = 1 << 11


class PlanNode:
    """A position that the planner has reached. `_node` makes one, which is quicker than `__init__`."""

    position: Position
    parent: "PlanNode | None"
    value: int
    length: int
    shows: bool
    children: "list[PlanNode] | None"
    other_parents: "tuple[tuple[PlanNode, Position], ...]"  # each with its advance to here
    turns_down: int  # the cards that turn one up from here without a shuttle
    turns_across: int
    turns_up: int
    key: int
    same_bucket: "PlanNode | None"
    next_waiting: "PlanNode | None"

    def advances(self) -> list[Position]:
        return [] if self.parent is None else [*self.parent.advances(), self.position]


def _node(position: Position, parent: PlanNode | None, value: int) -> PlanNode:
    new = PlanNode.__new__(PlanNode)
    new.position, new.parent, new.value = position, parent, value
    new.length = 0 if parent is None else parent.length + 1
    new.shows = position.turning > 0 or position.looking or position.home == bits.DECK
    new.children, new.other_parents, new.next_waiting = None, (), None
    new.turns_down = new.turns_across = new.turns_up = 0
    new.key = position.key()
    return new


def _queued(first: PlanNode | None, node: PlanNode) -> PlanNode:
    """Puts the node into the queue, and returns the queue's first node.

    The queue is a chain, the best first, since most are too short for a heap to pay.
    """
    if first is None or first.value < node.value:
        node.next_waiting = first
        return node
    ahead = first
    while ahead.next_waiting is not None and ahead.next_waiting.value >= node.value:
        ahead = ahead.next_waiting
    node.next_waiting, ahead.next_waiting = ahead.next_waiting, node
    return first


def _bucket(key: int) -> int:
    return bits.scramble(key) & (_BUCKETS - 1)


class Planner:
    """A best-first search. `work` counts the positions that the network has judged."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.work = 0
        self._finder = advance_finder()
        self._nodes: list[PlanNode] = []
        # A dict would make a Python number of each key, which takes a tenth of a search's time.
        self._buckets: list[PlanNode | None] = [None] * _BUCKETS
        self._stocks: list[Deal] = []
        self._stocks_for: tuple[Deal, int] | None = None

    def plans(self, deal: Deal, position: Position, work: int, most: int, margin: int) -> list[PlanNode]:
        """The ends of the plans found. If none shows a card, the most promising run of advances so far.

        It stops after `work` if it has a plan and after `most` in any case, and leaves aside positions that
        look worse than its best plan by `margin`.
        """
        self._forget()
        self._keep(_node(position, None, WIN))
        nodes = self._nodes
        first: PlanNode | None = nodes[0]
        ends: list[PlanNode] = []
        started, best = self.work, -4 * WIN
        while first is not None and self.work - started < (work if ends else most):
            node, first = first, first.next_waiting
            if node.value + margin < best:
                break
            known = len(nodes)
            self._expand(deal, node)
            for number in range(known, len(nodes)):
                child = nodes[number]
                if child.shows:
                    ends.append(child)
                    best = max(best, child.value)
                else:
                    first = _queued(first, child)
        if not ends:
            return [] if first is None else [first]
        return _without_spare_advances(ends) if position.stock_is_open(deal) else ends

    def best(self, deal: Deal, position: Position, work: int, most: int, margin: int) -> PlanNode | None:
        """The end of the best plan; of two equal ones, the shorter."""
        best = None
        for end in self.plans(deal, position, work, most, margin):
            if best is None or end.value - end.length > best.value - best.length:
                best = end
        return best

    def value(self, deal: Deal, position: Position) -> int:
        """The network's value for the position, counted as work."""
        if position.home == bits.DECK:
            return WIN
        if position.redeals == bits.UNLIMITED and deal.stock_unknown:
            return self._value_after_look(deal, position)
        self.work += 1
        return self.network.value(deal, position)

    def _value_after_look(self, deal: Deal, position: Position) -> int:
        """The average value over the stocks that a free look may show."""
        after = position.copy()
        if after.looking or after.waste % deal.draw == 0:
            after.looking, after.waste = False, 0
        known = deal, position.freed | position.locked | deal.stock_cards
        if known != self._stocks_for:
            self._stocks_for = known
            self._stocks = [with_stock_of(deal, world) for world in worlds(deal, position, 0)]
        return value_of(fmean([chance_of(self.value(seen, after)) for seen in self._stocks]))

    def _forget(self) -> None:
        for node in self._nodes:
            node.children = None  # compiled, no garbage collection would break these cycles
            node.next_waiting = node.same_bucket = self._buckets[_bucket(node.key)] = None
        self._nodes = []

    def _keep(self, node: PlanNode) -> None:
        node.same_bucket = self._buckets[_bucket(node.key)]
        self._buckets[_bucket(node.key)] = node
        self._nodes.append(node)

    def _kept(self, position: Position) -> PlanNode | None:
        """The node that this search already has for the position, if any.

        A look is a node of its own: it may take no draw, if the card under the last one was forgotten.
        """
        key = position.key()
        node = self._buckets[_bucket(key)]
        while node is not None and (
            node.key != key
            or node.position.crossed != position.crossed
            or node.position.looking != position.looking
        ):
            node = node.same_bucket
        return node

    def _expand(self, deal: Deal, node: PlanNode) -> None:
        position = node.position
        advances = self._finder.advances(deal, position, True)
        if self._finder.stock.looks and advances[len(advances) - 1].looking:
            advances = self._before_look(deal, position, advances)
        node.children = []
        for advance in advances:
            if advance.turning and self._could_come_first(node, advance):
                continue
            advance.settle()
            if not advance.looking:
                advance.rewind(deal.draw)
            child = self._kept(advance)
            if child is None:
                child = _node(advance, node, self.value(deal, advance))
                self._keep(child)
            elif child.parent is not node and child.position.freed != position.freed:
                child.other_parents += ((node, advance),)
            node.children.append(child)

    def _could_come_first(self, node: PlanNode, advance: Position) -> bool:
        """Whether this card could be turned an advance earlier. That is no worse, and shows it sooner."""
        if advance.fetched or advance.given_up:
            return False
        bit, parent = bits.only(advance.card), None if node.position.fetched else node.parent
        if advance.to_home:
            node.turns_up |= bit
            return parent is not None and parent.turns_up & bit != 0
        if advance.crossed & bit:
            node.turns_across |= bit
            return parent is not None and parent.turns_across & bit != 0
        node.turns_down |= bit
        return parent is not None and parent.turns_down & bit != 0

    def _before_look(self, deal: Deal, position: Position, advances: list[Position]) -> list[Position]:
        """The advances that are worth trying while the stock has an unseen card. The last one is the look.

        A card that turns at no cost comes before new stock cards. A free look comes before all else, except
        other turns and the stock cards that a redeal would put out of reach.
        """
        costless = [advance for advance in advances if turns_at_no_cost(advance)]
        if position.redeals != bits.UNLIMITED:
            return advances[: len(advances) - 1] if costless else advances
        if costless:
            return costless
        spoils = position.waste % deal.draw != 0
        return [
            advance
            for advance in advances
            if advance.turning or advance.looking or (spoils and advance.size < position.size)
        ]


def turns_at_no_cost(advance: Position) -> bool:
    """Whether the advance turns up a card without spending an empty column or a card that may be needed."""
    spends = advance.to_home or advance.given_up != 0 or bits.only(advance.card) & bits.KINGS != 0
    return advance.turning > 0 and not spends


def _without_spare_advances(ends: list[PlanNode]) -> list[PlanNode]:
    """Leaves out plans that play a card from an open stock before their last advance needs it."""
    kept = []
    for end in ends:
        for other in ends:
            if other.length < end.length and _does_with_less(other.position, end.position):
                break
        else:
            kept.append(end)
    return kept


def _does_with_less(one: Position, other: Position) -> bool:
    """Whether both end in the same advance, and the one has made no lasting move that the other has not."""
    if one.card != other.card or one.to_home != other.to_home or one.freed & ~other.freed:
        return False
    return one.crossed == other.crossed & one.freed and (one.take_back or not one.home & ~other.home)
