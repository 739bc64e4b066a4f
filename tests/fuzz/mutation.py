"""Seeded damage to a text: slips of the hand, pasted lines, and the bytes of other encodings."""

import re

SIGNS = [*"[]{}:,-#&*!?/|>%@`'\"\\\t\n\r 0179xX.<~", ": ", " #", "- ", "\n  ", "\r\n", "---\n", "...\n", "??"]
STRANGE = [*"\0\x1b\x7f\x85\xa0\u2028\ufeff\ufe0f\u200b\u202e\uffff²٣ßİſK♦♢→😀", "\\u", "\\ud800", "\\x1b"]
NUMBERS = ["0", "-1", "1", "2", "3", "7", "8", "24", "25", "52", "010", "1e9", "1.0", "9" * 20, "9" * 5000]
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "cp437"]

_WORD = re.compile(r"[\w♣♦♥♠]+")


def mutate(rng, text, words=()):
    """Mostly one change, so that many texts get past the syntax to what lies behind it."""
    for _ in range(rng.choice([1, 1, 1, 2, 2, 3, 8])):
        text = rng.choice([_sign, _sign, _word, _word, _word, _line, _line, _stretch])(rng, text, words)
    return text


def as_bytes(rng, text):
    if rng.random() > 0.1:
        return text.encode(errors="replace")
    data = bytearray(text.replace("\n", rng.choice(["\r\n", "\r"])).encode(rng.choice(ENCODINGS), "replace"))
    if data and rng.random() < 0.3:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data[: rng.randrange(len(data) + 1)] if rng.random() < 0.1 else data)


def _sign(rng, text, _):
    at = rng.randint(0, len(text))
    sign = rng.choice(rng.choice([SIGNS, SIGNS, SIGNS, STRANGE, [""]]))
    return text[:at] + sign + text[at + rng.choice([0, 0, 1, 3]) :]


def _word(rng, text, words):
    found = list(_WORD.finditer(text))
    if not found:
        return text
    own = [word[0] for word in found]
    supply = rng.choice([own, own, words or own, words or own, NUMBERS, SIGNS])
    old, new = rng.choice(found), rng.choice(supply)
    return text[: old.start()] + new + text[old.end() :]


def _line(rng, text, _):
    lines = text.split("\n")
    at = rng.randrange(len(lines))
    line, other = lines[at], rng.choice(lines)
    margin = line[: len(line) - len(line.lstrip())]
    changes = [[], [line, line], [line, other], [margin + other.lstrip()], ["  " + line], [line[2:]]]
    lines[at : at + 1] = rng.choice([*changes, [line.upper()], [line.partition(":")[0] + ":"]])
    return "\n".join(lines)


def _stretch(rng, text, _):
    start = rng.randint(0, len(text))
    end = start + rng.randrange(60)
    return text[:start] + text[start:end] * rng.choice([0, 0, 2, 30]) + text[end:] * (rng.random() < 0.8)
