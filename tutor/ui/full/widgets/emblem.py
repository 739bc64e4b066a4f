"""A few cards on the felt, for the course screen where a whole table does not fit."""

from textual.strip import Strip
from textual.widget import Widget

from tutor.rules import parse_cards
from tutor.text import Voice
from tutor.ui.full.looks import Look
from tutor.ui.full.widgets.canvas import Canvas, ink
from tutor.ui.full.widgets.cards import SIZES, Brush

_RUN = parse_cards("KS QH JC 10D")
_STEP = 2


class Emblem(Widget):
    WIDTH = 23
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.styles.width = self.WIDTH
        self._strips: list[Strip] = []

    def show(self, voice: Voice, look: Look) -> None:
        size, height = SIZES[0], self.app.size.height
        brush = Brush(
            Canvas(self.WIDTH, height, ink(look.palette.on_felt, look.palette.felt)), size, look, voice
        )
        spread = _STEP * len(_RUN)
        x, y = (self.WIDTH - size.width - spread) // 2, (height - size.height - spread) // 2 - 1
        brush.back(x, y)
        for n, card in enumerate(_RUN, 1):
            brush.face(x + n * _STEP, y + n * _STEP, card, under=len(_RUN) - n)
        self._strips = brush.canvas.strips()
        self.refresh()

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.WIDTH)
