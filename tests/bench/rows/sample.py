"""Choosing 1,000 of 100,000 documents, beside TF-IDF and k-means."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import no_worse
from bench import Bench
from install import SCIKIT_LEARN
from process import Job
from table import Check, Line, Target

LANGUAGES = {"en": "English", "ko": "Korean"}
LEAST_GAIN = 1.15


def check_picks(picks: Path, documents: Path, count: int) -> Check:
    def contents(path: Path) -> set[tuple[str, str]]:
        with path.open("rb") as lines:
            return {(record["id"], record["text"]) for record in map(json.loads, lines)}

    found = len(contents(picks) & contents(documents))
    return Check(f"{found:,} distinct picks", found == count)


def own_closeness(messages: str) -> Check:
    found = re.search(r"closeness [\d.]+, against [\d.]+", messages)
    text = f"by the stage's own measure, {found[0]} for random" if found else "closeness unknown"
    return Check(text, goal="closeness")


def judge(bench: Bench, language: str, documents: Path, ours: Path, theirs: Path) -> Check:
    command = bench.peers.script("closeness.py", language, documents, ours, theirs)
    product, k_means, chance = map(float, bench.runner.lines(command))
    return Check(
        f"closeness {product:.3f}, {product / chance:.2f}× random's {chance:.3f} "
        f"(target {LEAST_GAIN}×); k-means {k_means:.3f}",
        product >= LEAST_GAIN * chance, goal="closeness")


def measure(bench: Bench) -> Iterator[Line]:
    size, count = bench.scaled(100_000), bench.scaled(1_000, least=10)
    for language, name in LANGUAGES.items():
        documents = bench.corpora.documents(language, size)
        ours, theirs = (bench.folder / f"{who}-{language}.jsonl" for who in ("picks", "k-means"))
        command = bench.apply("sample", documents, count=count, seed=7)
        picking = Job([command], bench.folder, ours)
        product = bench.runner.median(picking)
        closeness = own_closeness(bench.runner.messages)
        command = bench.peers.script("k_means.py", documents, str(count))
        skipped = bench.peers.missing(SCIKIT_LEARN)
        peer = skipped or bench.runner.median(Job([command], bench.folder, theirs), is_peer=True)
        if not skipped:
            closeness = judge(bench, language, documents, ours, theirs)
        yield Line(
            f"sample {count:,} of {size:,} {name} documents "
            f"({documents.stat().st_size / 1e6:.0f} MB)",
            product, str(SCIKIT_LEARN), peer, Target(25),
            [closeness, check_picks(ours, documents, count),
             no_worse.check_job(bench, product, picking)])
