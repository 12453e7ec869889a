"""Makes seeded random edits to a project, and after each compares its run with a cold run."""

import argparse
import shlex
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from project import Failure
from trial import ALL_KINDS, COLD_RUNS_AT_ONCE, Trial


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--edits", type=int, default=len(ALL_KINDS), help="default: one a kind")
    parser.add_argument("--cases", type=int, default=90, help="at least 50")
    parser.add_argument("--per-run", type=int, default=1, help="the most edits between two runs")
    parser.add_argument("--kinds", nargs="+", choices=ALL_KINDS, default=ALL_KINDS, metavar="KIND")
    parser.add_argument("--verbose", action="store_true", help="print each edit as it is made")
    arguments = parser.parse_args()
    if arguments.cases < 50:
        parser.error("--cases must be at least 50")
    return arguments


def main():
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(COLD_RUNS_AT_ONCE) as pool:
        trial = Trial(arguments, Path(folder), pool)
        try:
            trial.run()
        except Failure as failure:
            print(f"FAILED with seed {arguments.seed}: {shlex.join(sys.argv[1:])}")
            for number, words in enumerate(trial.steps, 1):
                print(f"{number:3} {words}")
            print(failure)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
