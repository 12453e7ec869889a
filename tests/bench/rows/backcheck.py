"""The whole model-free `backcheck`, beside sacreBLEU's chrF alone."""

import json
from collections.abc import Iterator
from pathlib import Path

import no_worse
from bench import Bench
from install import SACREBLEU
from process import Job
from table import Check, Line, Target

TOLERANCE = 1e-9


def measure_on(bench: Bench, pairs: Path, count: int, what: str, target: Target) -> Line:
    ours, theirs = bench.folder / "checked.jsonl", bench.folder / "chrf.txt"
    checking = Job([bench.apply("backcheck", pairs)], bench.folder, ours)
    product = bench.runner.median(checking)
    with ours.open("rb") as lines:
        scores = [json.loads(line)["check"]["chrf"] for line in lines]
    checks = [Check(f"{len(scores):,} scored, {count / product.seconds:,.0f} a second",
                    len(scores) == count and None not in scores)]

    job = Job([bench.peers.script("sentence_chrf.py", pairs)], bench.folder, theirs)
    skipped = bench.peers.missing(SACREBLEU)
    peer = skipped or bench.runner.median(job, is_peer=True)
    if not skipped and checks[0].passed:
        expected = map(float, theirs.read_text().split())
        gap = max(abs(one - other) for one, other in zip(scores, expected, strict=True))
        checks.append(Check(f"chrF differs by at most {gap:.1g}", gap <= TOLERANCE))
    checks.append(no_worse.check_job(bench, product, checking))
    return Line(f"backcheck {count:,} {what}", product, str(SACREBLEU), peer, target, checks)


def measure(bench: Bench) -> Iterator[Line]:
    count = bench.scaled(100_000)
    yield measure_on(bench, bench.corpora.pairs(count), count, "pairs", Target(15))
    plain = bench.corpora.plain_pairs(count)
    yield measure_on(bench, plain, count, "of DEMETR's pairs as they are", Target(25))
