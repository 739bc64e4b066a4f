import copy
import json
from pathlib import Path

import pytest

from tests.playing import think_less
from tests.ui.web.tab import Tab
from tutor.disk.store import DiskStore

TEXT = (Path(__file__).parents[2] / "released" / "record.json").read_text("utf-8")
RECORD = json.loads(TEXT)
FAILED = ["That file is no record of this tutor, or it is damaged. Nothing was changed."]


def record_of(tab):
    return json.loads(tab.send("download-record")["download"]["text"])


def test_a_record_loaded_twice_is_downloaded_as_it_was():
    tab = Tab("record", DiskStore())
    for _ in range(2):
        tab.send("load-record", text=TEXT)
        assert tab.notices == ["That record has been added to yours."]
    assert record_of(tab) == RECORD


def test_what_is_there_already_stays():
    tab = Tab("deal=8")
    tab.type("draw")
    tab.open("record")
    tab.send("load-record", text=TEXT)
    assert len(tab.rows("past")) == len(RECORD["games"]) + 1
    tab.open("")
    assert "deal=8&draw=1" in [row["link"] for row in tab.rows("going")]


@pytest.mark.parametrize("text", ["", "null", "{}", "deal: {number: 7}", TEXT[:-9], "[" * 100_000], ids=len)
def test_any_other_file_changes_nothing(text):
    tab = Tab("record")
    before = record_of(tab)
    tab.send("load-record", text=text)
    assert (tab.notices, record_of(tab)) == (FAILED, before)


def test_a_later_releases_record_is_named_as_such():
    tab = Tab("record")
    tab.send("load-record", text=json.dumps(RECORD | {"klondike-tutor-record": 99}))
    assert "newer version" in tab.notices[0]


def test_a_record_brings_no_place_in_a_file(tmp_path):
    (tmp_path / "secret.yaml").write_text("deal: {number: 7}")
    tab, bookmark = Tab("record", DiskStore()), RECORD["places"][0][1]
    tab.send(
        "load-record",
        text=json.dumps(RECORD | {"places": [[json.dumps(f"{tmp_path}/secret.yaml"), bookmark]]}),
    )
    assert tab.store.bookmarks == {}


@pytest.mark.parametrize("table", [name for name, rows in RECORD.items() if isinstance(rows, list)])
def test_a_spoilt_value_is_refused_or_does_no_harm(table, tmp_path, monkeypatch):
    think_less(monkeypatch)
    for place in range(len(RECORD[table][0])):
        spoilt, folder = copy.deepcopy(RECORD), tmp_path / str(place)
        for row in spoilt["exercises"]:
            row[1] = "2000-01-01"  # due
        for row in spoilt[table]:
            row[place] = "spoilt"
        tab = Tab("record", DiskStore(folder))
        tab.send("load-record", text=json.dumps(spoilt))
        if tab.notices == FAILED:
            continue
        for link in ("", "record", *["practice"] * (len(RECORD["exercises"]) + 1)):
            tab.open(link)
            if link == "practice" and not tab.notices:
                tab.act("reveal")
        assert tab.screen["title"] == "Puzzle", place
        assert list(folder.glob("*damaged*")) == [], place
