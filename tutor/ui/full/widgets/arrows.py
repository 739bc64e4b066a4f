"""An arrow between two cards. It keeps to the gaps between the piles, so that it covers none."""

from itertools import pairwise

from textual.geometry import Offset

from tutor.ui.full import looks
from tutor.ui.full.widgets.canvas import ink
from tutor.ui.full.widgets.cards import Brush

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
