"""Run one of the fuzzers in tests/fuzz for a given time. The exit status is 1 if an input broke the reader.

    python benchmarks/fuzz.py game_files|moves|imported_deals|saved_progress [--seconds 600] [--first-seed 0]

Each input comes from its seed alone, so `--first-seed N --seconds 0` repeats a failure. An input that
takes more than 15 s of processor time counts as one. Needs POSIX.
"""

import argparse
import faulthandler
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from itertools import count
from pathlib import Path
from types import FrameType

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.fuzz.readers import FUZZERS, try_seed

MOST_SECONDS = 15  # a `winnable` claim may take ten


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("reader", choices=FUZZERS)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    deadline, accepted, slowest = time.monotonic() + options.seconds, 0, (0.0, 0)
    failures: Counter[str] = Counter()
    faulthandler.enable()
    signal.signal(signal.SIGPROF, give_up)
    with tempfile.TemporaryDirectory() as folder:
        for seed in count(options.first_seed):
            started = time.process_time()
            signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
            try:
                accepted += try_seed(options.reader, seed, Path(folder))
            except Exception as error:
                note_failure(error, seed, failures)
            slowest = max(slowest, (time.process_time() - started, seed))
            if time.monotonic() > deadline:
                break
    print(
        f"{options.reader}: {seed - options.first_seed + 1} inputs, {accepted} accepted, "
        f"{failures.total()} failed, in {time.process_time():.0f} s of processor time; "
        f"the slowest took {slowest[0]:.2f} s (seed {slowest[1]})"
    )
    return bool(failures)


def give_up(_: int, frame: FrameType | None) -> None:
    traceback.print_stack(frame, limit=12)
    raise RuntimeError("no end in sight")


def note_failure(error: Exception, seed: int, failures: Counter[str]) -> None:
    """Only the first few failures at each line of code are printed."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{frame.filename}:{frame.lineno}"
    failures[place] += 1
    if failures[place] <= 5:
        print(f"seed {seed}: {place}: {error!r:.200}", flush=True)


if __name__ == "__main__":
    sys.exit(main())
