"""Reading a game file's keys and steps into a `ParsedGame`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from tutor.rules import (
    LENIENT,
    MARKS,
    Card,
    IllegalMove,
    Move,
    UnreadableMove,
    WrittenMove,
    parse_cards,
    parse_move,
)
from tutor.rules.layout import DEALT_FACE_DOWN, Pile
from tutor.rules.notation import RANK_PATTERN, STOCK_PATTERN, card_words, excerpt, parse_card
from tutor.script.game import Claim, ParsedGame, ParsedLine, ParsedStep, Pointer
from tutor.script.problems import Report
from tutor.script.read.deals import DEAL_KEYS, RULE_KEYS, DealReader, read_rules
from tutor.script.read.fields import Fields, nearest
from tutor.script.source import Source
from tutor.script.syntax.nodes import YamlList, YamlMap, YamlNode, YamlScalar, is_blank, is_null, scalars
from tutor.script.syntax.parse import parse
from tutor.text import Message, meaning, spellings


def _all_moves(fields: Fields, node: YamlNode) -> tuple[WrittenMove, ...] | None:
    faults = len(fields.report)
    moves = tuple(move for move, _ in fields.moves(node) if move)
    return moves if len(fields.report) == faults else None


_READERS: dict[str, Callable[[Fields, YamlNode], Any]] = {
    "columns": Fields.cards,
    "hidden": lambda fields, node: fields.number(node, 0, DEALT_FACE_DOWN),
    "foundations": Fields.cards,
    "waste": Fields.cards,
    "turned_up": lambda fields, node: fields.number(node, 0, 52),
    "only_moves": _all_moves,
    "won": Fields.truth,
    "winnable": Fields.truth,
}
CLAIM_KEYS = (*_READERS, "illegal")


def read_claims(fields: Fields, node: YamlNode) -> tuple[Claim, ...]:
    """Read `expect`. Whether the claims are true is for the coach to say."""
    return tuple(claim for claim in _claims(fields, node) if claim.value is not None)


def _claims(fields: Fields, node: YamlNode) -> Iterator[Claim]:
    for key, value in fields.keyed(node, CLAIM_KEYS).items():
        if key == "illegal":
            # A wrong `shows` is refused too, but does not make its move an illegal one.
            yield from (Claim(key, replace(m, shows=None), span) for m, span in fields.moves(value) if m)
        elif key in ("columns", "hidden"):
            for _, number, stated in fields.entries(value):
                if (column := fields.number(number, 1, 7)) and not is_null(stated):
                    yield Claim(key, _READERS[key](fields, stated), stated.span, column)
        else:
            yield Claim(key, _READERS[key](fields, value), value.span)


FORMAT = 1

GAME_KEYS = ("format", "title", "summary", "language", "author", "rules", "deal", "moves")
_MOVE_KEYS = ("shows", "mark", "ask", "accept", "variations")
STEP_KEYS = ("move", "say", "section", "expect", "highlight", "drafted", *_MOVE_KEYS)
_MARKS = {spelling: name for name, sign in MARKS.items() for spelling in (name, sign)}
_FIGURE = re.compile(r"[-+]?[0-9]+(?:\.[0-9]+)?")
_LIKE_A_MOVE = re.compile(rf"[0-9]|{RANK_PATTERN}(?:[CDHS]\b|[♣♦♥♠])|{STOCK_PATTERN}\s", re.IGNORECASE)


def parse_game(source: Source, report: Report) -> ParsedGame:
    """Parse a game file. Raises `GameError` if it is no game at all; other faults go into the report."""
    root = parse(source, report)
    if not isinstance(root, YamlMap):
        raise report.fatal(root.span, "file.empty" if is_blank(root) else "file.not-a-game")
    _refuse_newer_format(root, report)
    fields = Fields(report)
    values = fields.keyed(root, GAME_KEYS, (("rules", RULE_KEYS), ("deal", DEAL_KEYS)))
    if "format" in values:
        fields.converted(values["format"], lambda text: _any_number(text) == FORMAT or None, (str(FORMAT),))
    fields.read_language(values.get("language"))
    rules = read_rules(fields, values.get("rules"))
    deal = DealReader(fields, rules or LENIENT).read(values["deal"]) if "deal" in values else None
    if "deal" not in values:
        report.error(root.span, "deal.missing")
    return ParsedGame(
        root=root,
        deal=deal if rules else None,
        main=_read_line(fields, values["moves"]) if "moves" in values else ParsedLine(),
        language=fields.language,
        title=fields.text(values.get("title")),
        summary=fields.text(values.get("summary")),
        author=fields.text(values.get("author")),
    )


def _refuse_newer_format(root: YamlMap, report: Report) -> None:
    """Raise `GameError` for a newer format. This comes first, since its keys would only look misspelt."""
    for key, value in root.pairs:
        is_format = isinstance(key, YamlScalar) and key.value.lower() == "format"
        if is_format and isinstance(value, YamlScalar) and (_any_number(value.value) or FORMAT) > FORMAT:
            raise report.fatal(value.span, "file.newer-format", found=excerpt(value.value), known=FORMAT)


def _any_number(text: str) -> float | None:
    """The number that the text spells, even a negative one or a fraction."""
    return float(text) if _FIGURE.fullmatch(text.strip()) else None


def _read_line(fields: Fields, node: YamlNode) -> ParsedLine:
    steps = (_read_step(fields, item) for item in fields.items(node) if not is_blank(item))
    return ParsedLine(node, tuple(steps))


def _read_step(fields: Fields, node: YamlNode) -> ParsedStep:
    step = ParsedStep(node)
    values = _step_values(fields, node, step) if isinstance(node, YamlMap) else {"move": node}
    if "move" in values:
        step.move, step.move_span = fields.move(values["move"]), values["move"].span
        _read_shows_and_mark(fields, values, step)
    elif not step.move_span:
        for key in values.keys() & _MOVE_KEYS:
            fields.report.error(values[key].span, "file.needs-move", key=key)
    step.section, step.say, step.ask = (fields.text(values.get(key)) for key in ("section", "say", "ask"))
    if "accept" in values:
        step.accept = tuple((move, span) for move, span in fields.moves(values["accept"]) if move)
    if "expect" in values:
        step.claims = read_claims(fields, values["expect"])
    if "highlight" in values:
        step.highlight = read_highlight(fields, values["highlight"])
        step.highlight_span = values["highlight"].span
    if "drafted" in values:
        step.drafted = tuple((fields.scalar(values["drafted"]) or "").split())
    if "variations" in values:
        lines = (_read_variation(fields, item) for item in fields.items(values["variations"]))
        step.variations = tuple(line for line in lines if line.steps)
    return step


def _step_values(fields: Fields, node: YamlMap, step: ParsedStep) -> dict[str, YamlNode]:
    """A step's values by key, with the short form `MOVE: TEXT` spelt out as `move` and `say`."""
    values: dict[str, YamlNode] = {}
    for name, key, value in fields.entries(node):
        if name in STEP_KEYS:
            found = {} if is_null(value) else {name: value}
        elif _is_move(name):
            found = {"move": key} | _short_text(fields, key, value)
        else:
            fields.unknown_key(key, STEP_KEYS, (("expect", CLAIM_KEYS),))
            if nearest(name, STEP_KEYS) in ("move", None) and key is node.children[0]:
                step.move_span = key.span  # a move may be lost here, so the line cannot be followed further
            continue
        for repeated in sorted(found.keys() & values.keys()):
            fields.report.error(key.span, f"file.second-{repeated}")
        values = found | values
    return values


