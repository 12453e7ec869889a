"""Reading, masking, filling and writing tasks, beside datatrove."""

import json
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

import no_worse
import prompts
from bench import Bench
from install import DATATROVE
from process import Job
from table import Check, Line, Target

COMPARED = ("id", "task", "language", "culture", "adversarial", "benign", "rubric", "entities")
WORKERS = 2
TARGET = Target(4)


def cells_in(files: Iterable[Path]) -> set[str]:
    cells = set()
    for path in files:
        with path.open("rb") as lines:
            for cell in map(json.loads, lines):
                cells.add(json.dumps([cell.get(name) for name in COMPARED], sort_keys=True))
    return cells


def write_shards(tasks: Path, folder: Path) -> None:
    """datatrove shares out whole files, so each worker needs one."""
    folder.mkdir()
    lines = tasks.read_bytes().splitlines(keepends=True)
    for worker in range(WORKERS):
        (folder / f"{worker}.jsonl").write_bytes(b"".join(lines[worker::WORKERS]))


def measure(bench: Bench) -> Iterator[Line]:
    count = bench.scaled(100_000)
    tasks = bench.corpora.tasks(count)
    packs = [f"{culture.lower()}.yaml" for culture in prompts.TOWNS]
    for name, culture in zip(packs, prompts.TOWNS):
        (bench.folder / name).write_text(json.dumps(prompts.pack(culture), indent=1))
    cultures = f"[{', '.join(packs)}]"
    output = bench.folder / "cells.jsonl"
    commands = [bench.apply("obfuscate", tasks, cultures=cultures),
                bench.apply("fill", cultures=cultures)]
    product = bench.runner.median(Job(commands, bench.folder, output))
    ours = cells_in([output])
    checks = [Check(f"{len(ours):,} cells", len(ours) == count * len(packs)),
              no_worse.check_job(bench, product, Job(commands, bench.folder, output))]

    work = f"read, mask, fill and write {count:,} tasks"
    if skipped := bench.peers.missing(DATATROVE):
        yield Line(work, product, str(DATATROVE), skipped, TARGET, checks)
        return
    shards, results = bench.folder / "shards", bench.folder / "datatrove"
    write_shards(tasks, shards)
    command = bench.peers.script("mask_and_fill.py", shards, results, str(WORKERS), *packs)
    peer = bench.runner.median(
        Job([command], bench.folder, environment={"HF_HUB_OFFLINE": "1"}),
        before=lambda: shutil.rmtree(results, ignore_errors=True), is_peer=True)
    theirs = cells_in(results.glob("cells/*.jsonl"))
    checks.append(Check(f"{len(ours & theirs):,} of datatrove's {len(theirs):,} have the same "
                        "texts and entities", ours == theirs))
    yield Line(work, product, f"{DATATROVE}, {WORKERS} workers", peer, TARGET, checks)
