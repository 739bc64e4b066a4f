import pytest

import tutor
from tests.ui.web.tab import STOCK_PILE, Tab
from tutor.disk.store import DiskStore
from tutor.script import Course, bundled_course
from tutor.study.menu import Menu
from tutor.ui.web.links import link_text

LINE = "5C | 1/JH | 2/QD | 3/9C | 4/5H | 5/KD | 6/KS | stock 24 | draw 3 | passes 3"


@pytest.mark.parametrize(
    ("link", "typed"),
    [
        ("lesson=sample", ["next", "next"]),
        ("lesson=sample", ["next", "draw"]),
        ("lesson=rules&quiz", ["show me"]),
        ("deal=random&draw=3", ["draw", "draw", "back"]),
        ("deal=today", ["draw"]),
        (link_text({"table": LINE}), ["qd 7", "qh"]),
    ],
)
def test_a_reload_comes_back_to_the_same_table(link, typed):
    tab = Tab(link)
    before = tab.type(*typed)
    after = Tab(before["link"], tab.store).screen
    assert [after[key] for key in ("title", "table", "link")] == [
        before[key] for key in ("title", "table", "link")
    ]


def test_the_shared_link_of_a_game_is_its_deal_and_that_of_a_real_table_its_line():
    assert Tab("deal=007&draw=3").tap(STOCK_PILE)["share"] == "deal=7&draw=3"
    tab = Tab(link_text({"table": LINE}))
    played = tab.type("qd 7", "qh")
    assert Tab(played["share"]).screen["table"] == played["table"]


def test_looking_at_another_deal_does_not_cost_the_game_under_way():
    tab = Tab("deal=7")
    tab.tap(STOCK_PILE)
    tab.open("deal=8")
    tab.open("")
    assert [row["link"] for row in tab.rows("going")] == ["deal=7&draw=1"]


@pytest.mark.parametrize(
    ("link", "why"),
    [
        ("nothing", "This link leads nowhere: nothing"),
        ("go-on", "This link leads nowhere"),
        ("past=yesterday", "This link leads nowhere"),
        ("lesson=chess", "This course has no lesson “chess”."),
        ("deal=seven", "seven"),
        ("deal=7&draw=2", "1 or 3"),
        ("deal=7&passes=many", "unlimited"),
        ("table=5C+5C", "5"),
        ("practice=luck", "keep-down"),
    ],
)
def test_a_bad_link_leads_home_and_says_why(link, why):
    tab = Tab(link)
    assert (tab.screen["kind"], tab.screen["link"]) == ("home", "")
    assert why in tab.notices[0]


@pytest.mark.parametrize("name", ["lesson", "table", "course", "deal", "past"])
def test_a_link_names_no_file(name, tmp_path):
    path = tmp_path / "secret.yaml"
    path.write_text(tutor.dumps(tutor.deal(7)))
    for value in (path, path.with_suffix(""), tmp_path):
        screen = Tab(link_text({name: str(value)}), DiskStore()).screen
        assert (screen["kind"], screen["groups"][0]["heading"]) == ("home", "The course")


def test_a_course_that_the_terminal_has_opened_is_offered_without_its_path(tmp_path):
    (tmp_path / "first.yaml").write_text("title: Ours\ndeal: {number: 24}\nmoves: [AC to F]")
    store = DiskStore()
    Menu(bundled_course(), store).for_course(Course(tmp_path))
    tab = Tab("", store)
    (other,) = tab.rows("others")
    tab.open(other["link"])
    lesson = tab.open(tab.rows("course")[0]["link"])
    assert (lesson["title"], lesson["home"]) == ("Ours", other["link"])
    assert tmp_path.name not in lesson["link"]
