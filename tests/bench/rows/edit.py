"""A run after one edited row, beside a cold run, DVC and Snakemake."""

import functools
from collections.abc import Iterator
from pathlib import Path

import chain
import make_tools
import no_worse
from bench import Bench
from install import DVC, SNAKEMAKE
from process import Usage
from project import digest, file_digest
from table import Check, Line, Ratio, Target

TOOLS = {DVC: make_tools.dvc, SNAKEMAKE: make_tools.snakemake}


def time_baseline(released: Bench, cases: Path) -> Usage:
    project = chain.make_project(released, "baseline", cases)
    project.run()
    edit = functools.partial(chain.edit_one_row, project.folder / chain.CASES)
    return released.runner.median(project.job, before=edit, is_peer=True)


def measure(bench: Bench) -> Iterator[Line]:
    count = bench.scaled(chain.FULL_SIZE)
    cases = bench.corpora.cases(count)
    project = chain.make_project(bench, "project", cases)
    edit = functools.partial(chain.edit_one_row, project.folder / chain.CASES)
    project.run()
    unedited = project.summary()[-1].hash
    edit()
    project.run()
    after_one_edit = digest(project.show(chain.LAST.name))
    product = bench.runner.median(project.job, before=edit)

    fresh = chain.make_project(bench, "cold", project.folder / chain.CASES)
    cold = fresh.run_cold()
    stages = project.summary()
    same = ([stage.hash for stage in stages] == [stage.hash for stage in fresh.summary()]
            and digest(project.show(chain.LAST.name)) == digest(fresh.show(chain.LAST.name))
            and stages[-1].hash != unedited)
    work = f"run with one row of {count:,} edited"
    yield Line(work, product, "a cold run", cold, Target(0.2, Ratio.TIME), [
        Check(f"{'the same' if same else 'not the same'} cells as a cold run of the edit", same),
        Check("computed: " + ", ".join(f"{stage.name} {stage.computed:,}" for stage in stages)),
        no_worse.check(bench, product, lambda released: time_baseline(released, cases)),
    ])

    for package, set_up in TOOLS.items():
        if skipped := bench.peers.missing(package):
            yield Line(work, product, str(package), skipped, None, [])
            continue
        job = set_up(bench, cases)
        bench.runner.once(job)
        chain.edit_one_row(job.folder / chain.CASES)
        peer = bench.runner.once(job)
        same = file_digest(job.folder / chain.LAST.output) == after_one_edit
        yield Line(work, product, f"{package} over `apply`", peer, None,
                   [Check("the same cells" if same else "other cells", same)])
