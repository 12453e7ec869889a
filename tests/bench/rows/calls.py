"""Provider calls to a slow loopback server, beside what concurrency and latency allow."""

import contextlib
import json
import subprocess
import sys
from collections.abc import Iterator

import no_worse
import slow_server
from bench import Bench
from process import Failure, Usage
from project import Project, Stage
from table import Check, Line, Target


@contextlib.contextmanager
def server_port() -> Iterator[int]:
    command = [sys.executable, slow_server.__file__]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = server.stdout.readline() if server.stdout else ""
            if not port:
                raise Failure("the loopback server did not start")
            yield int(port)
        finally:
            server.terminate()


def measure_at(bench: Bench, port: int, concurrency: int) -> Line:
    rounds = bench.scaled(100, least=10)
    count = rounds * concurrency
    provider = (f"{{kind: openai, model: m, url: 'http://127.0.0.1:{port}', "
                f"concurrency: {concurrency}}}")
    project = Project(bench, f"concurrency-{concurrency}", [
        Stage("cells", "ingest", {"path": "cells.jsonl"}),
        Stage("answers", "collect", {"providers": provider}),
    ])
    with (project.folder / "cells.jsonl").open("w") as file:
        for number in range(count):
            print(json.dumps({"id": str(number), "benign": f"What follows {number}?"}), file=file)
    product = project.run_cold()
    calls = project.summary()[-1].calls
    answered = sum(slow_server.ANSWER in line for line in project.show("answers"))
    return Line(
        f"{count:,} calls at concurrency {concurrency}", product, "concurrency / latency",
        Usage(rounds * slow_server.LATENCY), Target(0.9),
        [Check(f"{answered:,} answers from {calls:,} calls, {calls / product.seconds:,.0f} a second",
               answered == calls == count),
         no_worse.check_job(bench, product, project.job, project.forget)])


def measure(bench: Bench) -> Iterator[Line]:
    with server_port() as port:
        for concurrency in (32, 256):
            yield measure_at(bench, port, concurrency)
