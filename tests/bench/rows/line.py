"""All twelve stages: cold beside the released commit, then after single edits."""

import re
from collections.abc import Callable, Iterator

import baseline
import line_edits
import whole_line
from bench import Bench
from process import Usage
from project import Project
from table import Check, Line, Ratio, Skipped, Target

MEMORY_MIB = 250
COLD = Target(3, memory_mib=MEMORY_MIB)
TO_LAST_REVIEW = Target(0.03, Ratio.TIME, MEMORY_MIB)
TO_EXPORT = Target(0.12, Ratio.TIME, MEMORY_MIB)
ANY_COMMAND = Target(None, memory_mib=MEMORY_MIB)

Edit = Callable[[Project], None]
EDITS: dict[str, Edit] = {
    "one edited case": line_edits.edit_case,
    "one new decision": line_edits.decide,
    "one edited entity": line_edits.rename_city,
}
# The JSON summary has no times.
STAGE_SECONDS = re.compile(r"^(\w+) +v\d+ .* ([\d.]+) s$", re.MULTILINE)


def stage_seconds(bench: Bench) -> str:
    """Of the latest job."""
    return ", ".join(map(" ".join, STAGE_SECONDS.findall(bench.runner.messages)))


def hashes(project: Project) -> dict[str, str]:
    return {stage.name: stage.hash for stage in project.summary()}


def cold_line(bench: Bench, project: Project, tasks: int, cold: Usage) -> Line:
    work = f"whole line, cold, {tasks:,} tasks"
    checks = [whole_line.check_tasks(project, tasks), Check(f"seconds: {stage_seconds(bench)}")]
    released = bench.released()
    if isinstance(released, Skipped):
        return Line(work, cold, baseline.NAME, released, COLD, checks)
    theirs = whole_line.make_project(released, "baseline", tasks, whole_line.Extras(), True)
    peer = whole_line.run_cold(theirs, is_peer=True)
    checks.append(Check(f"the baseline's seconds: {stage_seconds(released)}"))
    return Line(work, cold, baseline.NAME, peer, COLD, checks)


def edit_line(project: Project, cold: Usage, name: str, edit: Edit, is_whole: bool) -> Line:
    """Each timed run follows an edit of its own."""
    seen: list[str] = []

    def note_hash() -> None:
        seen.append(hashes(project)[whole_line.LAST_REVIEW])

    def prepare() -> None:
        note_hash()
        edit(project)

    job = project.job if is_whole else project.job_until(whole_line.LAST_REVIEW)
    product = project.bench.runner.median(job, before=prepare)
    note_hash()
    edits, noticed = len(seen) - 1, len(set(seen)) - 1
    checks = [
        Check(f"{noticed} of {edits} edits reach the last review", noticed == edits),
        Check(f"seconds: {stage_seconds(project.bench)}"),
    ]
    work = f"{name}, {'with split and export' if is_whole else 'up to the last review'}"
    return Line(work, product, "the cold run", cold, TO_EXPORT if is_whole else TO_LAST_REVIEW,
                checks)


def memory_line(command: str, usage: Usage) -> Line:
    return Line(f"`{command}`", usage, "", None, ANY_COMMAND, [])


def command_lines(project: Project) -> Iterator[Line]:
    yield memory_line("status", project.command("status"))
    yield memory_line("tasks export", project.command("tasks", "export", "tasks.csv"))
    yield memory_line("review status", project.command("review", "status"))
    yield memory_line("review export", line_edits.export_waiting_texts(project))
    yield memory_line("review import", line_edits.approve_first_text(project))


def copy_line(project: Project, name: str, work: str) -> Line:
    """Compares the latest run with that of the same files without a store."""
    copy = project.copy_without_store(name)
    usage = copy.run()
    ours, fresh = hashes(project), hashes(copy)
    differing = ", ".join(stage for stage in fresh if ours.get(stage) != fresh[stage])
    text = f"other hashes in {differing}" if differing else f"the same {len(fresh)} stage hashes"
    return Line(work, usage, "", None, None, [Check(text, not differing)])


def measure(bench: Bench) -> Iterator[Line]:
    tasks = whole_line.scaled_tasks(bench)
    project = whole_line.make_project(bench, "project", tasks, whole_line.Extras())
    cold = whole_line.run_cold(project)
    yield cold_line(bench, project, tasks, cold)

    # One for each run after a decision, and one for the line of `review import`.
    line_edits.plant_waiting_texts(project, 2 * bench.runner.repeats + 1)
    project.run()
    # Whole runs come first, or they would also catch up on what `--until` left.
    for is_whole in (True, False):
        for name, edit in EDITS.items():
            yield edit_line(project, cold, name, edit, is_whole)
    project.run()  # The commands are to meet every stage up to date.
    yield from command_lines(project)
    project.run()
    yield copy_line(project, "edited", "cold run of the edited files")

    yield memory_line("release", project.command("release", "v1", "--yes"))
    project.run()  # Takes in the new ledger, which is no part of the edit's cost.
    yield edit_line(project, cold, "one edited case after a release", line_edits.edit_case, True)
    yield copy_line(project, "released", "cold run of the edited files and the ledger")
