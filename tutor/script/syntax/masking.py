"""The copy of a text that the parsers see. It has the text's length, so every place in it is a true one.

What the two parsers disagree on, or would take for syntax against the author's meaning, is hidden from both.
"""

import re

# Unicode keeps these two for a program's own use.
_QUESTION_MARK, _STRAY_BOM = "\ufdd0", "\ufdd1"
_MASKS = dict.fromkeys("\t\xa0\u2002\u2003\u2007\u2009\u202f\u2028\u2029", " ") | {
    "?": _QUESTION_MARK,  # a mark or an unknown card, never YAML's sign for a complex key
    "\ufeff": _STRAY_BOM,
}
_FENCE = re.compile(r"^```", re.MULTILINE)  # left by copying from Markdown; it is read as a comment


def mask(text: str) -> str:
    for sign, stand_in in _MASKS.items():
        text = text.replace(sign, stand_in)
    return _FENCE.sub("###", text)


def unmask(value: str) -> str:
    return value.replace(_QUESTION_MARK, "?").replace(_STRAY_BOM, "")
