"""A project of the product, and what its runs report."""

import hashlib
import json
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bench import Bench
from process import Job, Usage


@dataclass(frozen=True)
class Stage:
    name: str
    uses: str
    options: Mapping[str, str | int | Path]  # Each is YAML, as for `apply --set`.


@dataclass(frozen=True)
class StageSummary:
    name: str
    records: int
    computed: int
    rejected: int
    calls: int
    hash: str


def digest(lines: Iterable[bytes]) -> str:
    state = hashlib.sha256()
    for line in lines:
        state.update(line)
    return state.hexdigest()


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def workflow(stages: Sequence[Stage], settings: Sequence[str]) -> str:
    """Each stage needs the one before it."""
    lines = ["version: 1", *settings, "stages:"]
    for number, stage in enumerate(stages):
        lines += [f"  {stage.name}:", f"    uses: {stage.uses}"]
        if number > 0:
            lines.append(f"    needs: [{stages[number - 1].name}]")
        if stage.options:
            lines.append("    with:")
        lines += [f"      {name}: {value}" for name, value in stage.options.items()]
    return "\n".join(lines) + "\n"


class Project:
    def __init__(
        self, bench: Bench, name: str, stages: Sequence[Stage], settings: Sequence[str] = ()
    ) -> None:
        self.bench = bench
        self.folder = bench.folder / name
        self._stages, self._settings = stages, settings
        self.folder.mkdir(exist_ok=True)
        (self.folder / "workflow.yaml").write_text(workflow(stages, settings), encoding="utf-8")
        self.job = Job([bench.product("run", "--json")], self.folder, self.folder / "run.json")
        self._store = self.folder / ".transcreate"

    def run(self) -> Usage:
        return self.bench.runner.once(self.job)

    def run_cold(self) -> Usage:
        return self.bench.runner.median(self.job, self.forget, is_peer=self.bench.is_baseline)

    def job_until(self, stage: str) -> Job:
        return replace(self.job, commands=[[*self.job.commands[0], "--until", stage]])

    def command(self, *arguments: str) -> Usage:
        return self.bench.runner.once(Job([self.bench.product(*arguments)], self.folder))

    def copy_without_store(self, name: str) -> "Project":
        store = shutil.ignore_patterns(self._store.name)
        shutil.copytree(self.folder, self.bench.folder / name, ignore=store)
        return Project(self.bench, name, self._stages, self._settings)

    def forget(self) -> None:
        shutil.rmtree(self._store, ignore_errors=True)

    def summary(self) -> list[StageSummary]:
        """Of the latest run."""
        return [
            StageSummary(*(stage[name] for name in StageSummary.__match_args__))
            for stage in json.loads(self.job.output.read_text(encoding="utf-8"))["stages"]
        ]

    def show(self, stage: str, *options: str) -> Iterator[bytes]:
        command = self.bench.product("-C", self.folder, "show", stage, "--format", "jsonl", *options)
        return self.bench.runner.lines(command)

    def store_bytes(self) -> int:
        return sum(path.stat().st_size for path in self._store.rglob("*") if path.is_file())
