"""What the exported site costs in Chromium: its bytes, the wait for a table, and hints against native ones.

    python -m benchmarks.browser [--deals 4] [--runs 3]

It needs what the browser tests do. The host compresses nothing and is on this machine, so the times hold no
download. A hint is timed in the page, from the request to its screen, by turns with that of `tutor web`.
"""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from tests.ui.chromium import chromium
from tests.ui.web.hosts import WebHost, export_site, tutor_web
from tests.ui.web.player import PHONE, Player

MOST_BYTES = 10_000_000
MAX_RATIO = 2.5
RULES = ("draw=1", "draw=3", "draw=3&passes=3")
HINTS_A_DEAL = 12

TIMED_KEY = """
const [key, done] = arguments, started = performance.now();
const watcher = new MutationObserver(() => {
  if (document.body.dataset.engine !== "idle") return;
  watcher.disconnect();
  done(performance.now() - started);
});
watcher.observe(document.body, { attributeFilter: ["data-engine"] });
dispatchEvent(new KeyboardEvent("keydown", { key }));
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


def hint_ms(player: Player, link: str) -> list[float]:
    """Only the first of a hint's three steps searches."""
    player.follow(link)
    times = []
    while len(times) < HINTS_A_DEAL and not player.text(".chart"):
        searched, *_ = [player.driver.execute_async_script(TIMED_KEY, key) for key in "hhhG"]
        times.append(searched)
    return times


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
    with WebHost(root) as host, tutor_web() as served, chromium() as one, chromium() as other:
        players = Player(one), Player(other)
        for player, address in zip(players, (host.address, served), strict=True):
            list(visit_seconds(player, address))
        for rules in RULES:
            site, native = list[float](), list[float]()
            for deal in range(1, deals + 1):
                for times, player in zip((site, native), players, strict=True):
                    times.extend(hint_ms(player, f"deal={deal}&{rules}"))
            assert len(site) == len(native)
            yield (ratio := sum(site) / sum(native))
            means = f"{sum(site) / len(site):.0f} ms, native {sum(native) / len(native):.0f} ms"
            print(f"{len(site)} hints, {rules}: {means}, ratio {ratio:.2f}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=4)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TUTOR_DATA_DIR"] = scratch
        root = export_site("course", Path(scratch) / "site")
        small = measure_visits(root, options.runs) <= MOST_BYTES
        quick = max(measure_hints(root, options.deals)) <= MAX_RATIO
    print(f"targets ({MOST_BYTES // 10**6} MB, ratio {MAX_RATIO}):", "met" if small and quick else "MISSED")
    return int(not (small and quick))


if __name__ == "__main__":
    sys.exit(main())
