"""What the exported site costs in Chromium: its bytes, the wait for a table, and hints against native ones.

    python -m benchmarks.browser [--deals 10] [--runs 3]

It needs what the browser tests do. The host compresses nothing and is on this machine, so the times hold no
download. Each hint is timed natively and in a worker of the site, by turns, and must be the same.
"""

import argparse
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from statistics import fmean

from tests.ui.chromium import chromium
from tests.ui.web.hosts import WebHost, export_site
from tests.ui.web.player import PHONE, Player
from tutor.play.searches import FindHint
from tutor.rules import LENIENT, USUAL, Rules, Table, deal_numbered
from tutor.ui.web.site.searching import packed, search, unpacked

MOST_BYTES = 10_000_000
MAX_RATIO = 2.5
RULE_SETS = (LENIENT, Rules(3), USUAL)

NEW_SEARCHER = """
const { runtime, packed } = JSON.parse(document.getElementById("setup").textContent).site;
window.searcher = new Worker("worker.js", { type: "module" });
searcher.onmessage = () => arguments[0]();
searcher.postMessage({ role: "searches", runtime, packed });
"""
TIMED_SEARCH = """
const [search, done] = arguments, started = performance.now();
searcher.onmessage = ({ data }) => done([data.result, (performance.now() - started) / 1000]);
searcher.postMessage({ search });
"""


def visit_seconds(player: Player, site: str) -> Iterator[float]:
    """Until a lesson can be read, until a table can be played, and until a first hint is there."""
    started = time.perf_counter()
    player.open(f"{site}#lesson=sample", PHONE)
    player.read("The deal")
    yield time.perf_counter() - started
    player.wait()
    yield time.perf_counter() - started
    player.press("h")
    player.wait()
    yield time.perf_counter() - started


def hint_seconds(player: Player, table: Table) -> Iterator[tuple[float, float]]:
    """In the browser and natively, for each plan of a game that obeys the hints."""
    while not table.won:
        request, started = packed(FindHint(table)), time.perf_counter()
        hint = unpacked(search(request, print))
        native = time.perf_counter() - started
        found, seconds = player.driver.execute_async_script(TIMED_SEARCH, request)
        assert (unpacked(found).plan, unpacked(found).chance) == (hint.plan, hint.chance)
        yield seconds, native
        if hint.lost or not hint.plan:
            return
        table = reduce(Table.play, hint.plan, table)


def measure_visits(root: Path, runs: int) -> int:
    """Prints the times, and gives the bytes of a first visit."""
    firsts, laters = [], []
    for _ in range(runs):
        with WebHost(root) as host, chromium() as browser:
            firsts.append(list(visit_seconds(player := Player(browser), host.address)))
            player.wait_for_the_offline_copy()
            sent = sum(size for _, size in host.sent)
            laters.append(list(visit_seconds(player, host.address)))
    for name, visits in (("first", firsts), ("later", laters)):
        read, play, hint = map(min, zip(*visits, strict=True))
        print(f"a {name} visit: read after {read:.1f} s, play after {play:.1f} s, a hint after {hint:.1f} s")
    print(f"a first visit, with its offline copy: {sent / 1e6:.2f} MB")
    return sent


def measure_hints(root: Path, deals: int) -> Iterator[float]:
    """Prints each rule set's times, and gives their ratio."""
    with WebHost(root) as host, chromium() as browser:
        list(visit_seconds(player := Player(browser), host.address))
        browser.execute_async_script(NEW_SEARCHER)
        for rules in RULE_SETS:
            tables = (deal_numbered(str(deal), rules) for deal in range(1, deals + 2))
            list(hint_seconds(player, next(tables)))  # which loads the network
            times = [pair for table in tables for pair in hint_seconds(player, table)]
            site, native = (1000 * fmean(each) for each in zip(*times, strict=True))
            ratio = site / native
            print(f"{len(times)} hints, {rules}: {site:.1f} ms, native {native:.1f} ms, ratio {ratio:.2f}")
            yield ratio


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=10)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        root = export_site("course", Path(scratch) / "site")
        small = measure_visits(root, options.runs) <= MOST_BYTES
        quick = max(measure_hints(root, options.deals)) <= MAX_RATIO
    print(f"targets ({MOST_BYTES // 10**6} MB, ratio {MAX_RATIO}):", "met" if small and quick else "MISSED")
    return int(not (small and quick))


if __name__ == "__main__":
    sys.exit(main())
