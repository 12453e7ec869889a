"""`dedup` on every core, beside itself on one."""

import os
from collections.abc import Iterator

from bench import Bench
from process import Job
from project import file_digest
from table import Check, Line


def measure(bench: Bench) -> Iterator[Line]:
    size = bench.scaled(100_000)
    runner, folder = bench.runner, bench.folder
    documents = folder / "documents.jsonl"
    table = bench.corpora.documents_with_copies(size)
    runner.once(Job([bench.apply("ingest", table, id="id", text="text")], folder, documents))

    command = bench.apply("dedup", documents)
    parallel = Job([command], folder, folder / "every-core.jsonl")
    serial = Job([[*command, "--jobs", "1"]], folder, folder / "one-core.jsonl")
    product, peer = runner.median(parallel), runner.median(serial, is_peer=True)

    cores = len(os.sched_getaffinity(0))
    kept = parallel.output.read_bytes().count(b"\n")
    same = file_digest(parallel.output) == file_digest(serial.output)
    yield Line(f"dedup {size:,} documents", product, "`--jobs 1`", peer, None, [
        Check(f"{product.cpu_seconds / product.seconds:.2f} CPU seconds a second on {cores} cores"),
        Check(f"{kept:,} kept", 0 < kept < size),
        Check(f"{'the same' if same else 'other'} bytes on one core", same),
    ])
