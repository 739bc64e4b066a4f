import os

import pytest

from tests.ui.chromium import chromium


def lacking(what):
    reason = f"the browser tests need {what}"
    if os.environ.get("TUTOR_REQUIRE_BROWSER") == "1":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@pytest.fixture(scope="package")
def browser():
    try:
        driver = chromium()
    except LookupError as error:
        lacking(error)
    with driver:
        yield driver