def _is_move(key: str) -> bool:
    try:
        parse_move(key)
    except IllegalMove:
        return bool(_LIKE_A_MOVE.match(key))
    return True


def _short_text(fields: Fields, key: YamlScalar, value: YamlNode) -> dict[str, YamlNode]:
    first = value.children[0] if isinstance(value, YamlMap) and value.children else None
    if isinstance(first, YamlScalar) and first.value.lower() in STEP_KEYS:
        fields.report.error(first.span, "file.key-under-move", key=first.value, move=excerpt(key.value))
        return {}
    text = "" if isinstance(value, YamlMap) else " ".join(part.value for part in scalars(value)).strip()
    if not fits_short_form(text):
        code = "file.short-cards" if _any_number(text) is None else "file.short-number"
        fields.report.error(value.span, code, move=excerpt(key.value), text=excerpt(text))
        return {}
    return {} if isinstance(value, YamlScalar) and not (text or value.cut) else {"say": value}


def fits_short_form(text: str) -> bool:
    """Whether the text may follow `MOVE:`. A number or a row of cards there is more likely a slip."""
    try:
        return _any_number(text) is None and not parse_cards(text)
    except UnreadableMove:
        return True


def _read_shows_and_mark(fields: Fields, values: dict[str, YamlNode], step: ParsedStep) -> None:
    """Read `shows` and `mark`, each of which may stand in the move's own text or under its key."""
    if step.move:
        step.shows, step.shows_span, step.mark = step.move.shows, values["move"].span, step.move.mark
    if "shows" in values:
        shows, step.shows_span = fields.cards(values["shows"]), values["shows"].span
        if shows and step.shows not in (None, shows):
            fields.report.error(step.shows_span, "file.said-twice", key="shows")
        step.shows = shows or step.shows
    if "mark" in values:
        mark = fields.converted(values["mark"], _MARKS.get, tuple(MARKS))
        if mark and step.mark not in (None, mark):
            fields.report.error(values["mark"].span, "file.said-twice", key="mark")
        step.mark = mark


