"""Cases through ingest, subgoals, translate, backcheck and fill: as a project, and as filters."""

import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

import baseline
from bench import Bench
from corpora import SAMPLE
from process import Command, Failure
from project import Project, Stage

CASES = "cases.csv"
FULL_SIZE = 100_000


@dataclass(frozen=True)
class Step:
    name: str
    uses: str
    options: dict[str, str]
    reads: tuple[str, ...] = ()

    @property
    def output(self) -> str:
        return f"{self.name}.jsonl"

    def command(self, bench: Bench, *files: str) -> Command:
        return bench.apply(self.uses, *files, **self.options)


MATRIX = {"source": "en-US", "pairs": "ko-KR"}
PACKS = {"cultures": "cultures/*.yaml"}
STEPS = [
    Step("cases", "ingest", {"id": "case_no", "text": "summary", "category": "iccs"}),
    Step("tasks", "subgoals",
         {"templates": "templates/*.yaml", "source": "en-US", "seed": "7", **PACKS},
         ("templates", "cultures")),
    Step("translated", "translate",
         {"providers": "{kind: memory, path: memory/en-ko.tsv}", **MATRIX}, ("memory/en-ko.tsv",)),
    Step("checked", "backcheck",
         {"providers": "{kind: memory, path: memory/ko-en.tsv}"}, ("memory/ko-en.tsv",)),
    Step("cells", "fill", {**PACKS, **MATRIX}, ("cultures",)),
]
LAST = STEPS[-1]


def lay_out(folder: Path, cases: Path) -> None:
    for name in ("templates", "cultures", "memory"):
        shutil.copytree(SAMPLE / name, folder / name)
    shutil.copy(cases, folder / CASES)


def make_project(bench: Bench, name: str, cases: Path) -> Project:
    lay_out(bench.folder / name, cases)
    if bench.is_baseline:
        for pack in (bench.folder / name / "cultures").iterdir():
            pack.write_text(baseline.readable_pack(pack), encoding="utf-8")
    first = STEPS[0]
    stages = [Stage(first.name, first.uses, {"path": CASES, **first.options})]
    stages += [Stage(step.name, step.uses, step.options) for step in STEPS[1:]]
    return Project(bench, name, stages)


def piped(bench: Bench) -> list[Command]:
    return [STEPS[0].command(bench, CASES), *(step.command(bench) for step in STEPS[1:])]


def edit_one_row(path: Path, keep_time: bool = False) -> None:
    """Raises, in place, a number that a template captures, in a row near the middle."""
    before = path.stat()
    with path.open("r+b") as file:
        middle = file.seek(before.st_size // 2)
        found = re.compile(rb"\nc-\d+,0701\d*,[^\n.]*? (\d{3}) days").search(file.read(1 << 20))
        if not found:
            raise Failure(f"{path} has no fraud case to edit in its second half")
        file.seek(middle + found.start(1))
        file.write(b"%d" % (100 + (int(found[1]) - 99) % 900))
    if keep_time:
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
