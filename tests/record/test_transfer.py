import copy
import json
from pathlib import Path

import pytest

from tests.playing import think_less
from tests.ui.web.tab import Tab
from tutor.record import locations, transfer
from tutor.record.database import Setting
from tutor.record.storage import RecordFile

OLD = (Path(__file__).parents[1] / "released" / "record.json").read_text("utf-8")
TEXT = transfer.as_text(transfer.read_download(OLD))
FAILED = ["That file is no record of this tutor, or it is damaged. Nothing was changed."]


def test_a_record_can_be_loaded_twice_and_goes_on_to_another_device_as_it_is():
    tab, other, downloads = Tab("record", RecordFile()), Tab("record"), []
    for _ in range(2):
        tab.send("load-record", text=OLD)
        assert tab.notices == ["That record has been added to yours."]
        downloads.append(tab.download())
    other.send("load-record", text="\ufeff" + downloads[0].replace("\n", "\r\n"))
    assert downloads == [other.download()] * 2


def test_another_persons_record_is_added_only_when_asked_for():
    tab = Tab("deal=8")
    tab.type("draw")
    tab.open("record")
    assert (tab.send("load-record", text=TEXT)["foreign"], len(tab.rows("past"))) == (True, 1)
    tab.send("load-anyway")
    assert len(tab.rows("past")) == 3
    assert "foreign" not in tab.send("load-record", text=TEXT)


def test_two_pupils_who_have_read_the_same_lesson_are_not_one():
    one, other = Tab("lesson=sample"), Tab("lesson=sample")
    for tab in (one, other):
        tab.type("end")
    assert "foreign" not in one.send("load-record", text=one.download())
    assert one.send("load-record", text=other.download())["foreign"]


@pytest.mark.parametrize(
    "text", ["", "null", "{}", "deal: {number: 7}", TEXT[:-9], OLD[:-9], "[" * 100_000], ids=len
)
def test_any_other_file_changes_nothing(text):
    tab = Tab("record")
    before = tab.download()
    tab.send("load-record", text=text)
    assert (tab.notices, tab.download()) == (FAILED, before)


def test_a_later_releases_record_is_named_as_such():
    tab = Tab("record")
    tab.send("load-record", text='{"klondike-tutor-record": 99}')
    assert "newer version" in tab.notices[0]


def test_a_record_brings_no_path(tmp_path):
    (tmp_path / "secret.yaml").write_text("title: Secret\ndeal: {number: 7}")
    old, tab = json.loads(OLD), Tab("record", RecordFile())
    place = [json.dumps(f"{tmp_path}/secret.yaml"), old["places"][0][1]]
    tab.send("load-record", text=json.dumps(old | {"places": [place]}))
    course = Setting(*locations.course_setting(locations.Location(str(tmp_path))))
    tab.send("load-record", text=transfer.as_text([course]))
    assert (tab.record.select(Setting), "Secret" in tab.download()) == ([], False)


def tables_of(text):
    return [(text, name) for name, rows in json.loads(text).items() if isinstance(rows, list)]


@pytest.mark.parametrize("value", ["spoilt", 10**30, -1])
@pytest.mark.parametrize(("text", "table"), tables_of(OLD) + tables_of(TEXT), ids=lambda each: each[:12])
def test_a_spoilt_value_is_refused_or_does_no_harm(text, table, value, monkeypatch):
    think_less(monkeypatch)
    record = json.loads(text.replace("2026-12-26", "2000-01-01"))  # all are due
    first = record[table][0]
    for field in first if isinstance(first, dict) else range(len(first)):
        spoilt = copy.deepcopy(record)
        for row in spoilt[table]:
            row[field] = value
        tab = Tab("record")
        tab.send("load-record", text=json.dumps(spoilt))
        if tab.notices == FAILED:
            continue
        for link in ("", "record", "lesson=sample", "deal=7&draw=3&passes=3", *["practice"] * 4):
            tab.open(link)
            if link == "practice" and not tab.notices:
                tab.act("reveal")
        assert (tab.screen["title"], tab.record.query("SELECT * FROM damaged")) == ("Puzzle", []), field
