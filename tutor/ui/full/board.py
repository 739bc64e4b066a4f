"""Cards on the felt: the table with its arrows, and an emblem for where that does not fit."""

from itertools import pairwise

from textual import events
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from tutor.present.picking import Spot
from tutor.present.scene import Arrow, Scene
from tutor.rules import COLUMNS, card_of, parse_cards
from tutor.rules.layout import Pile
from tutor.text import Voice
from tutor.text.cards import spell_suit
from tutor.ui.full import looks
from tutor.ui.full.cards import SIZES, Brush, Canvas, CardSize, ink
from tutor.ui.full.looks import Look

_UP, _DOWN, _LEFT, _RIGHT = Offset(0, -1), Offset(0, 1), Offset(-1, 0), Offset(1, 0)
# By the two sides that a cell joins, each with its form in ASCII.
_LINES = {
    frozenset({_UP, _DOWN}): "┃|",
    frozenset({_LEFT, _RIGHT}): "━-",
    frozenset({_DOWN, _RIGHT}): "┏+",
    frozenset({_DOWN, _LEFT}): "┓+",
    frozenset({_UP, _RIGHT}): "┗+",
    frozenset({_UP, _LEFT}): "┛+",
}
_HEADS = {_UP: "▲^", _LEFT: "◀<", _RIGHT: "▶>"}


def draw_arrow(brush: Brush, source: Offset, target: Offset, lane: int) -> None:
    """Draw an arrow between two cards. `lane` is the free row between the top piles and the columns."""
    (start, back), (end, ahead) = _door(brush, source, target, lane), _door(brush, target, source, lane)
    side_by_side = abs(start.x - end.x) < brush.size.gap
    bends = [Offset(start.x, end.y)] if side_by_side else [Offset(start.x, lane), Offset(end.x, lane)]
    cells = [start]
    for goal in (*bends, end):
        while (cell := cells[-1]) != goal:
            cells.append(cell + Offset(*((to > at) - (to < at) for at, to in zip(cell, goal, strict=True))))
    style = ink(looks.ARROW, brush.look.palette.felt, bold=True)
    for cell, following in pairwise(cells):
        brush.canvas.write(
            *cell, brush.look.either(*_LINES.get(frozenset({back, following - cell}), "┃|")), style
        )
        back = cell - following
    brush.canvas.write(*end, brush.look.either(*_HEADS[ahead]), style)


