"""Tables as other programs write them."""

import json
from itertools import zip_longest

from tutor.rules import DECK, deal_numbered
from tutor.script import read_table_line
from tutor.text import Voice
from tutor.text.cards import SUIT_LETTERS, spell_rank

FRESH = deal_numbered(24)
_SEEN = read_table_line("KH QS | KC QD | 2/9C 8D 7C 6H | 1/6S 5H | - | 4/8C | 4/4D | foundations 3H 2C AS")
UNDER_WAY = _SEEN.filled_with(_SEEN.missing())
DRAWN = UNDER_WAY.play("draw").play("draw")


def _row(cards, spell=str, between=" "):
    return between.join(map(spell, cards))


def _foundations(table):
    return [[card for card in DECK if card.suit == suit and table.on_foundation(card)] for suit in range(4)]


def pysol(table):
    tops = (
        f"{s}-{spell_rank(r, 'en') if r else 0}" for s, r in zip(SUIT_LETTERS, table.foundations, strict=True)
    )
    rows = (f": {_row(down, '<{}>'.format)} {_row(up)}" for down, up in table.columns)
    return "\n".join(
        [
            f"Foundations: {_row(tops)}",
            f"Talon: {_row(table.waste[::-1], '{} '.format, '')}==> {_row(table.stock)} <==",
            *rows,
        ]
    )


def deck_string(table):
    """It has room only for a fresh deal."""
    dealt = [(*down, *up)[row] for row in range(7) for down, up in table.columns[row:]]
    return "".join(f"{card.rank:02}{card.suit + 1}" for card in (*dealt, *table.stock))


def solvitaire(table, face_down=lambda card: str(card).lower(), face_up=str, **more):
    piles = {
        "tableau piles": [[*map(face_down, down), *map(face_up, up)] for down, up in table.columns],
        "stock": list(map(face_up, table.stock[::-1])),
        "waste": list(map(face_up, table.waste)),
        "foundations": [list(map(face_up, pile)) for pile in _foundations(table)],
    }
    return json.dumps(piles | more, indent="\t")


def numbered(table):
    columns = (f"{_row(up[::-1])} {_row(down[::-1], '-{}'.format, '')}" for down, up in table.columns)
    piles = [
        _row(table.waste[::-1]),
        *columns,
        _row(table.stock),
        *(_row(p[::-1]) for p in _foundations(table)),
    ]
    return "\n".join(f"{number:2}: {pile.replace('10', 'T')}" for number, pile in enumerate(piles))


def labelled(table):
    def row(cards):
        return _row(cards, Voice("en", "symbols").word, "").replace("10", "T")

    piles = {"Stock": row(table.stock[::-1]), "Waste": row(table.waste)}
    piles |= {f"Foundation{top.suit + 1}": row([top]) for top in table.foundation_tops}
    piles |= {f"Tableau{n}": up and f"{row(down)}|{row(up)}" for n, (down, up) in enumerate(table.columns, 1)}
    return "\n".join(f"{k}: {pile}" for k, pile in (piles | {"DrawCount": table.rules.draw}).items() if pile)


def grid(table, face_down=str):
    def side_by_side(piles):
        rows = zip_longest(*(list(map(str, pile)) or ["[]"] for pile in piles), fillvalue="")
        return ["".join(f"{cell}\t" for cell in row) for row in rows]

    return "\n".join(
        [
            "--- Foundations ---------",
            *side_by_side(pile[-1:] for pile in _foundations(table)),
            "--- Tableau Piles -------",
            *side_by_side([*map(face_down, down), *up] for down, up in table.columns),
            "--- Stock | Waste -------",
            *side_by_side([table.stock[::-1], table.waste]),
            "=" * 35,
        ]
    )


FORMS = (pysol, deck_string, solvitaire, numbered, labelled, grid)
