"""What versioning costs: a cold run, beside the same stages piped through `apply`."""

import hashlib
from collections.abc import Iterator

import chain
import no_worse
from bench import Bench
from process import Job
from project import Project, digest, file_digest
from table import Check, Line, Ratio, Target

LARGEST_STORE = 1.5


def check_store(project: Project) -> Check:
    stored = project.store_bytes()
    sizes = {hashlib.sha256(line).digest(): len(line)
             for step in chain.STEPS for line in project.show(step.name)}
    distinct = sum(sizes.values())
    return Check(
        f"store {stored / 1e6:,.1f} MB, {stored / distinct:.2f}× the distinct records' "
        f"{distinct / 1e6:,.0f} MB of JSON (target {LARGEST_STORE}×)",
        stored <= LARGEST_STORE * distinct, goal="store")


def measure(bench: Bench) -> Iterator[Line]:
    count = bench.scaled(chain.FULL_SIZE)
    project = chain.make_project(bench, "project", bench.corpora.cases(count))
    product = project.run_cold()
    output = bench.folder / "piped.jsonl"
    piped = bench.runner.median(Job(chain.piped(bench), project.folder, output))
    cells = project.summary()[-1].records
    same = digest(project.show(chain.LAST.name)) == file_digest(output)
    yield Line(
        f"cold run of {count:,} cases", product, "piped `apply`", piped, Target(2, Ratio.TIME),
        [Check(f"{cells:,} cells, {'identical' if same else 'different'}", same and cells > 0),
         check_store(project),
         no_worse.check(bench, product, lambda released: chain.make_project(
             released, "baseline", bench.corpora.cases(count)).run_cold())])
