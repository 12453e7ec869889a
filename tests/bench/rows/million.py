"""A million cases through ingest, dedup and sample, beside a tenth of them."""

import json
from collections.abc import Iterator

import no_worse
from bench import Bench
from corpora import COPY_EVERY, COPY_SUFFIX
from project import Project, Stage
from table import Check, Line, Ratio, Target

# MinHash may miss a few, and a changed word can take a short text below the threshold.
LEAST_FOUND = 0.95


def make_project(bench: Bench, size: int, picks: int) -> Project:
    project = Project(bench, f"cases-{size}", [
        Stage("cases", "ingest", {"path": "cases.csv", "id": "id", "text": "text"}),
        Stage("unique", "dedup", {}),
        Stage("picked", "sample", {"count": picks, "seed": 7}),
    ])
    (project.folder / "cases.csv").hardlink_to(bench.corpora.documents_with_copies(size))
    return project


def check_copies(project: Project, size: int) -> Check:
    kept = [json.loads(line)["id"] for line in project.show("unique", "--fields", "id")]
    planted = size // COPY_EVERY
    found = planted - sum(name.endswith(COPY_SUFFIX) for name in kept)
    return Check(f"dropped {found:,} of {planted:,} planted near copies and "
                 f"{size - len(kept) - found:,} other cases", found >= LEAST_FOUND * planted)


def measure(bench: Bench) -> Iterator[Line]:
    size, picks = bench.scaled(100_000), bench.scaled(1_000, least=10)
    small = make_project(bench, size, picks).run_cold()
    project = make_project(bench, 10 * size, picks)
    large = project.run_cold()
    picked = project.summary()[-1].records
    yield Line(
        f"ingest, dedup and sample {10 * size:,} cases", large, f"the same at {size:,}", small,
        Target(12, Ratio.TIME, memory_mib=2048),
        [check_copies(project, 10 * size), Check(f"{picked:,} picks", picked == picks),
         no_worse.check_job(bench, large, project.job, project.forget)])
