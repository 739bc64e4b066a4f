"""Putting a page together."""

import json
from pathlib import Path

ASSETS = Path(__file__).parents[1] / "web" / "assets"


def script_safe(data: object) -> str:
    """JSON without a `<`, so that no text can end its script element or open a comment in it."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
