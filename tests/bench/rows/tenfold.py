"""The whole line at ten times the tasks, beside its usual size."""

from collections.abc import Iterator

import whole_line
from bench import Bench
from table import Line, Ratio, Target

TARGET = Target(11, Ratio.TIME, memory_mib=1024)


def measure(bench: Bench) -> Iterator[Line]:
    tasks = whole_line.scaled_tasks(bench)
    usual = whole_line.make_project(bench, "usual", tasks, whole_line.Extras())
    peer = whole_line.run_cold(usual, is_peer=True)
    large = whole_line.make_project(bench, "tenfold", 10 * tasks, whole_line.Extras())
    product = large.run()
    yield Line(
        f"whole line, cold, {10 * tasks:,} tasks", product, f"the same at {tasks:,}", peer, TARGET,
        [whole_line.check_tasks(large, 10 * tasks)],
    )
