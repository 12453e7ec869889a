"""Times the released commit in the rows that have another peer. The findings only inform."""

from collections.abc import Callable
from dataclasses import replace

import baseline
from bench import Bench
from process import Job, Usage
from table import Check, Skipped, memory_of, time_of


def check(bench: Bench, product: Usage, measure: Callable[[Bench], Usage]) -> Check:
    """`measure` does the row's work with the bench that it is handed."""
    released = bench.released()
    if isinstance(released, Skipped):
        return Check(f"{baseline.NAME} {time_of(released)}")
    usage = measure(released)
    return Check(
        f"{usage.seconds / product.seconds:.3g}× as fast as {baseline.NAME} "
        f"({time_of(usage)}, {memory_of(usage)})"
    )


def check_job(
    bench: Bench, product: Usage, job: Job, before: Callable[[], object] = lambda: None
) -> Check:
    """The same job with the other program. It overwrites the output, so judge that first."""

    def measure(released: Bench) -> Usage:
        commands = [released.product(*command[1:]) for command in job.commands]
        return released.runner.median(replace(job, commands=commands), before, is_peer=True)

    return check(bench, product, measure)
