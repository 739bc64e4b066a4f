"""The JSON Schema of game files, from which text editors offer completion and help.

It describes the spelling that the manual teaches. The reader forgives more, and checks far more.
"""

from typing import Any

from tutor.rules import MARKS
from tutor.script.read.deals import DEAL_KEYS, RULE_KEYS
from tutor.script.read.steps import CLAIM_KEYS, FORMAT, GAME_KEYS, STEP_KEYS
from tutor.text import Voice

Schema = dict[str, Any]

_WORDS: Schema = {"type": ["string", "integer"]}
_TRUTH: Schema = {"type": "boolean"}
_ROW: Schema = {"type": ["string", "integer", "array"], "items": _WORDS}
_TEXT: Schema = {"$ref": "#/definitions/text"}
_STEPS: Schema = {"type": "array", "items": {"$ref": "#/definitions/step"}}
# No key of a step looks like this, and every card and stock move does, in either language.
_MOVE_AS_KEY = r"^([0-9]|[AJQKTBDajqktbd]\s*([CDHScdhs]\b|[♣♦♥♠])|[Dd]raw|[Rr]edeal|[Zz]iehen|[Ww]enden)"


def schema(voice: Voice) -> Schema:
    def mapping(keys: tuple[str, ...], topic: str, shapes: dict[str, Schema], **more: Any) -> Schema:
        """The schema of a mapping with these keys and their help. Those without a shape hold cards."""
        described = {
            key: {
                "description": voice.say(f"schema.{topic}-{key.replace('_', '-')}"),
                "allOf": [shapes.get(key, _ROW)],
            }
            for key in keys
        }
        return {"type": "object", "properties": described, "additionalProperties": False, **more}

    def by_column(value: Schema) -> Schema:
        return {"type": "object", "propertyNames": {"pattern": "^[1-7]$"}, "additionalProperties": value}

    passes = {"anyOf": [{"type": "integer", "minimum": 1}, {"const": "unlimited"}]}
    rules = mapping(
        RULE_KEYS,
        "rules",
        {"draw": {"enum": [1, 3]}, "passes": passes, "take_back": _TRUTH, "whole_runs": _TRUTH},
    )
    columns = {"type": "array", "items": _ROW, "minItems": 7, "maxItems": 7}
    piles = {
        "columns": columns,
        "number": _WORDS,
        "pass": {"type": "integer", "minimum": 1},
        "stock_seen": _TRUTH,
    }
    facts = {"columns": by_column(_ROW), "hidden": by_column(_WORDS), "turned_up": _WORDS}
    variation = {
        "type": "object",
        "properties": {"moves": _STEPS},
        "required": ["moves"],
        "additionalProperties": False,
    }
    step = {
        **dict.fromkeys(("say", "section", "ask"), _TEXT),
        "move": {"type": "string"},
        "mark": {"enum": [*MARKS, *MARKS.values()]},
        "expect": mapping(CLAIM_KEYS, "expect", facts | {"won": _TRUTH, "winnable": _TRUTH}),
        "variations": {"type": "array", "items": variation},
    }
    language = {"type": "string", "pattern": "^[a-zA-Z]{2}([-_][a-zA-Z0-9]{2,8})?$"}
    game = {
        **dict.fromkeys(("title", "summary", "author"), _TEXT),
        "format": {"const": FORMAT},
        "language": language,
        "rules": rules,
        "deal": mapping(DEAL_KEYS, "deal", piles),
        "moves": _STEPS,
    }
    prose = {"type": ["string", "number", "null"]}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": voice.say("schema.title"),
        **mapping(GAME_KEYS, "game", game, required=["deal"]),
        "definitions": {
            "text": {
                "anyOf": [prose, {"type": "object", "propertyNames": language, "additionalProperties": prose}]
            },
            "step": {
                "anyOf": [
                    {"type": "string"},
                    mapping(STEP_KEYS, "step", step, patternProperties={_MOVE_AS_KEY: _TEXT}),
                ]
            },
        },
    }
