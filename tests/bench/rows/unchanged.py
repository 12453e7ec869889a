"""A run with nothing changed, beside `dvc repro`."""

import time
from collections.abc import Iterator

import chain
import make_tools
import no_worse
from bench import Bench
from install import DVC
from process import Job, Usage
from project import Project, file_digest
from table import Check, Line, Target

# A file that has only just been written is hashed again, whatever its times say.
SETTLE_SECONDS = 4


def time_idle(bench: Bench, job: Job) -> Usage:
    bench.runner.once(job)
    time.sleep(SETTLE_SECONDS)
    bench.runner.once(job)
    return bench.runner.median(job)


def check_hidden_edits(project: Project) -> Check:
    """The first edit meets a file that was long at rest, the second one that has just changed."""
    hashes = [project.summary()[-1].hash]
    for _ in range(2):
        chain.edit_one_row(project.folder / chain.CASES, keep_time=True)
        project.run()
        hashes.append(project.summary()[-1].hash)
    noticed = len(set(hashes)) - 1
    return Check(f"notices {noticed} of 2 edits that keep size and mtime", noticed == 2)


def check_dvc(bench: Bench, job: Job) -> Check:
    before = file_digest(job.folder / chain.LAST.output)
    chain.edit_one_row(job.folder / chain.CASES, keep_time=True)
    bench.runner.once(job)
    noticed = file_digest(job.folder / chain.LAST.output) != before
    return Check(f"DVC {'notices' if noticed else 'misses'} such an edit")


def measure(bench: Bench) -> Iterator[Line]:
    count = bench.scaled(chain.FULL_SIZE)
    cases = bench.corpora.cases(count)
    project = chain.make_project(bench, "project", cases)
    product = time_idle(bench, project.job)
    computed = sum(stage.computed for stage in project.summary())
    checks = [Check(f"{computed:,} records computed", computed == 0), check_hidden_edits(project)]
    checks.append(no_worse.check(bench, product, lambda released: time_idle(
        released, chain.make_project(released, "baseline", cases).job)))

    work = f"run with nothing changed, {count:,} cases"
    if skipped := bench.peers.missing(DVC):
        yield Line(work, product, str(DVC), skipped, Target(10), checks)
        return
    job = make_tools.dvc(bench, cases)
    peer = time_idle(bench, job)
    yield Line(work, product, str(DVC), peer, Target(10), [*checks, check_dvc(bench, job)])
