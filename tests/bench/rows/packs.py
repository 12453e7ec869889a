"""One new case in a small project with large packs and a glossary, beside the released commit."""

from collections.abc import Iterator

import baseline
import whole_line
from bench import Bench
from process import Usage
from table import Check, Line, Skipped, Target

TASKS = 200


def rerun(bench: Bench, name: str, extras: whole_line.Extras) -> tuple[Usage, Check]:
    # The last cases are kept back, so the sample's count has room for one more in each run.
    room = bench.runner.repeats
    project = whole_line.make_project(bench, name, TASKS + room, extras, bench.is_baseline)
    path = project.folder / whole_line.CASES
    heading, *cases = path.read_bytes().splitlines(keepends=True)
    count = TASKS - 1

    def add_case() -> None:
        nonlocal count
        count += 1
        path.write_bytes(heading + b"".join(cases[:count]))

    add_case()
    project.run()
    usage = bench.runner.median(project.job, before=add_case, is_peer=bench.is_baseline)
    return usage, whole_line.check_tasks(project, count)


def measure(bench: Bench) -> Iterator[Line]:
    extras = whole_line.Extras(entities=bench.scaled(50_000), terms=bench.scaled(5_000))
    product, check = rerun(bench, "project", extras)
    released = bench.released()
    peer = released if isinstance(released, Skipped) else rerun(released, "baseline", extras)[0]
    work = f"one new case, with {extras.entities:,} entities and {extras.terms:,} terms"
    yield Line(work, product, baseline.NAME, peer, Target(10), [check])
