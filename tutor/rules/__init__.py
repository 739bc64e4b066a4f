"""Klondike itself: cards, moves, notation, deals, the table and the player's view of it. All immutable."""

from tutor.rules.cards import ACE, DECK, KING, UNKNOWN, UNSEEN, Card, Cards, card_of
from tutor.rules.deals import deal_numbered, fresh_table
from tutor.rules.layout import (
    COLUMNS,
    KINGS,
    LENIENT,
    RIDERS,
    USUAL,
    Column,
    GivenRules,
    HouseRule,
    Layout,
    Rules,
)
from tutor.rules.moves import (
    DRAW,
    REDEAL,
    AmbiguousMove,
    IllegalMove,
    Move,
    UnreadableMove,
    to_column,
    to_foundation,
)
from tutor.rules.notation import MARKS, WrittenMove, parse_card, parse_cards, parse_move
from tutor.rules.table import Table, View, line_of
