"""What runs in the Pyodide worker that searches. Requests and results travel pickled."""

import pickle
from base64 import b64decode, b64encode
from typing import Any

from tutor.play import searches
from tutor.play.searches import ReportShare


def packed(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def unpacked(text: str) -> Any:
    """Unpack what the site's other worker has packed. Never call it on other text."""
    return pickle.loads(b64decode(text))


def search(request: str, report: ReportShare) -> str:
    result = searches.result_of(unpacked(request), report)
    # Not every exception can be pickled.
    return packed(RuntimeError(repr(result)) if isinstance(result, Exception) else result)