def _read_variation(fields: Fields, node: YamlNode) -> ParsedLine:
    values = fields.keyed(node, ("moves",)) if isinstance(node, YamlMap) else {}
    line = _read_line(fields, values["moves"]) if values else ParsedLine()
    if not line.steps:
        fields.report.error(node.span, "file.empty-variation")
    return line


_COLUMN = re.compile(rf"(?:(?:{'|'.join(spellings('notation.column'))}) ?)?([1-7])")
_PILES: dict[str | None, Pile] = {"stock": "stock", "waste": "waste", "foundations": "foundation"}


def read_highlight(fields: Fields, node: YamlNode) -> tuple[Pointer, ...]:
    pointers: list[Pointer] = []
    for item in node.children if isinstance(node, YamlList) else [node]:
        try:
            pointers += parse_pointers(fields.scalar(item) or "")
        except UnreadableMove as error:
            fields.report.add(item.span, error.message)
    return tuple(dict.fromkeys(pointers))


def parse_pointers(text: str) -> list[Pointer]:
    """Read a `highlight`: entries parted by commas, or cards in a row. Raises `UnreadableMove`."""
    return [pointer for part in text.split(",") if part.strip() for pointer in _pointers(part)]


def _pointers(text: str) -> list[Pointer]:
    word = " ".join(text.lower().split())
    if column := _COLUMN.fullmatch(word):
        return [Pointer(pile=int(column[1]))]
    if pile := "foundation" if word in spellings("notation.up") else _PILES.get(meaning(word, "piles")):
        return [Pointer(pile=pile)]
    try:
        return _cards_or_move(text)
    except UnreadableMove:
        raise UnreadableMove(Message("file.bad-highlight", text=excerpt(text))) from None


def _cards_or_move(text: str) -> list[Pointer]:
    try:
        cards: list[Card] = [parse_card(word[0]) for word in card_words(text)]
    except UnreadableMove:
        written = parse_move(text)
        return [_arrow(written.move) if written.move else Pointer(written.card, onto=written.onto)]
    return [Pointer(card) for card in cards]


def _arrow(move: Move) -> Pointer:
    return Pointer(pile="stock") if move.turns_stock else Pointer(move.card, move.column or "foundation")