def _door(brush: Brush, card: Offset, other: Offset, lane: int) -> tuple[Offset, Offset]:
    """The free cell beside a card that faces the other, and the direction from there to the card."""
    width = brush.size.width
    if card.y < lane:
        return Offset(card.x + width // 2, lane), _UP
    return (card + Offset(width, 0), _LEFT) if other.x > card.x else (card + _LEFT, _RIGHT)


_LONGEST_RUN = 13
_EMBLEM, _EMBLEM_STEP = parse_cards("KS QH JC 10D"), 2
_CUT_ROWS = 2  # that a column's last card may lose before the face-down ones are folded to make room
_LABEL_ROWS = 3  # above the stock, a blank one below it, and the columns' numbers


def board_width(size: CardSize) -> int:
    return len(COLUMNS) * (size.width + size.gap) + size.gap + 2


def card_size(width: int, height: int) -> CardSize:
    """The largest card size at which the longest column fits, with its face-down cards in one row."""
    fits = (
        s for s in SIZES if board_width(s) <= width and 2 * s.height + _LABEL_ROWS + _LONGEST_RUN <= height
    )
    return next(fits, SIZES[-1])


def _felt(width: int, height: int, look: Look) -> Canvas:
    return Canvas(width, height, ink(look.palette.on_felt, look.palette.felt))


class Painting:
    """A scene's rows, and what lies at each place."""

    def __init__(self, scene: Scene, voice: Voice, look: Look, width: int, height: int) -> None:
        self.scene, self.voice, self.look = scene, voice, look
        self.width, self.height, self.size = width, height, card_size(width, height)
        self.brush = Brush(_felt(width, height, look), self.size, look, voice)
        self._left = (width - board_width(self.size)) // 2 + self.size.gap + 1
        self._top = 2 if height > 2 * self.size.height + _LABEL_ROWS + _LONGEST_RUN + 2 else 1
        self.spots: list[tuple[Region, Spot]] = []  # later ones lie on top
        self._stock()
        self._waste()
        self._foundations()
        for number in COLUMNS:
            self._column(number)
        for arrow in scene.arrows:
            draw_arrow(self.brush, *self._ends(arrow), lane=self._top + self.size.height)
        if scene.view.won:
            self.brush.banner(self._top + 2 * self.size.height + 4, self.voice.say("table.won"))
        self.strips = self.brush.canvas.strips()

    def spot_at(self, offset: Offset) -> Spot | None:
        return next((spot for region, spot in reversed(self.spots) if region.contains_point(offset)), None)

    def _ends(self, arrow: Arrow) -> tuple[Offset, Offset]:
        """The top left corners of the two cards, or of an empty pile."""

        def corner(pile: Pile) -> Offset:
            if pile == "foundation":
                return Offset(self._x(4 + arrow.card.suit), self._top)
            places = {spot.card: region.offset for region, spot in self.spots if spot.pile == pile}
            last = places.get(arrow.card) or [*places.values()][-1]
            return last + Offset(0, 1) if list(places) == [None] else last

        return corner(arrow.source), corner(arrow.target)

    def _x(self, column: int) -> int:
        return self._left + (column - 1) * (self.size.width + self.size.gap)

    def _mark(self, x: int, y: int, spot: Spot, height: int = 0) -> None:
        self.spots.append((Region(x, y, self.size.width, height or self.size.height), spot))

    def _label(self, column: int, code: str, key: str) -> None:
        self.brush.caption(self._x(column), self._top - 1, self.voice.say(code), key in self.scene.piles)

    def _stock(self) -> None:
        view, x, highlight = self.scene.view, self._x(1), self.scene.piles.get("stock")
        self._label(1, "table.stock", "stock")
        if view.stock:
            self.brush.back(x, self._top, str(len(view.stock)), (self.size.height - 1) // 2, highlight)
        else:
            self.brush.slot(x, self._top, self.look.either("↺", "O") if view.stock_move else "", highlight)
        self._mark(x, self._top, Spot("stock"))

    def _waste(self) -> None:
        view, x = self.scene.view, self._x(2)
        self._label(2, "table.waste", "waste")
        fan = view.waste[-view.rules.draw :]
        if not fan:
            self.brush.slot(x, self._top, highlight=self.scene.piles.get("waste"))
        spread = (self.size.width + self.size.gap) // 2
        for index, card in enumerate(fan):
            left = x + index * spread
            under = len(fan) - 1 - index
            highlight = self.scene.cards.get(card) or (None if under else self.scene.piles.get("waste"))
            self.brush.face(left, self._top, card, highlight, under)
            self._mark(left, self._top, Spot("waste", fan[-1]))

    def _foundations(self) -> None:
        scene = self.scene
        self._label(4, "table.foundations", "foundation")
        for suit, rank in enumerate(scene.view.foundations):
            x, card = self._x(4 + suit), card_of(rank, suit) if rank else None
            target = scene.piles.get("foundation") if suit in scene.suits else None
            if card:
                self.brush.face(x, self._top, card, target or scene.cards.get(card))
            else:
                self.brush.slot(x, self._top, spell_suit(suit, self.voice.lang, self.voice.style), target)
            self._mark(x, self._top, Spot("foundation", card))

    def _column(self, number: int) -> None:
        scene, x = self.scene, self._x(number)
        (down, up), highlight = scene.view.column(number), scene.piles.get(number)
        y = self._top + self.size.height + 2
        self.brush.caption(x + self.size.width // 2, y - 1, str(number), strong=bool(highlight))
        self._mark(x, y - 1, Spot(number), self.height)
        if not up:
            self.brush.slot(x, y, highlight=highlight)
            return
        spare = self.height - y - (self.size.height - _CUT_ROWS) - (len(up) - 1)
        folded = len(down) > spare
        for _ in down[:1] if folded else down:
            self.brush.back(x, y, f"{self.look.either('×', 'x')}{len(down)}" if folded else "")
            y += 1
        step = 2 if self.size == SIZES[0] and spare - len(down) >= len(up) + self.size.height else 1
        for under, card in zip(reversed(range(len(up))), up, strict=True):
            self.brush.face(x, y, card, (None if under else highlight) or scene.cards.get(card), under)
            self._mark(x, y, Spot(number, card))
            y += step


class Board(Widget):
    ALLOW_SELECT = False

    class Touched(events.Event):
        """A click, or a drag from `source`. `spot` is None on the bare felt."""

        def __init__(self, spot: Spot | None, source: Spot | None) -> None:
            super().__init__()
            self.spot, self.source = spot, source

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Scene, Voice, Look] | None = None
        self._painting: Painting | None = None
        self._pressed: Spot | None = None

    def show(self, scene: Scene, voice: Voice, look: Look) -> None:
        """Show a scene, and send only the rows that change to the terminal."""
        if (scene, voice, look) == self._shown:
            return
        old, self._shown, self._painting = self._painting, (scene, voice, look), None
        if not (old and (new := self.painting) and new.height == old.height):
            self.refresh()
        elif rows := [y for y, strip in enumerate(new.strips) if strip != old.strips[y]]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in rows))

    @property
    def painting(self) -> Painting | None:
        width, height = self.size
        old = self._painting
        if self._shown and not (old and (old.width, old.height) == (width, height)):
            self._painting = Painting(*self._shown, width, height)
        return self._painting

    def render_line(self, y: int) -> Strip:
        painting = self.painting
        return painting.strips[y] if painting and y < painting.height else Strip.blank(self.size.width)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = self.painting.spot_at(event.offset) if self.painting else None

    def on_mouse_up(self, event: events.MouseUp) -> None:
        spot = self.painting.spot_at(event.offset) if self.painting else None
        pressed, self._pressed = self._pressed, None
        dragged = pressed and spot and pressed.pile != spot.pile
        self.post_message(self.Touched(spot, pressed if dragged else None))


class Emblem(Widget):
    WIDTH = 23
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.styles.width = self.WIDTH
        self._strips: list[Strip] = []

    def show(self, voice: Voice, look: Look) -> None:
        size, height = SIZES[0], self.app.size.height
        brush = Brush(_felt(self.WIDTH, height, look), size, look, voice)
        spread = _EMBLEM_STEP * len(_EMBLEM)
        x, y = (self.WIDTH - size.width - spread) // 2, (height - size.height - spread) // 2 - 1
        brush.back(x, y)
        for n, card in enumerate(_EMBLEM, 1):
            brush.face(x + n * _EMBLEM_STEP, y + n * _EMBLEM_STEP, card, under=len(_EMBLEM) - n)
        self._strips = brush.canvas.strips()
        self.refresh()

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.WIDTH)
